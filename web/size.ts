// An element's size. `src/browser/element.rs` is the other end.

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
