import { newPuzzleAddress } from "../../page/practice-link.js";
import { createSummary } from "../../player/summary.js";
import { h, linkButton } from "../../ui/dom.js";

/** @import { Page } from "../../page/page.js" */

/** @param {Page} page */
export const practiceSummary = ({ site, t }) =>
  createSummary(t, t("share.practice_name", { site: site.title }), location.pathname + location.search, () => ({
    facts: [h("p", {}, t("practice.not_counted"))],
    onward: linkButton(t("practice.another"), newPuzzleAddress(site, new URLSearchParams(location.search))),
  }));
