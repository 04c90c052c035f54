// The live model's worker, and what the app is told about it.
import { hasFile } from "./files.ts";
import { type Message, Problem, toMessage } from "./message.ts";
import type { Session } from "./session.ts";
import { WorkerClient } from "./workers/client.ts";
import { forgetModel, isModelCached } from "./workers/model-cache.ts";
import { modelNamed, totalBytes } from "./workers/model-files.js";

export class LiveModel {
  private readonly worker = new WorkerClient("model");
  private loading?: Promise<void>;
  private removal: Promise<void> = Promise.resolve();
  private turn = 0;

  constructor(private readonly session: Session) {}

  /** `folder` is the `model-url` attribute; without it the model comes from the hub. */
  load(folder: string | null): Promise<void> {
    return (this.loading ??= this.fetch(folder));
  }

  private async fetch(folder: string | null): Promise<void> {
    const turn = ++this.turn;
    const report = (status: number | boolean, problem?: Message | null): void => {
      if (turn === this.turn) this.session.explorer.setModelStatus(status, problem);
    };
    report(0);
    try {
      await Promise.all([this.session.needWords("model"), this.removal]);
      if (!hasFile("workers/model.js")) throw new Problem("live.not_offline");
      if (turn !== this.turn) throw new Problem("worker.stopped");
      const url = folder ? new URL(folder.replace(/\/?$/, "/"), document.baseURI).href : undefined;
      report(true, await this.worker.call<Message | null>("load", { url }, report));
    } catch (error) {
      report(false, toMessage(error));
      if (turn === this.turn) this.stop();
      throw error;
    }
  }

  async ask<T>(method: string, input: unknown, report?: (progress: never) => void): Promise<T> {
    if (!this.loading) throw new Problem("live.not_loaded");
    await this.loading;
    return this.worker.call(method, input, report);
  }

  /** Cancels a download or unloads the model; `forget` also takes it out of the browser's cache. */
  drop(forget: boolean): void {
    this.stop();
    this.session.explorer.setModelStatus(false, undefined);
    if (forget) this.removal = forgetModel();
  }

  stop(): void {
    this.turn += 1;
    this.loading = undefined;
    this.worker.stop();
  }

  async facts(): Promise<{ megabytes: number; cached: boolean }> {
    await this.removal;
    return { megabytes: totalBytes(modelNamed()) / 1e6, cached: await isModelCached() };
  }
}
