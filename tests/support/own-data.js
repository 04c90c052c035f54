// Giving the page data as a user does.
import { button, explorer } from "./test.js";

export async function paste(page, text) {
  if (!(await page.getByLabel("Data to read").isVisible())) await button(page, "Your data").click();
  await page.getByLabel("Data to read").fill(text);
  await button(page, "Show it").click();
}

export async function pick(page, ...files) {
  if (!(await page.getByLabel("Data to read").isVisible())) await button(page, "Your data").click();
  await page.getByLabel("Pick files").setInputFiles(files);
}

export const file = (name, buffer) => ({ name, buffer, mimeType: "application/octet-stream" });
export const load = (page, text) =>
  explorer(page).evaluate((element, text) => element.load(text), text);

/** A test can reload sooner than any person, and before the page has stored their files. */
export async function reloadOnceStored(page) {
  await page.evaluate(async () => {
    const name = "nucleus-explorer-files";
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open(name));
    await done(database.transaction(name).objectStore(name).count());
  });
  await page.reload();
}
