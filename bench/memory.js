// The browser's resident memory, as the operating system counts it.
import { execFile } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";

const run = promisify(execFile);

/**
 * The most resident memory during `work`, in MB: of any one of the browser's processes, and of all.
 * @param {import("@playwright/test").Browser} browser
 * @param {() => Promise<unknown>} work
 */
export async function peakMemory(browser, work) {
  const session = await browser.newBrowserCDPSession();
  const peak = { largest: 0, total: 0 };
  let done = false;
  const watch = async () => {
    while (!done) {
      const { processInfo } = await session.send("SystemInfo.getProcessInfo");
      const { stdout } = await run("ps", ["-o", "rss=", "-p", processInfo.map((p) => p.id).join()]);
      const sizes = stdout
        .trim()
        .split(/\s+/)
        .map((kibibytes) => (Number(kibibytes) * 1024) / 1e6);
      peak.largest = Math.max(peak.largest, ...sizes);
      peak.total = Math.max(
        peak.total,
        sizes.reduce((a, b) => a + b),
      );
      await setTimeout(100);
    }
  };
  await Promise.all([watch(), work().finally(() => (done = true))]);
  return peak;
}
