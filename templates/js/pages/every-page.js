// What every page does. It is the whole script of those that only read.

import { h } from "../ui/dom.js";

// After loading, so that the service worker's fetches do not hold up the page's own.
addEventListener("load", () => {
  // The site works without one, as it must where the browser refuses it.
  navigator.serviceWorker?.register(`${SITE.base}sw.js`).catch(() => {});
  // Read from the page, so that an owner's colours reach the browser's bar.
  document.head.append(h("meta", { name: "theme-color", content: getComputedStyle(document.body).backgroundColor }));
});
