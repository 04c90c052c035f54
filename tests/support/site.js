// Serves the built site to every test, under the strictest policy that the manual promises.
import { serve } from "../../scripts/browser.js";

export const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; connect-src 'self'; worker-src blob:";

export default async function start() {
  const routes = {
    "/model/": ".tools/model",
    "/fixtures/": "tests/fixtures",
    "/course/week-3/": "dist",
    "/": "dist",
  };
  const site = await serve(routes, {
    "Content-Security-Policy": POLICY,
    "Access-Control-Allow-Origin": "*",
  });
  process.env.SITE_URL = site.url;
  return site.close;
}
