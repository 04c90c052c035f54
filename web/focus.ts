// Keeps a keyboard user's place when a button removes itself, as "Load the model" does.

export function keepFocus(root: HTMLElement): void {
  root.addEventListener(
    "click",
    (event) => {
      const { detail: clicks, target } = event;
      if (clicks > 0 || !(target instanceof Element) || !target.matches(":focus")) return;
      const around = event
        .composedPath()
        .filter((node) => node instanceof Element && root.contains(node)) as Element[];
      setTimeout(() => {
        if (target.isConnected || document.activeElement !== document.body) return;
        const buttons = around.flatMap((node) => [...node.querySelectorAll("button")]);
        buttons.find((button) => button.offsetWidth > 0)?.focus({ preventScroll: true });
      });
    },
    { capture: true },
  );
}

export function reveal(element: Element): void {
  // By then it has its text, and so its height.
  requestAnimationFrame(() => {
    element.scrollIntoView({ block: "nearest" });
  });
}
