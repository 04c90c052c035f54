// The default state as it was drawn at build time, shown until the app has drawn it.
// `crates/first-picture` is the other end.
import type { NucleusExplorerElement } from "./api.ts";

/** The size, such as `340x235`, that would be stretched least to fill `plot`. */
function nearestSize(plot: HTMLElement): string {
  const stretch = (size: string): number => {
    const [width = 1, height = 1] = size.split("x").map(Number);
    return Math.hypot(Math.log(plot.clientWidth / width), Math.log(plot.clientHeight / height));
  };
  const sizes = (plot.dataset["sizes"] ?? "").split(" ");
  return sizes.reduce((best, size) => (stretch(size) < stretch(best) ? size : best));
}

export function showFirstPicture(explorer: NucleusExplorerElement): void {
  const template = document.getElementById(`first-picture-${explorer.language}`);
  if (!(template instanceof HTMLTemplateElement) || !explorer.shadowRoot) return;
  const cover = document.createElement("div");
  Object.assign(cover, { id: "first-picture", inert: true });
  const shadow = document.body.appendChild(cover).attachShadow({ mode: "closed" });
  shadow.adoptedStyleSheets = [...explorer.shadowRoot.adoptedStyleSheets];
  const theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const root = shadow.appendChild(document.createElement("div"));
  root.className = `root app ${theme}`;
  root.append(template.content);
  for (const plot of root.querySelectorAll<HTMLElement>(".plot")) {
    if (plot.clientWidth === 0) continue;
    const name = [plot.dataset["name"], explorer.language, theme, nearestSize(plot)].join("-");
    plot.append(Object.assign(new Image(), { src: `first-picture/${name}.svg`, alt: "" }));
  }

  const uncover = (): void => {
    cover.remove();
  };
  const watch = (): void => {
    if (explorer.result) uncover();
    else if (cover.isConnected) requestAnimationFrame(watch);
  };
  watch();
  explorer.ready.then(uncover, uncover);
  addEventListener("hashchange", uncover, { once: true });
}
