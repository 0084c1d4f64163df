import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Milliseconds for which to hold back what a page fetches later, to find the tests that only pass when it comes at once. */
const LAG = Number(process.env.HOST_LAG ?? 0);
const isFetchedLater = ({ url, headers }) =>
  /assets\/(present|worker)-/.test(url) || headers["sec-fetch-dest"] === "empty";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** Serves built sites on one loopback origin, each under its base path, as GitHub Pages does. Set `headersFor` to add headers, as Netlify does. */
export async function startHost(...sites) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
    if (host.hangs || host.hangsOn?.(path)) return;
    if (LAG && isFetchedLater(request)) await sleep(LAG);
    const site = host.sites.find(({ base }) => path.startsWith(base));
    if (!site || host.refuses?.(path)) return response.writeHead(site ? 503 : 404).end();
    let file = join(site.folder, path.slice(site.base.length), path.endsWith("/") ? "index.html" : "");
    const isFound = existsSync(file);
    if (isFound && statSync(file).isDirectory()) return response.writeHead(301, { location: `${path}/` }).end();
    if (!isFound) file = join(site.folder, "404.html");
    const body = readFileSync(file);
    requests.push({ path, body, isFound });
    const type = TYPES[extname(file)] ?? "text/plain; charset=utf-8";
    // Nothing is cached, so that only the service worker can make a page work offline.
    const headers = { "Content-Type": type, ...host.headersFor?.(path), "Cache-Control": "no-store" };
    response.writeHead(isFound ? 200 : 404, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const host = {
    sites,
    requests,
    origin,
    url: (address = "") => origin + sites[0].base + address,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
