// The thin page: hosts one element and ties it to the URL fragment.
import type {} from "./api.ts";
import "./element.ts";
import { showFirstPicture } from "./first-picture.ts";

/** The link waits for a drag to pause this long. Safari allows 100 history calls in 30 seconds. */
const PAUSE_MS = 350;

/** A drag on the map changes two keys at a time; pasted settings or Reset may change many. */
const SWEEPING_KEYS = 3;

/** Marks an entry in the history as one that has been shown. */
const VISITED = "visited";

const pageUrl = location.href.split("#")[0] ?? "";
const fragment = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));
const framed = fragment().get("embed") === "1";

const explorer = document.createElement("nucleus-explorer");
explorer.toggleAttribute("page", !framed);
explorer.toggleAttribute("fit", framed);
explorer.setAttribute("page-url", pageUrl);
document.body.classList.toggle("framed", framed);

let timer: number | undefined;
let lastChange = -Infinity;

function matchPage(): void {
  document.documentElement.lang = explorer.language;
  document.documentElement.dataset["theme"] = explorer.state["theme"] ?? "auto";
}

function cancelWrite(): void {
  clearTimeout(timer);
  timer = undefined;
}

function write(method: "pushState" | "replaceState"): void {
  cancelWrite();
  history[method](VISITED, "", `#${new URLSearchParams(explorer.state).toString()}`);
}

/** A link sets every key, but Back and Forward leave the reader's language and theme alone. */
function wanted(): URLSearchParams {
  const state = fragment();
  if (history.state !== VISITED) return state;
  for (const key of ["lang", "theme"]) {
    const value = explorer.state[key];
    if (value) state.set(key, value);
    else state.delete(key);
  }
  return state;
}

function read(state: URLSearchParams): void {
  cancelWrite();
  if (framed !== (fragment().get("embed") === "1")) location.reload();
  // When the app cannot start, the element says why.
  explorer.setState(state).then(matchPage, () => undefined);
  const hash = state.toString();
  history.replaceState(VISITED, "", hash === fragment().toString() ? null : `#${hash}`);
}

/** The keys that one action has changed. */
const changed: string[] = [];

/** Back returns to the previous view, or to the settings that one action swept away. */
function record(): void {
  const keys = changed.splice(0);
  const followsClosely = performance.now() - lastChange < PAUSE_MS;
  lastChange = performance.now();
  cancelWrite();
  if (keys.includes("view") || keys.length >= SWEEPING_KEYS) write("pushState");
  else timer = window.setTimeout(write, followsClosely ? PAUSE_MS : 0, "replaceState");
  // The lesson keeps the tabs in reach from far down.
  if (keys.includes("view")) scrollTo(0, 0);
}

explorer.addEventListener("change", (event) => {
  if (framed) return;
  const { key } = (event as CustomEvent<{ key: string }>).detail;
  if (key === "theme" || key === "lang") matchPage();
  if (changed.push(key) === 1) queueMicrotask(record);
});
// `hashchange` comes a task later, and by then a waiting write could have replaced the earlier entry.
addEventListener("popstate", cancelWrite);
addEventListener("hashchange", () => {
  // Or else Back would change the page behind it.
  explorer.shadowRoot?.querySelector<HTMLDialogElement>("dialog[open]")?.close();
  read(wanted());
});
// A link to another view opens it at its top, as a link to another page would.
explorer.addEventListener("click", (event) => {
  const [target] = event.composedPath();
  if (target instanceof HTMLAnchorElement && target.matches(".full-page:not([target])")) {
    // Back must find the state as it was left.
    if (timer !== undefined) write("replaceState");
    addEventListener(
      "hashchange",
      () => {
        scrollTo(0, 0);
      },
      { once: true },
    );
  }
});

const language = fragment().get("lang");
if (language) explorer.setAttribute("lang", language);
document.querySelector("#explorer")?.replaceWith(explorer);
read(fragment());
if (fragment().toString() === "") showFirstPicture(explorer);
