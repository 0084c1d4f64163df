import puppeteer from "puppeteer-core";

/** @returns {Promise<import("./engines.js").Driver>} */
export async function startFirefox(executablePath, env) {
  // The test's own time limit is the only one.
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, env, timeout: 0 });
  // A new tab, since in the first one the focus stays in the address bar.
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    async pressWithControl(key) {
      const modifier = process.platform === "darwin" ? "Meta" : "Control";
      await page.keyboard.down(modifier);
      await page.keyboard.press(key);
      await page.keyboard.up(modifier);
    },
    chooseFile: async (path) => (await page.$("input[type=file]")).uploadFile(path),
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot(),
    quit: () => browser.close(),
  };
}
