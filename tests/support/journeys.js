// The main journeys, run from inside a browser that Playwright cannot drive. The page is in a frame.

const frame = document.querySelector("iframe");
const explorer = () => frame.contentDocument.querySelector("nucleus-explorer");
const all = (css) => [...(explorer()?.shadowRoot?.querySelectorAll(css) ?? [])];
const says = (css, text) => all(css).some((part) => part.textContent.includes(text));

async function until(what, find) {
  for (const start = Date.now(); Date.now() - start < 30_000;) {
    const found = find();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`${what} never came`);
}

const seen = (css, text) => until(text, () => says(css, text));

async function press(name) {
  const isNamed = (one) => (one.ariaLabel ?? one.textContent).trim() === name;
  (await until(name, () => all("button").find(isNamed))).click();
}

function enter(control, value, event) {
  control.value = value;
  control.dispatchEvent(new Event(event, { bubbles: true }));
}

function painted(css) {
  const hasInk = (canvas) =>
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  return until(css, () => all(`${css} canvas`).some(hasInk));
}

const JOURNEYS = {
  async explore() {
    await seen(".count", "969 tokens");
    (await until("the table's fold", () => all(".details summary")[0])).click();
    await Promise.all([painted(".main-chart"), painted(".wall"), seen(".tokens", "pregnant")]);
    enter(all("input[type=range]")[0], "150", "input");
    await seen(".count", "5,304 tokens");
    await press("Peaked");
    await seen(".count", "74 tokens");
    await press("Reset");
    await seen(".picked", "Paris");
  },
  async "compare, map and Back"() {
    await press("Compare");
    await until("two charts", () => all(".count").length === 2);
    await press("Map");
    await painted(".heat-map");
    frame.contentWindow.history.back();
    await until("Compare", () => explorer().state.view === "compare");
    await press("Explore");
  },
  async "a whole text"() {
    enter(await until("the examples", () => all(".picker select")[0]), "story", "change");
    await seen(".text-sentence", "of these 200 tokens");
  },
  async "pasted data"() {
    await press("Your data");
    enter(
      await until("the box", () => all("textarea")[0]),
      "token,count\na,60\nb,35\nc,5",
      "input",
    );
    await press("Show it");
    await seen(".count", "2 tokens");
  },
  async "the lesson in Danish"() {
    await press("Menu");
    await press("Dansk");
    await press("Luk");
    await press("Lektion");
    await seen(".lesson", "kerne");
    await painted(".lesson");
  },
};

const done = [];
try {
  for (const [name, journey] of Object.entries(JOURNEYS))
    done.push(await journey().then(() => name));
} catch (error) {
  done.push(String(error));
}
await fetch(`/report/${encodeURIComponent(JSON.stringify(done))}`);
