// A request that is given up when nothing arrives for a long time, however long it takes in all.

const STALL_MS = 20_000;

export class PatientRequest {
  private readonly controller = new AbortController();

  /** `onWait` hears of each wait for the server, and gives what to call when that is over. */
  constructor(private readonly onWait?: () => () => void) {}

  get hasStalled(): boolean {
    return this.controller.signal.aborted;
  }

  send(url: URL | string, options?: RequestInit): Promise<Response> {
    return this.unlessStalled(fetch(url, { ...options, signal: this.controller.signal }));
  }

  async *chunksOf({ body }: Response): AsyncGenerator<Uint8Array<ArrayBuffer>> {
    const reader = body?.getReader();
    try {
      for (;;) {
        const chunk = reader && (await this.unlessStalled(reader.read())).value;
        if (!chunk) return;
        yield chunk;
      }
    } finally {
      reader?.cancel().catch(() => undefined);
    }
  }

  private async unlessStalled<T>(step: Promise<T>): Promise<T> {
    const timer = setTimeout(() => {
      this.controller.abort();
    }, STALL_MS);
    const onEnd = this.onWait?.();
    try {
      return await step;
    } finally {
      clearTimeout(timer);
      onEnd?.();
    }
  }
}
