// The data that an author wrote inside the element.

/** Without the indentation that all its lines share, which belongs to the page's source. */
function outdented(text: string): string {
  const indents = text.match(/^[ \t]*(?=\S)/gm) ?? [];
  const shared = indents.reduce((least, { length }) => Math.min(least, length), text.length);
  return text.replace(/^[ \t]+/gm, (indent) => indent.slice(shared));
}

export function childData(element: HTMLElement): string | undefined {
  const child = element.querySelector("script[type]:not([type=module]), pre");
  return child?.textContent.trim() ? outdented(child.textContent) : undefined;
}
