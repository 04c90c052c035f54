// Follows the host page's theme, and reads the colours that the charts are painted in.
// `src/browser/element.rs` is the other end.

type Colour = number[];

/** Keeps a canvas within what browsers will allocate. */
const MOST_SCALE = 4;

/** Mixing a colour with itself makes the browser spell it as sRGB, whatever it was written in. */
const inSrgb = (colour: string): string => `color-mix(in srgb, ${colour}, ${colour})`;

function channels(probe: HTMLElement): Colour {
  return (getComputedStyle(probe).color.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number);
}

function probe(parent: ParentNode, className: string, colour = ""): HTMLElement {
  const element = parent.appendChild(document.createElement("i"));
  element.className = className;
  element.style.color = colour;
  return element;
}

/**
 * Calls `onChange` whenever the colours may have changed. Each probe has a CSS transition on its
 * colour, so any theme switch, however the host page does it, ends in a `transitionend` event.
 */
export class ThemeWatcher {
  private readonly hostProbe: HTMLElement;
  private readonly converter: HTMLElement;
  private readonly probes = new Map<string, HTMLElement>();
  private readonly life = new AbortController();

  constructor(
    private readonly host: HTMLElement,
    private readonly root: HTMLElement,
    onChange: () => void,
  ) {
    const { signal } = this.life;
    const shadow = root.getRootNode() as ShadowRoot;
    this.hostProbe = probe(shadow, "probe");
    this.converter = probe(shadow, "gone true-colour");
    shadow.addEventListener("transitionend", onChange, { signal });
    const backdropFaded = ({ target }: Event): void => {
      if (target instanceof Node && target.contains(host)) onChange();
    };
    for (const end of ["transitionend", "animationend"])
      document.addEventListener(end, backdropFaded, { signal });
    // A slide deck rescales its slides after the window has changed.
    addEventListener("resize", () => requestAnimationFrame(() => signal.aborted || onChange()), {
      signal,
    });

    const switched = new MutationObserver(onChange);
    for (const element of [document.documentElement, document.body])
      switched.observe(element, { attributes: true });
    // A hidden element has no transitions, and zooming changes only the pixel ratio.
    const resized = new ResizeObserver(onChange);
    resized.observe(this.hostProbe);
    resized.observe(root);
    const watchRatio = (): void => {
      const ratio = matchMedia(`(resolution: ${String(devicePixelRatio)}dppx)`);
      ratio.addEventListener(
        "change",
        () => {
          onChange();
          watchRatio();
        },
        { signal, once: true },
      );
    };
    watchRatio();
    signal.addEventListener("abort", () => {
      switched.disconnect();
      resized.disconnect();
    });
  }

  private brightness(colour: string): { level: number; alpha: number } {
    this.converter.style.color = inSrgb(colour);
    const [red = 1, green = 1, blue = 1, alpha = 1] = channels(this.converter);
    return { level: 0.3 * red + 0.59 * green + 0.11 * blue, alpha };
  }

  /** Judges by the nearest background, or by the text when everything is transparent. */
  private hostIsDark(): boolean {
    const outer = (element: Element): Element | null =>
      element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host ?? null;
    for (let element: Element | null = this.host; element; element = outer(element)) {
      const { level, alpha } = this.brightness(getComputedStyle(element).backgroundColor);
      if (alpha > 0.5) return level < 0.45;
    }
    return this.brightness(getComputedStyle(this.host).color).level > 0.55;
  }

  apply(theme: string): void {
    this.root.classList.toggle("dark", theme === "auto" ? this.hostIsDark() : theme === "dark");
    this.root.classList.toggle("solid", theme !== "auto");
  }

  colour(name: string): Colour {
    const element = this.probes.get(name) ?? probe(this.root, "probe", inSrgb(`var(--${name})`));
    this.probes.set(name, element);
    // A probe in mid-transition still has its old colour.
    for (const transition of element.getAnimations()) transition.finish();
    return channels(element);
  }

  /** Screen pixels to a CSS pixel, also where the host page has scaled the figure up. */
  pixelRatio(): number {
    const scale = this.root.getBoundingClientRect().width / this.root.offsetWidth;
    return devicePixelRatio * (scale > 1.01 ? Math.min(scale, MOST_SCALE) : 1);
  }

  font(): string {
    return getComputedStyle(this.root).fontFamily;
  }

  stop(): void {
    this.life.abort();
  }
}
