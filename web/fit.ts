// Makes a figure as high as its element, when that has the `fit` attribute.

/**
 * Ever smaller layouts: the scale of everything, and how far the charts may be flattened. Past the
 * last the type is hard to read, and the figure scrolls instead.
 */
const LAYOUTS = [
  [1, 0.8],
  [0.9, 0.8],
  [0.8, 0.8],
  [0.8, 0.6],
  [0.7, 0.6],
  [0.65, 0.5],
] as const;
const TALLEST = 2.2;
/** A sentence that loses a line or two in a drag must not resize the chart. */
const TOLERATED_GAP = 70;

/** The charts give way first, then the type, and then the cards that only accompany a picture. */
function layOut(root: HTMLElement, room: number): void {
  const fits = (scale: number, stretch: number): boolean => {
    root.style.width = `${String(100 / scale)}%`;
    root.style.scale = String(scale);
    root.style.setProperty("--stretch", String(stretch));
    // Scaling leaves the layout as high as it was.
    root.style.marginBottom = `${String(Math.floor(root.offsetHeight * (scale - 1)))}px`;
    return root.offsetHeight * scale <= room;
  };
  const find = (isTight: boolean): readonly [number, number] | undefined => {
    root.classList.toggle("tight", isTight);
    return LAYOUTS.find(([scale, flattest]) => fits(scale, flattest));
  };
  const layout = find(false) ?? find(true);
  if (!layout) {
    root.style.cssText = "";
    return;
  }
  const [scale, flattest] = layout;
  let stretch = flattest;
  for (let step = (TALLEST - flattest) / 2; step > 0.01; step /= 2)
    if (fits(scale, stretch + step)) stretch += step;
  fits(scale, stretch);
}

/** Follows the size of both until `signal` aborts. */
export function fit(host: HTMLElement, root: HTMLElement, signal: AbortSignal): void {
  let [space, height] = ["", 0];
  const refit = (): void => {
    const now = [host.offsetWidth, host.offsetHeight].join();
    const gap = height - root.offsetHeight;
    if (now === space && gap >= 0 && gap < TOLERATED_GAP) return;
    layOut(root, host.offsetHeight);
    [space, height] = [now, root.offsetHeight];
  };
  // Resizing from within an observer is reported as an error.
  const observer = new ResizeObserver(() => requestAnimationFrame(refit));
  observer.observe(host);
  observer.observe(root);
  signal.addEventListener("abort", () => {
    observer.disconnect();
  });
}
