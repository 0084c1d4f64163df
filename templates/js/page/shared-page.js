// A page that all games share, and that game=NAME opens for one of them.

import { showNotice } from "../ui/notice.js";
import { pageAddress } from "./addresses.js";
import { openPage } from "./page.js";

/** @import { Message } from "../text/messages.js" */
/** @import { Site, SiteSettings } from "./page.js" */

/**
 * The page is built with the main game's links. This leads them to the current game's pages.
 * @param {Site} site
 */
function keepGameInLinks(site) {
  const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a[href]:not(.switchers a)"));
  for (const link of links) {
    const { origin, pathname, search, hash } = link;
    if (origin !== location.origin || !pathname.startsWith(site.home) || hash || search.includes("game=")) continue;
    const rest = pathname.slice(site.home.length);
    if (!rest) link.href = site.base + search;
    else if (rest.endsWith("/")) link.href = pageAddress(site, rest.slice(0, -1), search);
  }
}

/**
 * @param {SiteSettings} settings
 * @param {Record<string, Message>} messages
 */
export function openSharedPage(settings, messages) {
  const game = new URLSearchParams(location.search).get("game")?.trim().toLowerCase() ?? "";
  const page = openPage(settings, messages, { game });
  if (page.site.game) keepGameInLinks(page.site);
  else if (game) showNotice(page.t, page.t("site.no_such_game", { game: game.slice(0, 40) }));
  return page;
}
