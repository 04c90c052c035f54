// The live model's worker. docs/model.md lists its methods.
import init, { LiveReader, LiveRunner, type LiveModel } from "../../build/bindings/model.js";
import { Problem, type Message } from "../message.ts";
import { nextTask } from "../timing.ts";
import { hubUrl, modelNamed } from "./model-files.js";
import { loadModel, type Loaded } from "./model-load.ts";
import { serve } from "./serve.ts";

let loading: Promise<Loaded> | undefined;
let stops = 0;

/** A call that comes during the load waits for it. */
async function loadedModel(): Promise<LiveModel> {
  if (!loading) throw new Problem("model.not_loaded");
  return (await loading).model;
}

serve("model.crashed", {
  async start(wasm: BufferSource): Promise<void> {
    await init({ module_or_path: wasm }).catch((error: unknown) => {
      throw error instanceof RangeError ? new Problem("model.memory") : error;
    });
  },

  async load(
    options: { model?: string; url?: string } | undefined,
    report,
  ): Promise<Message | null> {
    const info = modelNamed(options?.model);
    loading ??= loadModel(info, options?.url ?? hubUrl(info), report).catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return (await loading).warning;
  },

  encode: async (text: string) => (await loadedModel()).encode(text),

  logits: async (tokens: Uint32Array) => (await loadedModel()).logits(tokens),

  async run(requests: Uint8Array, report): Promise<Uint8Array> {
    const stopsBefore = stops;
    const model = await loadedModel();
    const runner = new LiveRunner(model, requests);
    try {
      while (stops === stopsBefore && runner.advance(model)) {
        report(runner.runs(model));
        await nextTask();
      }
      runner.stop();
      return runner.runs(model);
    } finally {
      runner.free();
    }
  },

  async read({ prompt, text }: { prompt: string; text: string }, report): Promise<Uint8Array> {
    const stopsBefore = stops;
    const model = await loadedModel();
    const reader = new LiveReader(model, prompt, text);
    try {
      for (let share = 0; share < 1 && stops === stopsBefore; await nextTask()) {
        report((share = reader.advance(model)));
      }
      return reader.passage();
    } finally {
      reader.free();
    }
  },

  /** Ends every run and reading that was asked for before this call. */
  stop(): void {
    stops += 1;
  },
});
