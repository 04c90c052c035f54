// What the app asks of the element around it. `src/host.rs` is the other end.
import { fileBytes } from "./files.ts";
import { toMessage } from "./message.ts";
import type { Session } from "./session.ts";
import * as snippets from "./snippets.ts";

type Stop = () => void;

/** How long large files wait after the first chart, so that it has the line and the CPU to itself. */
const QUIET_MS = 200;

/** The app understands no other failure than a `Message`. */
async function withMessage<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw toMessage(error);
  }
}

export function inPairs(flat: string[]): snippets.Entries {
  return flat.flatMap((key, index): snippets.Entries =>
    index % 2 ? [] : [[key, flat[index + 1] ?? ""]],
  );
}

function saveBlob(name: string, blob: Blob): void {
  const anchor = Object.assign(document.createElement("a"), {
    download: name,
    href: URL.createObjectURL(blob),
  });
  anchor.click();
  setTimeout(() => {
    URL.revokeObjectURL(anchor.href);
  }, 10_000);
}

function listening(listen: (signal: AbortSignal) => void): Stop {
  const watch = new AbortController();
  listen(watch.signal);
  return () => {
    watch.abort();
  };
}

export class Host {
  private readonly previews = new Set<Promise<unknown>>();
  private firstChart?: Promise<void>;

  constructor(private readonly session: Session) {}

  async asset(path: string): Promise<Uint8Array> {
    if (path.endsWith(".preview")) this.previews.add(fileBytes(path));
    else await this.afterFirstChart();
    return fileBytes(path);
  }

  afterFirstChart(): Promise<void> {
    // By then the previews that were asked for have arrived and been drawn.
    return (this.firstChart ??= this.wait(0)
      .then(() => Promise.allSettled(this.previews))
      .then(() => this.wait(QUIET_MS)));
  }

  needWords(part: string): void {
    void this.session.needWords(part);
  }

  reloadWords(): void {
    void this.session.loadWords();
  }

  changed(key: string, value: string): void {
    this.session.userChanged(key, value);
  }

  settled(): void {
    this.session.wake();
  }

  watchSize(element: Element, onSize: (size: { width: number; height: number }) => void): Stop {
    const report = (): void => {
      onSize({ width: element.clientWidth, height: element.clientHeight });
    };
    const observer = new ResizeObserver(report);
    observer.observe(element);
    // The observer first reports with the next frame, which a tab in the background never has.
    report();
    return () => {
      observer.disconnect();
    };
  }

  showSection(lesson: Element, index: number): Stop {
    return listening((signal) => {
      if (index === 0) return;
      const observer = new ResizeObserver(() =>
        lesson.querySelectorAll("section")[index]?.scrollIntoView(),
      );
      observer.observe(lesson);
      const release = (): void => {
        observer.disconnect();
      };
      for (const input of ["wheel", "pointerdown", "keydown"])
        addEventListener(input, release, { signal, capture: true });
      signal.addEventListener("abort", release);
    });
  }

  watchSlideKeys(slides: Element, onKey: (step?: number) => void): Stop {
    const steps: Record<string, number | undefined> = {
      ArrowLeft: -1,
      PageUp: -1,
      ArrowRight: 1,
      PageDown: 1,
    };
    const listen = (event: Event): void => {
      const { key, altKey, metaKey, defaultPrevented } = event as KeyboardEvent;
      const inControl = (event.composedPath()[0] as Element).matches(
        "input, select, textarea, dialog *",
      );
      if (altKey || metaKey || defaultPrevented || (inControl && !key.startsWith("Page"))) return;
      if (!steps[key] && key !== "Escape") return;
      event.preventDefault();
      onKey(steps[key]);
    };
    return listening((signal) => {
      (this.session.isPage ? document : slides).addEventListener("keydown", listen, { signal });
    });
  }

  wait(milliseconds: number): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, milliseconds));
  }

  /** Lets the browser handle input and draw. A timer would add 4 ms each time. */
  pause(): Promise<void> {
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = (): void => {
        port1.close();
        resolve();
      };
      port2.postMessage(null);
    });
  }

  importFiles(files: string | FileList | undefined, kind: string): void {
    const { ownData } = this.session;
    const blobs = typeof files === "string" ? [new Blob([files])] : [...(files ?? ownData.files)];
    void ownData.adopt(blobs, kind, true);
  }

  saveImported(): void {
    for (const file of this.session.ownData.files)
      saveBlob(file instanceof File ? file.name : "distribution.txt", file);
  }

  requestModel(): void {
    // The app shows the failure.
    this.session.loadModel().catch(() => undefined);
  }

  dropModel(forget: boolean): void {
    this.session.model.drop(forget);
  }

  modelFacts(): Promise<unknown> {
    return withMessage(() => this.session.model.facts());
  }

  askModel(
    method: string,
    input: unknown,
    onProgress?: (progress: never) => void,
  ): Promise<unknown> {
    return withMessage(() => this.session.model.ask(method, input, onProgress));
  }

  snippet(
    form: "link" | "iframe" | "element",
    entries: string[],
    title: string,
    height: number,
  ): string {
    const state = inPairs(entries).filter(([key]) => key !== "embed");
    return snippets[form](this.session.pageUrl, state, title, height);
  }

  isPublic(): boolean {
    return snippets.isPublic(this.session.pageUrl);
  }

  copy(text: string): Promise<void> {
    return withMessage(() => navigator.clipboard.writeText(text));
  }

  save(name: string, content: string | string[] | HTMLCanvasElement): void {
    if (content instanceof HTMLCanvasElement)
      content.toBlob((png) => {
        if (png) saveBlob(name, png);
      });
    else
      saveBlob(
        name,
        new Blob([content].flat(), { type: name.endsWith(".svg") ? "image/svg+xml" : "text/csv" }),
      );
  }
}
