// An element's size, and whether it is on screen. `src/browser/element.rs` is the other end.

/** Returns the function that ends the watch. */
export function watchSize(
  element: Element,
  onSize: (size: { width: number; height: number }) => void,
): () => void {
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

export function watchSight(element: Element, onChange: (isSeen: boolean) => void): () => void {
  const observer = new IntersectionObserver(
    (entries) => {
      onChange(entries.at(-1)?.isIntersecting ?? true);
    },
    // A heading that peeps over the window's edge shows nothing that changes.
    { rootMargin: "0px 0px -70px" },
  );
  observer.observe(element);
  return () => {
    observer.disconnect();
  };
}
