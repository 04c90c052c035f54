// Seeded inputs that the code was not tuned to.

/** @param {number} seed @returns {() => number} uniform in (0, 1) */
function uniforms(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/**
 * A .npy file of logits with a long tail, as a model's have.
 * @param {number} count
 * @param {number} [step] rounds every logit to a multiple of this, which makes many ties
 */
export function npyLogits(count, step) {
  const next = uniforms(count);
  const logits = Float32Array.from({ length: count }, () => {
    const logit =
      -1.1 * Math.log(next()) + 2 * Math.sqrt(-2 * Math.log(next())) * Math.cos(7 * next());
    return step ? Math.round(logit / step) * step : logit;
  });
  const header =
    `{'descr': '<f4', 'fortran_order': False, 'shape': (${String(count)},), }`.padEnd(117) + "\n";
  return Buffer.concat([
    Buffer.from("\x93NUMPY\x01\x00\x76\x00" + header, "latin1"),
    Buffer.from(logits.buffer),
  ]);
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
