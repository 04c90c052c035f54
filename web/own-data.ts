// Takes the user's data through the import worker into the app.
import { download } from "./files.ts";
import { type Message, toMessage } from "./message.ts";
import type { Session } from "./session.ts";
import { WorkerClient } from "./workers/client.ts";

/** Text up to this size travels in links. */
const LINK_BYTES = 2000;
/** A worker never hands memory back, so after a file this large it is replaced. */
const LARGE_BYTES = 8_000_000;

async function linkText(files: Blob[]): Promise<string> {
  const [file] = files;
  if (!file || files.length > 1 || file.size > LINK_BYTES) return "";
  const text = await file.text();
  return /[\0\ufffd]/.test(text) ? "" : text;
}

export class OwnData {
  /** The last files that could be read. */
  files: Blob[] = [];
  /** The latest import. It gives the failure of one that an attribute asked for. */
  pending: Promise<Message | undefined> = Promise.resolve(undefined);
  private readonly worker = new WorkerClient("import");
  private turn = 0;

  constructor(private readonly session: Session) {}

  /** Shows `files` and makes the keys say so. On failure, what was shown stays. */
  adopt(files: Blob[], kind: string, byUser: boolean): Promise<Message | undefined> {
    const done = this.read(Promise.resolve(files), kind, (data) => {
      const keys = { example: "own", data, kind, position: "" };
      this.session.adoptKeys(keys, byUser);
    });
    this.pending = done.then(() => undefined);
    return done;
  }

  /** Shows what the `data` or `src` attribute names, or else `earlier` files. */
  follow(data: string | null, src: string | null, kind: string, earlier: Blob[]): void {
    if (data) this.pending = this.read(Promise.resolve([new Blob([data])]), kind);
    else if (earlier.length > 0) this.pending = this.read(Promise.resolve(earlier), kind);
    else if (src)
      this.pending = this.read(
        download(src, src).then(async (response) => [await response.blob()]),
        kind,
      );
    else this.forget();
  }

  stop(): void {
    this.turn += 1;
    this.worker.stop();
  }

  private forget(): void {
    this.turn += 1;
    this.files = [];
    this.pending = Promise.resolve(undefined);
    this.session.explorer.setImported(undefined);
  }

  private async read(
    source: Promise<Blob[]>,
    kind: string,
    onRead?: (linkText: string) => void,
  ): Promise<Message | undefined> {
    const turn = ++this.turn;
    const { explorer } = this.session;
    const report = (status: number | Message): void => {
      if (turn === this.turn) explorer.setImportStatus(status);
    };
    report(0);
    try {
      const [files] = await Promise.all([source, this.session.needWords("import")]);
      if (turn !== this.turn) return undefined;
      const input = { files, kind: kind || undefined };
      const [bytes, text] = await Promise.all([
        this.worker.call<Uint8Array>("read", input, report),
        linkText(files),
      ]);
      if (turn !== this.turn) return undefined;
      if (bytes.length > LARGE_BYTES) this.worker.stop();
      this.files = files;
      explorer.setImported(bytes);
      onRead?.(text);
      return undefined;
    } catch (error) {
      report(toMessage(error));
      return toMessage(error);
    }
  }
}
