// The element as a notebook's widget. `python/nucleus_explorer/_figure.py` is the other end.
import type { NucleusExplorerElement } from "./api.ts";
import { timeout } from "./timing.ts";

type Bytes = DataView<ArrayBuffer>;
type State = Record<string, string>;

/** As much of anywidget's model as is used here. */
interface Model {
  get(name: string): unknown;
  set(name: string, value: unknown): void;
  save_changes(): void;
  on(event: string, listener: () => void): void;
  off(event: string, listener: () => void): void;
}

interface Context {
  model: Model;
  el: HTMLElement;
  host: { getModel(reference: unknown): Promise<Model> };
  signal: AbortSignal;
}

declare global {
  /** The address of each of the element's files. Every widget runs its own copy of this script. */
  var nucleusExplorerFiles: Record<string, string> | undefined;
}

/** The keys that Python has as numbers. The rest are in its `state`. */
const NUMBERS = ["temperature", "top_p", "top_k", "min_p"];
/** The files are Python's, and stay there. */
const UNREPORTED = [...NUMBERS, "data"];

/** A message to Python costs more than drawing the move, so a drag sends only a few. */
const REPORT_EVERY_MS = 200;

const attribute = (key: string): string => key.replaceAll("_", "-");

async function defineElement(program: Model): Promise<void> {
  const address = ([path, bytes]: [string, Bytes]): [string, string] => [
    path,
    URL.createObjectURL(new Blob([bytes], { type: path.endsWith(".js") ? "text/javascript" : "" })),
  ];
  const files = program.get("files") as Record<string, Bytes>;
  globalThis.nucleusExplorerFiles ??= Object.fromEntries(Object.entries(files).map(address));
  await import(globalThis.nucleusExplorerFiles["nucleus-explorer.js"] ?? "");
}

function keysOf(model: Model): State {
  const numbers = NUMBERS.map((key) => [key, String(model.get(key))] as const);
  return { ...(model.get("state") as State), ...Object.fromEntries(numbers) };
}

/** Keeps the model and the element in step, until `signal` aborts. */
function tie(model: Model, explorer: NucleusExplorerElement, signal: AbortSignal): void {
  let applied: State = {};
  let isReporting = false;
  const apply = (): void => {
    const wanted = keysOf(model);
    for (const key of isReporting ? [] : Object.keys({ ...applied, ...wanted })) {
      const value = wanted[key];
      if (value === undefined) explorer.removeAttribute(attribute(key));
      else if (value !== applied[key]) explorer.setAttribute(attribute(key), value);
    }
    applied = wanted;
  };
  const report = (): void => {
    isReporting = true;
    for (const key of NUMBERS) {
      const value = explorer.getAttribute(attribute(key));
      if (value !== null) model.set(key, Number(value));
    }
    const others = Object.entries(explorer.state).filter(([key]) => !UNREPORTED.includes(key));
    model.set("state", Object.fromEntries(others));
    model.set("result", explorer.result);
    model.save_changes();
    isReporting = false;
  };
  let changes = 0;
  const reportUntilStill = async (): Promise<void> => {
    report();
    for (let reported = 0; reported < changes; report()) {
      reported = changes;
      // A new example or position may have to be fetched first.
      await Promise.allSettled([explorer.ready, timeout(REPORT_EVERY_MS)]);
    }
    changes = 0;
  };
  const observer = new MutationObserver(() => {
    if (++changes === 1) void reportUntilStill();
  });
  observer.observe(explorer, { attributes: true });
  // Of keys that Python sets together, all must have arrived before any is reported back.
  model.on("change", apply);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    model.off("change", apply);
  });
  apply();
}

async function render({ model, el, host, signal }: Context): Promise<void> {
  await defineElement(await host.getModel(model.get("_program")));
  const explorer = document.createElement("nucleus-explorer");
  // Or else JupyterLab takes the keys that are typed in a field for its own commands.
  explorer.dataset["lmSuppressShortcuts"] = "true";
  const files = (model.get("_files") as Bytes[]).map((bytes) => new Blob([bytes]));
  // No recorded example may stand in for the data, while it is read or if it cannot be.
  if (files.length > 0) model.set("state", { example: "own", ...(model.get("state") as State) });
  const started = explorer.setState(Object.entries(keysOf(model)));
  el.append(explorer);
  const show = async (): Promise<void> => {
    await started;
    if (files.length > 0) await explorer.load(files);
    tie(model, explorer, signal);
  };
  // A view is put in the page only after this returns, and the element starts only then.
  show().catch((error: unknown) => {
    if (signal.aborted) return;
    model.set("error", (error as Error).message);
    model.save_changes();
  });
}

export default { render };
