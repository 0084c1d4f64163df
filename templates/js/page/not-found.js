import { find } from "../ui/dom.js";
import { dateInPath, yearInPath } from "./addresses.js";

/** @import { Site } from "./page.js" */

/**
 * Days and years past the horizon have no page of their own, but another page can show them.
 * @param {Site} site
 */
export function showNotFound(site) {
  const date = dateInPath(location.pathname);
  if (date) return location.replace(`${site.base}?date=${date}`);
  const year = yearInPath(location.pathname);
  if (year && !site.hidden.includes("archive")) return location.replace(`${site.base}archive/?year=${year}`);

  // With no connection, the service worker shows this page in place of any that it has not kept.
  fetch(location.href, { method: "HEAD" }).catch(() => {
    find("#nc_missing").hidden = true;
    find("#nc_offline").hidden = false;
  });
}
