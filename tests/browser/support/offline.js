/** Opens a page, and waits until its own site's service worker has kept everything. */
export async function visitAndInstall(page, address) {
  await page.goto(address);
  await page.waitForFunction(() => {
    const manifest = document.querySelector("link[rel=manifest]").href;
    return navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", manifest).href;
  });
}

/** Has the browser look for a new release, and waits until that one's service worker has taken over. */
export const installRelease = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker.state !== "activated") {
      if (worker.state === "redundant") throw new Error("the release did not install");
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
  });
