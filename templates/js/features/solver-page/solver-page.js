// The solver page's events. Each changes the state, and view.js draws it.

import { randomTarget } from "../../core/deal.js";
import { InputError } from "../../core/input.js";
import { CLASSIC } from "../../core/levels.js";
import { queryText } from "../../page/practice-link.js";
import { randomBelow } from "../../solver/random.js";
import { find } from "../../ui/dom.js";
import { drawKeypad } from "../../ui/keypad.js";
import { holdPageHeight } from "../../ui/map.js";
import { share } from "../../ui/share.js";
import { checkWorking } from "./checker.js";
import { keepDraft } from "./draft.js";
import { field, fillForm, readForm, revealRules } from "./form.js";
import { readQuery, readSignRules } from "./query.js";
import { randomRack } from "./random-rack.js";
import { createSearches } from "./searches.js";
import { mapFor, UNANSWERED } from "./state.js";
import { createView } from "./view.js";

/** @import { Rules } from "../../core/levels.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { State, Update } from "./state.js" */

/**
 * Copies an address into the form, and reads its query.
 * @param {URLSearchParams} address
 * @returns {Pick<State, "query" | "mistake">}
 */
function loadAddress(address) {
  // First without the signs, so that the rest stays in the form even if they cannot be read.
  fillForm(address);
  if (!address.has("tiles") && !address.has("target")) return {};
  try {
    fillForm(address, readSignRules(address));
    return { query: readQuery(address) };
  } catch (error) {
    if (error instanceof InputError) return { mistake: error };
    throw error;
  }
}

/**
 * @param {Page} page
 * @param {Rules} siteRules
 */
export function showSolver(page, siteRules) {
  const { site, t, storage } = page;
  /** @type {State} */
  const state = {};
  const working = /** @type {HTMLTextAreaElement} */ (find("#nc_working"));
  const draft = keepDraft(find(".solver"), storage.draft("solver"));
  const render = createView(page, siteRules, {
    onChoose: chooseTarget,
    onColourByDifficulty(colourByDifficulty) {
      update({ colourByDifficulty });
    },
    onShare: () => share(t, location.href, (shareNote) => update({ shareNote })),
  });
  const searches = createSearches(site.worker, state, update, () => {
    // The answer has grown since the page was scrolled to it.
    if (scrollY === state.scrolledTo && !state.isFromMap) scrollToAnswer();
  });

  /** @type {Update} */
  function update(changes) {
    render(Object.assign(state, changes));
  }

  function answerAddress(isFromMap = false) {
    state.search?.stop();
    holdPageHeight();
    const { query, mistake } = loadAddress(new URLSearchParams(location.search));
    const isSolving = !!query && query.target !== null;
    update({
      ...UNANSWERED,
      address: location.search,
      query,
      mistake,
      isFromMap,
      isSolving,
      map: mapFor(state, query),
    });
    if (query) searches.solve(query);
    draft.save();
  }

  /** @param {string} address a query string */
  function navigate(address, isFromMap = false) {
    if (address !== location.search) history.pushState(null, "", location.pathname + address);
    answerAddress(isFromMap);
  }

  function formAsAddress() {
    const query = readForm();
    query.set("tiles", query.get("tiles") ?? "");
    return queryText(query);
  }

  function scrollToAnswer() {
    find("#nc_result").scrollIntoView({ block: "nearest" });
    update({ scrolledTo: scrollY });
  }

  function submit() {
    navigate(formAsAddress());
    scrollToAnswer();
  }

  /** @param {number} target */
  function chooseTarget(target) {
    field("target").value = `${target}`;
    navigate(formAsAddress(), true);
    if (state.map) return;
    // The tiles or the rules were edited, so the map has gone, and the focus would go with it.
    find("#nc_solve").focus({ preventScroll: true });
    scrollToAnswer();
  }

  /** Only a new address unfolds the rules. If a button did, it would move itself. */
  function followAddress() {
    revealRules(new URLSearchParams(location.search));
    answerAddress();
  }

  drawKeypad(t, find("#nc_keypad"), field("tiles"), CLASSIC);
  find("#nc_query").onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  find("#nc_random").onclick = () => {
    field("tiles").value = randomRack(randomBelow, field("must-use").value).join(" ");
    field("target").value = `${randomTarget(randomBelow)}`;
    submit();
  };
  find("#nc_clear").onclick = () => {
    working.value = "";
    navigate("");
  };
  find("#nc_stop").onclick = () => {
    // The page must not scroll from under a second tap.
    update({ scrolledTo: undefined });
    state.search?.stop();
  };
  find("#nc_check").onclick = () => {
    update({ verdict: checkWorking(t, working.value, readForm()) });
    find("#nc_verdict").scrollIntoView({ block: "nearest" });
  };
  // A verdict is about the working and the form as they were.
  find(".solver").oninput = () => update({ verdict: undefined });
  addEventListener("popstate", () => location.search === state.address || followAddress());

  followAddress();
  draft.restore();
  // On a phone the form fills the screen, and a link is followed for its answer.
  if (location.search) scrollToAnswer();
}
