// Seeded inputs that the code was not tuned to.

/** @param {number} seed @returns {() => number} uniform in (0, 1) */
function uniforms(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** Logits with a long tail, as a model's have. @param {number} count @param {() => number} next */
function longTailed(count, next) {
  return new Float32Array(count).map(
    () => -1.1 * Math.log(next()) + 2 * Math.sqrt(-2 * Math.log(next())) * Math.cos(7 * next()),
  );
}

/** @param {Float32Array<ArrayBuffer> | Int32Array<ArrayBuffer>} values @param {number[]} shape */
function npy(values, shape) {
  const type = values instanceof Int32Array ? "<i4" : "<f4";
  const header = `{'descr': '${type}', 'fortran_order': False, 'shape': (${shape.join(", ")},), }`;
  return Buffer.concat([
    Buffer.from(`\x93NUMPY\x01\x00\x76\x00${header.padEnd(117)}\n`, "latin1"),
    Buffer.from(values.buffer),
  ]);
}

/**
 * A .npy file of one position's logits.
 * @param {number} count
 * @param {number} [step] rounds every logit to a multiple of this, which makes many ties
 */
export function npyLogits(count, step) {
  const logits = longTailed(count, uniforms(count));
  return npy(step ? logits.map((logit) => Math.round(logit / step) * step) : logits, [count]);
}

/**
 * An answer's logits and the ids that were picked. Some positions have one clear favourite, and some none.
 * @param {number} positions
 * @param {number} vocabulary
 */
export function answerTensor(positions, vocabulary) {
  const next = uniforms(positions);
  const [logits, ids] = [new Float32Array(positions * vocabulary), new Int32Array(positions)];
  const rows = Array.from(ids, (_, position) => {
    const row = logits.subarray(position * vocabulary, (position + 1) * vocabulary);
    row.set(longTailed(vocabulary, next));
    const [first, lead] = [Math.floor(next() * (vocabulary - 8)), 11 + 12 * next()];
    const gap = 5 * next();
    row.set(
      Array.from({ length: 8 }, (_, rank) => lead - gap * rank),
      first,
    );
    ids[position] = first + Math.floor(next() ** 4 * 4);
    return row;
  });
  return {
    rows,
    ids,
    logitsFile: npy(logits, [positions, vocabulary]),
    idsFile: npy(ids, [positions]),
  };
}

/** The same logits as a table with tokens. @param {number} count */
export function csvLogits(count) {
  const logits = new Float32Array(Uint8Array.from(npyLogits(count)).buffer, 128);
  const rows = Array.from(logits, (logit, id) => `w${id.toString(36)},${logit.toFixed(5)}\n`);
  return Buffer.from(`token,logit\n${rows.join("")}`);
}

/** A chat response with 20 alternatives at each position. @param {number} positions */
export function chatResponse(positions) {
  const next = uniforms(positions);
  const content = Array.from({ length: positions }, (_, position) => {
    const decay = 0.05 + 0.8 * next();
    const top = Array.from({ length: 20 }, (_, rank) => ({
      token: ` w${String((position * 7 + rank) % 997)}`,
      logprob: Math.log(0.98 * (1 - decay) * decay ** rank),
    }));
    return { ...top[Math.floor(next() ** 4 * 20)], top_logprobs: top };
  });
  return Buffer.from(JSON.stringify({ choices: [{ index: 0, logprobs: { content } }] }));
}
