import { dateInPath, yearInPath } from "../../page/addresses.js";
import { keepPageInLanguageLinks } from "../../page/switchers.js";
import { find } from "../../ui/dom.js";

/** @import { SiteSettings } from "../../page/page.js" */

/**
 * Hosts have one page for every wrong address, so it fetches its own translation.
 * @param {SiteSettings} site
 */
async function followLanguage({ home }) {
  const homes = [.../** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("#nc_languages a"))];
  const asked = homes.findLast(({ pathname }) => location.pathname.startsWith(pathname))?.pathname ?? home;
  if (asked === home) return;
  const response = await fetch(`${asked}404.html`);
  const { documentElement, title, body } = new DOMParser().parseFromString(await response.text(), "text/html");
  Object.assign(document, { title, body });
  document.documentElement.lang = documentElement.lang;
}

/**
 * Days and years past the horizon have no page of their own, but another page can show them.
 * @param {SiteSettings} site
 */
export async function showNotFound(site) {
  const path = location.pathname;
  const date = dateInPath(path);
  if (date) return location.replace(`${location.origin}${path.slice(0, path.lastIndexOf("puzzle/"))}?date=${date}`);
  const year = yearInPath(path);
  if (year && !site.hidden.includes("archive"))
    return location.replace(`${location.origin}${path.slice(0, path.lastIndexOf(year))}?year=${year}`);

  await followLanguage(site).catch(() => {});
  keepPageInLanguageLinks();
  // With no connection, the service worker shows this page in place of any that it has not cached.
  fetch(location.href, { method: "HEAD" }).catch(() => {
    find("#nc_missing").hidden = true;
    find("#nc_offline").hidden = false;
  });
}
