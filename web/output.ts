// The clipboard and the downloads folder. `src/browser/output.rs` is the other end.

export async function copy(text: string): Promise<void> {
  await navigator.clipboard.writeText(text);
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
