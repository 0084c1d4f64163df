import { pageAddress } from "./addresses.js";

/** @import { Site } from "./page.js" */

/**
 * A page that all games share is built with the main game's links. This leads them to the current game's pages.
 * @param {Site} site
 */
export function keepGameInLinks(site) {
  if (!site.game) return;
  const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a[href]:not(.switchers a)"));
  for (const link of links) {
    const { origin, pathname, search, hash } = link;
    if (origin !== location.origin || !pathname.startsWith(site.home) || hash || search.includes("game=")) continue;
    const rest = pathname.slice(site.home.length);
    if (!rest) link.href = site.base + search;
    else if (rest.endsWith("/")) link.href = pageAddress(site, rest.slice(0, -1), search);
  }
}
