// Waiting. `src/browser/timing.rs` is the other end.

/** A hidden tab or frame is never painted, so nobody waits longer than this for it. */
const LONGEST_FRAME_MS = 100;

export function timeout(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Lets waiting input and calls in. A timer would be slowed to 4 ms, and far more in a hidden tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

const beforeFrame: (() => void)[] = [];

/** One request serves every chart. */
export function onNextFrame(call: () => void): void {
  if (beforeFrame.push(call) > 1) return;
  requestAnimationFrame(() => {
    for (const waiting of beforeFrame.splice(0)) waiting();
  });
}

export async function afterPaint(): Promise<void> {
  await Promise.race([new Promise(requestAnimationFrame), timeout(LONGEST_FRAME_MS)]);
  await nextTask();
}

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
