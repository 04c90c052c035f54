// Other people's tools, installed outside the checkout for the tests and benchmarks that use them.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

/** @param {string} cwd @param {string} program @param {string[]} args */
export const run = (cwd, program, ...args) => promisify(execFile)(program, args, { cwd });

/**
 * A folder that `install` has filled, in this run or an earlier one with the same `packages`.
 * @param {string[]} packages @param {(folder: string) => Promise<unknown>} install
 */
async function installed(packages, install) {
  const folder = join(tmpdir(), "nucleus-test-tools", packages.join("+").replace(/[^\w.+]/g, "-"));
  if (!existsSync(join(folder, "installed"))) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), "{}");
    await install(folder);
    writeFileSync(join(folder, "installed"), "");
  }
  return folder;
}

/** The folder of a Python environment's programs. @param {string[]} packages */
export async function withPip(...packages) {
  const folder = await installed(packages, async (folder) => {
    await run(folder, "python3", "-m", "venv", "--without-pip", ".");
    await pipInstall(join(folder, "bin"), ...packages);
  });
  return join(folder, "bin");
}

/** @param {string} programs @param {string[]} args */
export function pipInstall(programs, ...args) {
  const pip = ["-m", "pip", "--python", join(programs, "python")];
  return run(".", "python3", ...pip, "install", "--no-compile", ...args);
}

/** A folder with these packages in its node_modules. @param {string[]} packages */
export const withNpm = (...packages) =>
  installed(packages, (folder) =>
    run(folder, "npm", "install", "--no-audit", "--no-fund", ...packages),
  );
