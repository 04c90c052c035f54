// Scrolling and keys for the lesson. `src/browser/lesson.rs` is the other end.

type Stop = () => void;

function listening(listen: (signal: AbortSignal) => void): Stop {
  const watch = new AbortController();
  listen(watch.signal);
  return () => {
    watch.abort();
  };
}

export function showSection(lesson: Element, index: number): Stop {
  return listening((signal) => {
    if (index === 0) return;
    const observer = new ResizeObserver(() =>
      lesson.querySelectorAll("section")[index]?.scrollIntoView(),
    );
    observer.observe(lesson);
    const release = (): void => {
      observer.disconnect();
    };
    for (const input of ["wheel", "pointerdown", "keydown"])
      addEventListener(input, release, { signal, capture: true });
    signal.addEventListener("abort", release);
  });
}

export function watchSlideKeys(target: EventTarget, onKey: (step?: number) => void): Stop {
  const steps: Record<string, number | undefined> = {
    ArrowLeft: -1,
    PageUp: -1,
    ArrowRight: 1,
    PageDown: 1,
  };
  const listen = (event: Event): void => {
    const { key, altKey, metaKey, defaultPrevented } = event as KeyboardEvent;
    const inControl = (event.composedPath()[0] as Element).matches(
      "input, select, textarea, dialog *",
    );
    if (altKey || metaKey || defaultPrevented || (inControl && !key.startsWith("Page"))) return;
    if (!steps[key] && key !== "Escape") return;
    event.preventDefault();
    onKey(steps[key]);
  };
  return listening((signal) => {
    target.addEventListener("keydown", listen, { signal });
  });
}
