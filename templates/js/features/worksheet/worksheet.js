import { InputError } from "../../core/input.js";
import { keepInAddress } from "../../page/keep-address.js";
import { queryText } from "../../page/practice-link.js";
import { paragraph } from "../../text/messages.js";
import { button, fill, find, set } from "../../ui/dom.js";
import { share } from "../../ui/share.js";
import { statusLine } from "../../ui/status.js";
import { createForm } from "./form.js";
import { answerKey, paginate, questionPage } from "./pages.js";
import { kindOf, readSheet } from "./query.js";

/** @import { Game } from "../../core/schedule.js" */
/** @import { Page } from "../../page/page.js" */

/**
 * @param {Page} page
 * @param {Game} game
 */
export function showWorksheet(page, game) {
  const { site, t } = page;
  const say = statusLine(find("#nc_status"));
  const initialQuery = new URLSearchParams(location.search);
  const form = createForm(page, game, initialQuery, () => update());
  const printButton = find("#nc_print");
  let latestUpdateId = 0;
  /** Settles once the latest sheet is on the page, or has failed. */
  let drawing = Promise.resolve();

  /**
   * Puts any logo in place of the site's title, as the masthead does.
   * @param {string} name starts with that title
   */
  function withLogo(name) {
    const logo = document.querySelector(".brand .logo");
    return logo ? [logo.cloneNode(), name.slice(site.title.length).replace(/^ ·/, "")] : [name];
  }

  /**
   * @param {URLSearchParams} query
   * @param {boolean} withAnswers
   * @param {string | false} note
   */
  async function draw(query, withAnswers, note) {
    const updateId = ++latestUpdateId;
    const sheet = readSheet(page, query, game);
    say(t("worksheet.drawing"));
    const entries = [];
    // One at a time, so that a change to the form does not wait for the whole of the last sheet.
    for (const { heading, load } of sheet.items) {
      const puzzle = await load().catch(() => null);
      if (updateId !== latestUpdateId) return;
      if (puzzle === undefined) throw new InputError("level.table_unmet");
      if (!puzzle)
        return say(
          t("loading.part_failed"),
          "refused",
          button(t("loading.retry"), () => update()),
        );
      entries.push({ heading, puzzle });
    }
    const name = [site.gameTitle, sheet.name].filter(Boolean).join(" · ");
    const pages = paginate(entries).map((onPage) => questionPage(t, withLogo(name), onPage));
    fill(find("#nc_pages"), ...pages, withAnswers && answerKey(t, name, entries));
    say(paragraph(t("worksheet.ready", { count: pages.length }), withAnswers && t("worksheet.key_follows"), note));
  }

  /** @param {string | false} [note] */
  function update(note = false) {
    const { query, withAnswers } = form.read();
    keepInAddress(queryText(query) + (withAnswers ? "&answers" : ""));
    // An earlier sheet must not be printed in place of this one.
    fill(find("#nc_pages"));
    set(printButton, { "aria-disabled": null });
    drawing = draw(query, withAnswers, note).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      set(printButton, { "aria-disabled": true });
      say(t(error.code, error.values), "refused");
    });
  }

  /** The link may be for the class, so it never asks for the answers. */
  function sendLink() {
    const { query, withAnswers } = form.read();
    const note = withAnswers && t("worksheet.key_not_sent");
    // An app that takes the link says nothing back.
    if (note) say(note);
    share(t, new URL(queryText(query), location.href).href, (message, tone) => say(paragraph(message, note), tone));
  }

  printButton.onclick = async () => {
    await drawing;
    if (find("#nc_pages").hasChildNodes()) print();
  };
  find("#nc_send").onclick = sendLink;
  update(kindOf(initialQuery) === "days" && initialQuery.has("level") && t("worksheet.level_ignored"));
}
