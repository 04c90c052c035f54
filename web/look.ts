// Follows the host page's theme, and reads the colours that the charts are painted in.

type Colour = number[];
export type Colours = Record<string, Colour>;

// prettier-ignore
const CHART_COLOURS = [
  "ink", "muted", "line", "surface", "kept", "cut", "penalty",
  "temperature", "top-k", "top-p", "min-p", "map-low", "map-middle", "map-high",
];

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
export class Look {
  private readonly hostProbe: HTMLElement;
  private readonly converter: HTMLElement;
  private readonly probes: [string, HTMLElement][];

  constructor(
    private readonly host: HTMLElement,
    private readonly root: HTMLElement,
    onChange: () => void,
    signal: AbortSignal,
  ) {
    const shadow = root.getRootNode() as ShadowRoot;
    this.hostProbe = probe(shadow, "probe");
    this.converter = probe(shadow, "gone");
    this.probes = CHART_COLOURS.map((name) => [
      name,
      probe(root, "probe", inSrgb(`var(--${name})`)),
    ]);
    shadow.addEventListener("transitionend", onChange, { signal });
    const backdropFaded = ({ target }: Event): void => {
      if (target instanceof Node && target.contains(host)) onChange();
    };
    document.addEventListener("transitionend", backdropFaded, { signal });

    const switched = new MutationObserver(onChange);
    for (const element of [document.documentElement, document.body])
      switched.observe(element, { attributes: true });
    // A hidden element has no transitions, and zooming changes only the pixel ratio.
    const resized = new ResizeObserver(onChange);
    resized.observe(this.hostProbe);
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

  /** Applies `theme`, and gives the colours and the font that result. */
  read(theme: string | undefined): [Colours, string] {
    const dark = theme ? theme === "dark" : this.hostIsDark();
    this.root.classList.toggle("dark", dark);
    this.root.classList.toggle("solid", theme !== undefined);
    // A probe in mid-transition still has its old colour.
    const settled = (element: HTMLElement): Colour => {
      for (const transition of element.getAnimations()) transition.finish();
      return channels(element);
    };
    const colours = this.probes.map(([name, element]) => [name, settled(element)] as const);
    return [Object.fromEntries(colours), getComputedStyle(this.root).fontFamily];
  }
}
