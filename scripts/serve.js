// Serves dist/ on this computer only. PORT sets the port and HOST the address.
import { createServer } from "node:http";
import sirv from "sirv";

const port = Number(process.env["PORT"] ?? 8080);
const host = process.env["HOST"] ?? "127.0.0.1";
const serve = sirv("dist", {
  dev: true,
  // Lets a page on another port, or a sandboxed iframe, embed the explorer.
  setHeaders: (response) => response.setHeader("Access-Control-Allow-Origin", "*"),
});

createServer(serve).listen(port, host, () => {
  console.log(`Nucleus Explorer is at http://${host}:${String(port)}/`);
});
