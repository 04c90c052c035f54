// Scrolling, keys and printing, for the lesson. `src/browser/lesson.rs` is the other end.

type Stop = () => void;

/** The section that covers this much of the way down the window is the one being read. */
const READING_LINE = 0.35;

function listening(listen: (signal: AbortSignal) => void): Stop {
  const watch = new AbortController();
  listen(watch.signal);
  return () => {
    watch.abort();
  };
}

const sectionsOf = (essay: Element): Element[] => [...essay.querySelectorAll("section")];

/** How far the window has scrolled past the point where a link to `section` would put it. */
const offsetIn = (section: Element): number =>
  parseFloat(getComputedStyle(section).scrollMarginTop) - section.getBoundingClientRect().top;

export function showSection(essay: Element, place: number): void {
  sectionsOf(essay)[place]?.scrollIntoView();
}

export function followReader(
  essay: Element,
  place: number,
  offset: number,
  onMove: (to: { place: number; offset: number }) => void,
): Stop {
  const sections = sectionsOf(essay);
  const report = (section: Element | undefined): void => {
    if (section) onMove({ place: sections.indexOf(section), offset: offsetIn(section) });
  };
  let held: { top: number; height: number } | undefined;
  const hold = (): void => {
    const section = sections[place];
    // The first section is reached through the opening.
    if (section && (place > 0 || offset !== 0)) scrollBy(0, offset - offsetIn(section));
    held = { top: scrollY, height: essay.clientHeight };
  };
  const loading = new ResizeObserver(hold);
  const release = (): void => {
    loading.disconnect();
    held = undefined;
  };
  const scrolled = (): void => {
    if (held && (held.top === scrollY || held.height !== essay.clientHeight)) return;
    release();
    const begun = sections.filter(
      (section) => section.getBoundingClientRect().top < innerHeight * READING_LINE,
    );
    report(begun.at(-1) ?? sections[0]);
  };
  const used = (event: Event): void => {
    report(sections.find((section) => event.composedPath().includes(section)));
  };
  return listening((signal) => {
    hold();
    // Tab then goes on from here, as it does after a link within a page.
    const start = place > 0 && document.activeElement === document.body && sections[place];
    if (start instanceof HTMLElement) start.focus({ preventScroll: true });
    loading.observe(essay);
    signal.addEventListener("abort", release);
    for (const input of ["wheel", "touchmove"])
      addEventListener(input, release, { signal, passive: true });
    addEventListener("scroll", scrolled, { signal });
    essay.addEventListener("click", used, { signal, capture: true });
  });
}

export function watchKeys(target: EventTarget, keys: string, onKey: (key: string) => void): Stop {
  const listen = (event: Event): void => {
    const { key, altKey, ctrlKey, metaKey, defaultPrevented } = event as KeyboardEvent;
    const name = key === " " ? "Space" : key.length === 1 ? key.toUpperCase() : key;
    const control = event.composedPath()[0] as Element;
    const isTaken = name.startsWith("Arrow") && (defaultPrevented || control.matches("input"));
    if (altKey || ctrlKey || metaKey || isTaken || !keys.split(" ").includes(name)) return;
    // A button would take the release of Space as a press.
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "keydown") onKey(name);
  };
  return listening((signal) => {
    for (const type of ["keydown", "keyup"]) target.addEventListener(type, listen, { signal });
  });
}

export function printAlone(part: Element): void {
  const restore = (): void => {
    part.classList.remove("printed");
  };
  part.classList.add("printed");
  addEventListener("afterprint", restore, { once: true });
  print();
}
