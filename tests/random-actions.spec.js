// Seeded random use of every control and link. Any panic or console error fails the test, and
// so does a page that no longer answers.
import { readFileSync } from "node:fs";
import { expect, open, test } from "./support/test.js";

const ACTIONS = 350;
const TYPED = [
  "",
  "0",
  "1",
  "0,5",
  "0.999",
  "3",
  "1e-9",
  "40",
  "49152",
  "-1",
  // Not as a computed one is spelled, since typed text may be shown as a hint or a caption.
  "nan",
  "</p>",
  "a | b",
  "[1, 2, -inf]",
  "token,probability\na,0.5\nb,0.1",
];
const KEYS = readFileSync("docs/embedding.md", "utf8")
  .split(/^## /m)
  .find((section) => section.startsWith("Keys"))
  .match(/^\| `[^|]+/gm)
  .flatMap((cell) => cell.match(/\w+/g));
const VALUES = [
  ...TYPED,
  "own",
  "live",
  "zipf",
  "six",
  "vllm",
  "mlx-lm",
  "map",
  "lesson",
  "compare",
  "generate",
  "settings",
  "median",
  "min_p",
  "da",
  "none",
  "9",
  "16",
  "figure",
];

/** Runs in the page. Returns what it did, and what was then wrong on screen. */
async function act({ seed, count, typed, keys, values }) {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const any = (list) => list[Math.floor(random() * list.length)];
  const root = document.querySelector("nucleus-explorer").shadowRoot;
  const painted = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (...text) {
    painted.push(text[0]);
    fillText.apply(this, text);
  };
  const response = await (await fetch("/fixtures/openai-chat.json")).text();
  const [used, linked] = [new Set(), new Set()];
  let inDialogs = 0;

  /** Whether a pointer could press any control. An unseen modal dialog leaves none. */
  const answers = () =>
    [...(root.querySelector("dialog[open]") ?? root).querySelectorAll("button")].some((button) => {
      const { left, top, width, height } = button.getBoundingClientRect();
      return button.contains(root.elementFromPoint(left + width / 2, top + height / 2));
    });

  for (let step = 0; step < count; step++) {
    // A dialog has few of the page's many buttons, so it is opened on purpose.
    if (!root.querySelector("dialog[open]") && random() < 0.04) {
      const openers = [...root.querySelectorAll("button:has(+ dialog)")];
      any(openers.filter((button) => button.checkVisibility()))?.click();
      await root.host.ready.catch(() => undefined);
    }
    const dialog = root.querySelector("dialog[open]");
    if (dialog) inDialogs++;
    const controls = [
      ...(dialog ?? root).querySelectorAll(
        "button, input:not([type=file]), select, textarea, summary, canvas, .strip[tabindex] span, a[href*='#']",
      ),
    ];
    const control = any(
      controls.filter(
        (control) => !/model|MB|PNG|CSV/.test(control.matches("button") ? control.textContent : ""),
      ),
    );
    const fire = (type, Kind = Event, more = {}) =>
      control.dispatchEvent(new Kind(type, { bubbles: true, ...more }));
    const follows = !control || random() < 0.05;
    if (follows) {
      dialog?.close();
      const entries = Array.from({ length: 4 }, () => [
        any(keys.filter((key) => key !== "embed")),
        any(values),
      ]);
      location.hash = new URLSearchParams([
        ["view", any(["explore", "map", "compare", "generate", "lesson"])],
        ...entries,
      ]);
    } else if (random() < 0.05) {
      const key = any(["Escape", " ", "PageDown", "PageUp", "q"]);
      fire("keydown", KeyboardEvent, { key, composed: true });
      if (key === "Escape") dialog?.close();
    } else if (random() < 0.02) {
      await root.host.load(response);
    } else if (control.matches("[type=range]")) {
      control.value = any([0, control.max, random() * control.max]);
      fire("input");
    } else if (control.matches("input, textarea, select")) {
      control.value = control.options ? any([...control.options].slice(1)).value : any(typed);
      fire("input");
      fire("change");
    } else if (control.matches("canvas")) {
      const { left, top, width, height } = control.getBoundingClientRect();
      const at = { clientX: left + random() * width, clientY: top + random() * height };
      fire("pointermove", PointerEvent, at);
      fire("click", MouseEvent, at);
      fire("keydown", KeyboardEvent, {
        key: any(["ArrowLeft", "ArrowRight", "ArrowUp", "End", "Enter"]),
      });
    } else {
      control.click();
    }
    used.add(control?.tagName);
    await new Promise((resolve) => setTimeout(resolve, 12));
    if (follows) for (const key of Object.keys(root.host.state)) linked.add(key);
    scrollTo(0, 0);
    root.querySelector("dialog[open]")?.scrollTo(0, 0);
    if (!answers()) return { wrong: `No control answers at ${JSON.stringify(root.host.state)}` };
    // What the test typed may be quoted back in a message.
    const quoted = [...root.querySelectorAll(".note, .error, .absence, .code")].map(
      (element) => element.textContent,
    );
    const shown = quoted
      .reduce((text, quote) => text.replace(quote, ""), root.textContent)
      .replaceAll("-inf]", "")
      .replaceAll("NaN | ", "");
    const wrong =
      /NaN(?![,.]? (which|som))|\binf\b|Infinity|undefined|\{\w+\}|\b0[.,]0\s?%|\d{13}|18[,.]446[,.]744|4[,.]294[,.]967/.exec(
        [shown, ...painted.splice(0)].join(" "),
      );
    if (
      wrong &&
      !location.hash.includes(wrong[0]) &&
      !Object.values(root.host.state).join().includes(wrong[0])
    ) {
      return {
        wrong: `${wrong.input.slice(Math.max(0, wrong.index - 60), wrong.index + 60)} at ${JSON.stringify(root.host.state)}`,
      };
    }
  }
  return { kinds: used.size, keysTaken: linked.size, inDialogs };
}

for (const [seed, width] of [
  [20_270_101, 1280],
  [987_654_321, 375],
  [55_555_555, 900],
]) {
  test(`${ACTIONS} random actions from seed ${seed} at ${width} px`, async ({ page }) => {
    test.setTimeout(180_000);
    await page.setViewportSize({ width, height: 800 });
    await open(page);
    const outcome = await page.evaluate(act, {
      seed,
      count: ACTIONS,
      typed: TYPED,
      keys: KEYS,
      values: VALUES,
    });
    expect(outcome.wrong).toBeUndefined();
    expect(outcome.inDialogs).toBeGreaterThanOrEqual(10);
    expect(outcome.kinds).toBeGreaterThanOrEqual(5);
    expect(outcome.keysTaken).toBeGreaterThanOrEqual(3);
  });
}
