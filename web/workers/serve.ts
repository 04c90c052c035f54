// The worker's end of a call from the page. `client.ts` is the other end.
import { isMessage, type Message } from "../message.ts";

export interface Call {
  id: number;
  method: string;
  input: unknown;
}

export type Reply = { id: number } & (
  { progress: unknown } | { value: unknown } | { error: Message }
);

export type Method = (input: never, report: (progress: unknown) => void) => unknown;

/**
 * Answers calls with `methods`. The first call is always `start`, with the bytes of the worker's
 * wasm file. A method fails by throwing a `Message`; anything else is reported as `crashKey`.
 */
export function serve(crashKey: string, methods: Record<string, Method> & { start: Method }): void {
  const reply = (message: Reply, transfer: Transferable[] = []): void => {
    self.postMessage(message, { transfer });
  };
  self.onmessage = async ({ data: { id, method, input } }: MessageEvent<Call>): Promise<void> => {
    try {
      const value = await methods[method]?.(input as never, (progress) => {
        reply({ id, progress });
      });
      reply({ id, value }, ArrayBuffer.isView(value) ? [value.buffer as ArrayBuffer] : []);
    } catch (error) {
      const { key, values }: Message = isMessage(error)
        ? error
        : { key: crashKey, values: [["cause", String(error)]] };
      reply({ id, error: { key, values } });
    }
  };
}
