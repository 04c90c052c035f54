// The thin page: hosts one element and ties it to the URL fragment.
import type {} from "./api.ts";
import "./element.ts";

/** Safari allows 100 history calls in 30 seconds. */
const WRITE_EVERY_MS = 350;

const pageUrl = location.href.split("#")[0] ?? "";
const fragment = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));
const framed = fragment().get("embed") === "1";

const explorer = document.createElement("nucleus-explorer");
explorer.toggleAttribute("page", !framed);
explorer.setAttribute("page-url", pageUrl);
document.body.classList.toggle("framed", framed);

let timer: number | undefined;
let written = -Infinity;

function matchPage(): void {
  document.documentElement.lang = explorer.language;
  document.documentElement.style.colorScheme = explorer.state["theme"] ?? "";
}

function write(method: "pushState" | "replaceState"): void {
  clearTimeout(timer);
  timer = undefined;
  written = performance.now();
  history[method](null, "", `#${new URLSearchParams(explorer.state).toString()}`);
}

function read(): void {
  clearTimeout(timer);
  timer = undefined;
  if (framed !== (fragment().get("embed") === "1")) location.reload();
  // When the app cannot start, the element says why.
  explorer.setState(fragment()).then(matchPage, () => undefined);
}

explorer.addEventListener("change", (event) => {
  if (framed) return;
  const { key } = (event as CustomEvent<{ key: string }>).detail;
  if (key === "theme" || key === "lang") matchPage();
  // Back returns to the previous view. Nothing else adds to the history.
  if (key === "view") write("pushState");
  else
    timer ??= window.setTimeout(
      write,
      written + WRITE_EVERY_MS - performance.now(),
      "replaceState",
    );
});
addEventListener("hashchange", read);
// A link to another view opens it at its top, as a link to another page would.
explorer.addEventListener("click", (event) => {
  const [target] = event.composedPath();
  if (target instanceof HTMLAnchorElement && target.matches(".full-page:not([target])")) {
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
read();
