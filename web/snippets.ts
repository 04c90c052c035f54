// A state as a link, an iframe or an element.
import { scriptUrl } from "generated:files";

export type Entries = [string, string][];

const SANDBOX = "allow-scripts allow-popups allow-popups-to-escape-sandbox allow-downloads";

function escaped(text: string): string {
  return text.replace(/[&<>"\r\n]/g, (character) =>
    character === "&" ? "&amp;" : `&#${String(character.charCodeAt(0))};`,
  );
}

export function link(pageUrl: string, entries: Entries): string {
  const fragment = new URLSearchParams(entries).toString();
  return fragment ? `${pageUrl}#${fragment}` : pageUrl;
}

export function iframe(pageUrl: string, entries: Entries, title: string, height: number): string {
  // Room for the frame's padding and its link to the full page.
  const room = Math.ceil(height / 10) * 10 + 60;
  return `<iframe src="${escaped(link(pageUrl, [["embed", "1"], ...entries]))}"
  title="${escaped(title)}" width="100%" height="${String(room)}" frameborder="0" loading="lazy"
  sandbox="${SANDBOX}" allow="clipboard-write"></iframe>`;
}

export function element(pageUrl: string, entries: Entries, title: string, height: number): string {
  const attributes = entries.map(
    ([key, value]) => ` ${key.replaceAll("_", "-")}="${escaped(value)}"`,
  );
  const room = String(Math.ceil(height));
  // The empty picture holds the height until the script runs; a strict policy would block a style.
  return `<script type="module" src="${escaped(scriptUrl || "nucleus-explorer.js")}"></script>
<nucleus-explorer${attributes.join("")} height="${room}">
  <a href="${escaped(link(pageUrl, entries))}">${escaped(title)}</a>
  <svg width="1" height="${room}" aria-hidden="true"></svg>
</nucleus-explorer>`;
}

/** Whether other people could open a link to this address. */
export function isPublic(pageUrl: string): boolean {
  const { protocol, hostname } = new URL(pageUrl);
  return (
    protocol.startsWith("http") && !/(^|\.)localhost$|^127\.|^\[::1]$|^0\.0\.0\.0$/.test(hostname)
  );
}
