// The clipboard and the downloads folder. `src/browser/output.rs` is the other end.

export async function copy(text: string): Promise<void> {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  // A classroom's plain-http address has no `navigator.clipboard`.
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", fill, true);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill, true);
  if (!isCopied) throw new Error();
}

export function save(name: string, content: string | string[] | Blob | HTMLCanvasElement): void {
  if (content instanceof HTMLCanvasElement) {
    content.toBlob((png) => {
      if (png) save(name, png);
    });
    return;
  }
  const type = name.endsWith(".svg") ? "image/svg+xml" : "text/csv";
  const anchor = Object.assign(document.createElement("a"), {
    download: content instanceof File ? content.name : name,
    href: URL.createObjectURL(
      content instanceof Blob ? content : new Blob([content].flat(), { type }),
    ),
  });
  anchor.click();
  setTimeout(() => {
    URL.revokeObjectURL(anchor.href);
  }, 10_000);
}
