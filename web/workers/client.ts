// The page's end of a call to a worker. `serve.ts` is the other end.
import { fileBytes } from "../files.ts";
import { type Message, Problem } from "../message.ts";
import type { Reply } from "./serve.ts";

interface Waiting {
  resolve: (value: unknown) => void;
  reject: (failure: Message) => void;
  report?: (progress: never) => void;
}

/** A worker that starts at its first call, and again after `stop`. */
export class WorkerClient {
  private worker?: Worker;
  private started?: Promise<unknown>;
  private readonly waiting = new Map<number, Waiting>();
  private calls = 0;
  private stops = 0;
  /** Calls that have not ended, counting those that wait for the worker to start. */
  private callers = 0;

  constructor(private readonly name: "import" | "model") {}

  async call<T>(method: string, input: unknown, report?: (progress: never) => void): Promise<T> {
    const stops = this.stops;
    this.started ??= this.start().catch((failure: unknown) => {
      if (stops === this.stops) this.stop();
      throw failure;
    });
    this.callers += 1;
    try {
      await this.started;
      return (await this.send(method, input, report)) as T;
    } finally {
      this.callers -= 1;
    }
  }

  /** Ends the worker and frees its memory. Unanswered calls fail with `reason`. */
  stop(reason: Message = new Problem("worker.stopped")): void {
    this.worker?.terminate();
    this.worker = this.started = undefined;
    this.stops += 1;
    for (const { reject } of this.waiting.values()) reject(reason);
    this.waiting.clear();
  }

  /** Frees its memory, unless someone is waiting for an answer. */
  stopIfIdle(): void {
    if (this.callers === 0) this.stop();
  }

  private async start(): Promise<unknown> {
    const stops = this.stops;
    const path = `workers/${this.name}`;
    const [script, wasm] = await Promise.all([fileBytes(`${path}.bin`), fileBytes(`${path}.wasm`)]);
    if (stops !== this.stops) throw new Problem("worker.stopped");
    // Only a classic worker from a blob starts across origins, in a sandbox and from a file.
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    try {
      this.worker = new Worker(url);
      this.worker.onerror = (): void => {
        this.stop(new Problem("worker.blocked"));
      };
      this.worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
        this.receive(data);
      };
      return await this.send("start", wasm);
    } finally {
      URL.revokeObjectURL(url);
    }
  }

  private send(method: string, input: unknown, report?: Waiting["report"]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (!this.worker) throw new Problem("worker.stopped");
      const id = this.calls++;
      this.waiting.set(id, { resolve, reject, report });
      this.worker.postMessage({ id, method, input });
    });
  }

  private receive(reply: Reply): void {
    const waiting = this.waiting.get(reply.id);
    if ("progress" in reply) {
      waiting?.report?.(reply.progress as never);
      return;
    }
    this.waiting.delete(reply.id);
    if ("error" in reply) waiting?.reject(reply.error);
    else waiting?.resolve(reply.value);
  }
}

const importer = new WorkerClient("import");

/** The one worker that reads for every element on the page. */
export function importWorker(): WorkerClient {
  return importer;
}
