// Links in the host page that set a figure: `#figure-id?temperature=2`.

/** Calls `onLink` with the keys of each such link to `element`, until `signal` aborts. */
export function followLinks(
  element: HTMLElement,
  signal: AbortSignal,
  onLink: (entries: string[][]) => void,
): void {
  const follow = (hash: string): boolean => {
    const start = `#${encodeURI(element.id)}?`;
    if (!element.id || !hash.startsWith(start)) return false;
    onLink([...new URLSearchParams(hash.slice(start.length))]);
    element.scrollIntoView({ block: "nearest" });
    return true;
  };
  const clicked = (event: MouseEvent): void => {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    const isHere = link?.href.split("#")[0] === location.href.split("#")[0];
    if (!link || !isHere || event.ctrlKey || event.metaKey || !follow(link.hash)) return;
    // Or else a slide deck or a router would look for a place of that name.
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", clicked, { capture: true, signal });
  // The link was opened in a new tab, or from another page.
  follow(location.hash);
}
