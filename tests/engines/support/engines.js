import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { startFirefox } from "./firefox.js";
import { startWebKit } from "./webkit.js";

/**
 * @typedef {object} Driver all that a test may ask of a browser
 * @property {(url: string) => Promise<unknown>} open
 * @property {() => Promise<unknown>} reload
 * @property {(script: Function, ...args: unknown[]) => Promise<any>} evaluate runs in the page, and awaits the result
 * @property {(x: number, y: number) => Promise<unknown>} click
 * @property {(text: string) => Promise<unknown>} type presses a key for each character, and Enter for "\n"
 * @property {(key: string) => Promise<unknown>} pressWithControl
 * @property {(path: string) => Promise<unknown>} chooseFile gives a file to the page's file input
 * @property {(width: number, height: number) => Promise<unknown>} resize
 * @property {() => Promise<Uint8Array>} screenshot
 * @property {() => Promise<unknown>} quit
 */

const MAC_FIREFOX = "/Applications/Firefox.app/Contents/MacOS/firefox";

const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));
const firstFound = (...paths) => paths.flat().find((path) => existsSync(path));

const firefox = process.env.FIREFOX ?? firstFound(onPath("firefox-esr"), onPath("firefox"), MAC_FIREFOX);
const webDriver = firstFound(onPath("WebKitWebDriver"));
const xvfb = firstFound(onPath("Xvfb"));

/** `start` takes the browser's environment, and gives a Driver. `packages` are Debian's. */
export const ENGINES = {
  Firefox: { isFound: !!firefox, packages: "firefox-esr", start: (env) => startFirefox(firefox, env) },
  WebKit: {
    isFound: !!webDriver && !!xvfb,
    packages: "webkit2gtk-driver xvfb",
    start: (env) => startWebKit(webDriver, xvfb, env),
  },
};

export const missingEngines = () => Object.entries(ENGINES).filter(([, { isFound }]) => !isFound);
