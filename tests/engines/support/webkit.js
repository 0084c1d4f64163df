// WebKitGTK, the engine of Safari as built for Linux. It speaks plain WebDriver, and needs a screen to draw on.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

// WebDriver's codes for keys that have no character.
const ENTER = "\uE006";
const CONTROL = "\uE009";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a program that will not outlive the tests. */
function startProgram(path, args, options) {
  const child = spawn(path, args, options);
  const kill = () => child.kill();
  process.once("exit", kill);
  child.once("exit", () => process.off("exit", kill));
  return child;
}

/** @returns {Promise<import("./engines.js").Driver>} */
export async function startWebKit(webDriverPath, xvfbPath, env) {
  // Xvfb picks a free display, and prints its number when it is ready.
  const screen = startProgram(xvfbPath, ["-displayfd", "1", "-screen", "0", "1400x1100x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const server = startProgram(webDriverPath, [`--port=${port}`], {
    // Xvfb has no graphics card, and drawing without one is quicker than emulating it.
    env: { ...env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    stdio: "ignore",
  });

  async function request(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await expect(() => request("GET", "/status")).toPass();
  const { sessionId } = await request("POST", "/session", { capabilities: {} });
  const session = `/session/${sessionId}`;
  const post = (path, body = {}) => request("POST", session + path, body);
  const act = (type, actions) => post("/actions", { actions: [{ type, id: type, actions }] });
  const hold = (value, ...during) => [{ type: "keyDown", value }, ...during, { type: "keyUp", value }];
  const evaluate = (script, ...args) => post("/execute/sync", { script: `return (${script})(...arguments)`, args });

  return {
    open: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    evaluate,
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) =>
      act(
        "key",
        [...text.replaceAll("\n", ENTER)].flatMap((key) => hold(key)),
      ),
    pressWithControl: (key) => act("key", hold(CONTROL, ...hold(key))),
    async chooseFile(path) {
      const input = await post("/element", { using: "css selector", value: "input[type=file]" });
      await post(`/element/${Object.values(input)[0]}/value`, { text: path });
    },
    resize: (width, height) => post("/window/rect", { width, height }),
    screenshot: async () => Buffer.from(await request("GET", `${session}/screenshot`), "base64"),
    async quit() {
      await request("DELETE", session);
      server.kill();
      screen.kill();
    },
  };
}
