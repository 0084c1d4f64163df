/** Opens a page, and waits until its own site's service worker has kept everything. */
export async function visitAndInstall(page, address) {
  await page.goto(address);
  await page.waitForFunction(() => {
    const manifest = document.querySelector("link[rel=manifest]").href;
    return navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", manifest).href;
  });
}
