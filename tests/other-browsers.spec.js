// Playwright drives only its own builds of these, so the page runs the journeys and reports back.
import { spawn } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { onPath, serve } from "../scripts/browser.js";
import { test, write } from "./support/sites.js";
import { expect } from "./support/test.js";

const FIREFOX_OFFLINE = `user_pref("network.dns.disabled", true);
  user_pref("network.captive-portal-service.enabled", false);
  user_pref("network.connectivity-service.enabled", false);`;

function firefox(folder) {
  write(folder, { "profile/user.js": FIREFOX_OFFLINE });
  const program = onPath("firefox", "firefox-esr");
  return program && [program, "--headless", "--no-remote", "--profile", join(folder, "profile")];
}

/** From Debian's webkit2gtk-driver and xvfb, which `make test` does not install. */
function webKit() {
  const places = readdirSync("/usr/lib").map(
    (name) => `/usr/lib/${name}/webkit2gtk-4.1/MiniBrowser`,
  );
  const [screen, program] = [onPath("xvfb-run"), places.find(existsSync)];
  return screen && program && [screen, "--auto-servernum", program];
}

for (const [name, find] of [
  ["Firefox", firefox],
  ["WebKitGTK", webKit],
]) {
  test(`the main journeys work in ${name}`, async ({ folder }) => {
    const command = find(folder);
    test.skip(!command, `${name} is not installed`);
    write(folder, {
      "site/index.html": `<iframe src="/app/#lang=en" width="1400" height="900"></iframe>
        <script type="module" src="/support/journeys.js"></script>`,
    });
    let report;
    const take = (request, response) => {
      report = JSON.parse(decodeURIComponent(request.url.slice(1)));
      response.end();
    };
    const site = await serve({
      "/report/": take,
      "/app/": "dist",
      "/support/": "tests/support",
      "/": join(folder, "site"),
    });
    const browser = spawn(command[0], [...command.slice(1), site.url], {
      stdio: "ignore",
      detached: true,
    });
    try {
      await expect
        .poll(() => report, { timeout: 80_000 })
        .toEqual([
          "explore",
          "compare, map and Back",
          "a whole text",
          "pasted data",
          "the lesson in Danish",
        ]);
    } finally {
      process.kill(-browser.pid);
      site.close();
    }
  });
}
