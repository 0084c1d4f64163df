import { InputError } from "../../core/input.js";
import { CLASSIC } from "../../core/levels.js";
import { dealRack, randomTarget } from "../../core/stacks.js";
import { startLongSearch } from "../../page/long-search.js";
import { queryText } from "../../page/practice-link.js";
import { byChance } from "../../solver/random.js";
import { fill, find, h, set } from "../../ui/dom.js";
import { drawKeypad } from "../../ui/keypad.js";
import { createMap, holdPageHeight } from "../../ui/map.js";
import { answerView, progressView, shortAnswer } from "./answer.js";
import { mountChecker } from "./checker.js";
import { createDifficultyChoice } from "./difficulty-choice.js";
import { field, fillForm, readForm, revealRules } from "./form.js";
import { onwardLinks } from "./onward.js";
import { readQuery, readSignRules } from "./query.js";
import { keepTyping } from "./typing.js";
import { answerText, mapText } from "./wording.js";

/** @import { Series } from "../../core/series.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { Query } from "./query.js" */
/** @import { Survey } from "../../solver/survey.js" */
/** @typedef {ReturnType<typeof startLongSearch>} LongSearch */

const MAP_FROM = 100;
const MAP_TO = 999;

/**
 * @param {string[]} findings
 * @param {string[]} notes
 * @param {"shown" | "refused"} tone
 */
function say(findings, notes = [], tone = "shown") {
  const lines = [...findings.map((text) => h("span", {}, text)), ...notes.map((text) => h("small", {}, text))];
  find("#nc_status").className = tone;
  // The spaces keep the sentences apart when they are read aloud.
  fill(find("#nc_status"), ...lines.flatMap((line) => [line, " "]));
}

/**
 * @param {Page} page
 * @param {Series} series
 */
export function showSolver(page, series) {
  const { site, t, storage } = page;
  const stopButton = find("#nc_stop");
  const checker = mountChecker(t);
  const typing = keepTyping(find(".solver"), storage.draft("solver"));
  let redrawMap = () => {};
  const difficultyChoice = createDifficultyChoice(t, site.worker, [MAP_FROM, MAP_TO], () => redrawMap());
  const map = createMap(t, find("#nc_map"), [MAP_FROM, MAP_TO], solveChosen, difficultyChoice.element);

  /** @param {number} target */
  function solveChosen(target) {
    field("target").value = `${target}`;
    go(formAsQuery(), true);
    if (!map.element.hidden) return;
    // The tiles or the rules were edited, so the map has gone, and the focus would go with it.
    find("#nc_solve").focus({ preventScroll: true });
    scrollToAnswer();
  }

  /** @type {LongSearch | undefined} */
  let running;
  /**
   * What the map shows, so that a new target need not redraw it. It is still searching if a new query cut in.
   * @type {{query: Query, survey: Survey, isSearching: boolean} | undefined}
   */
  let mapped;
  let answered = "";
  /** Where the page last scrolled itself to. If it is elsewhere, the reader has taken over. */
  let scrolledTo = -1;

  /**
   * @param {LongSearch} search
   * @param {Query} query
   */
  async function answer(search, query) {
    const { problem, target, all, timeout } = query;
    const tileNotes = query.hasNegativeTile ? [t("solver.negative_tile")] : [];
    if (target === null) return void say([t("solver.no_target")], tileNotes);
    say([t("solver.searching")]);
    const found = await search.run("solve", [problem, target, all, timeout], (soFar) =>
      fill(find("#nc_answer"), ...progressView(t, soFar)),
    );
    if (running !== search) return;
    if (!found) return void say([t("solver.stopped")], tileNotes);
    const { findings, notes } = answerText(t, found, query);
    say(findings, [...notes, ...tileNotes]);
    fill(find("#nc_answer"), ...answerView(t, found));
    return found;
  }

  /**
   * Whether another search could add to the map.
   * @param {Query} query
   * @param {boolean} isFromMap
   */
  function needsMapping(query, isFromMap) {
    if (!mapped || mapped.isSearching) return true;
    const { whyUnproven } = mapped.survey;
    // Choosing from a map that was stopped leaves it as it is.
    if (whyUnproven === "unfinished") return !isFromMap;
    return whyUnproven === "time" && query.timeout > mapped.query.timeout;
  }

  /**
   * @param {Survey} survey
   * @param {Query} query
   * @param {boolean} isSearching
   */
  function showMap(survey, query, isSearching) {
    const text = mapText(t, survey, MAP_TO - MAP_FROM + 1, query, isSearching);
    redrawMap = () => map.show(survey, text, difficultyChoice.difficultiesFor(query.problem));
    redrawMap();
  }

  /**
   * @param {LongSearch} search
   * @param {Query} query
   */
  async function drawMap(search, query) {
    /**
     * @param {Survey} latest
     * @param {boolean} isSearching
     */
    function show(latest, isSearching) {
      // A second search starts from nothing, and the values of the first stay on show.
      const fewest = new Map([...(mapped?.survey.fewest ?? []), ...latest.fewest]);
      mapped = { query, survey: { ...latest, fewest }, isSearching };
      showMap(mapped.survey, query, isSearching);
    }
    const survey = await search.run("results", [query.problem, MAP_FROM, MAP_TO, query.timeout], (soFar) =>
      show(soFar, true),
    );
    if (running !== search) return;
    if (survey) show(survey, false);
    else if (mapped) show({ ...mapped.survey, whyUnproven: "unfinished" }, false);
  }

  function dropMap() {
    mapped = undefined;
    difficultyChoice.drop();
    map.element.hidden = true;
  }

  /** Answers the query in the address. */
  async function run(isFromMap = false) {
    answered = location.search;
    const address = new URLSearchParams(location.search);
    running?.stop();
    const search = startLongSearch(site.worker);
    running = search;
    holdPageHeight();
    map.showChosen("");
    checker.forget();
    fill(find("#nc_answer"));
    fill(find("#nc_onward"));
    try {
      // First without the signs, so that the rest stays in the form even if they cannot be read.
      fillForm(address);
      if (!address.has("tiles") && !address.has("target")) {
        dropMap();
        return say([t("solver.start")]);
      }
      fillForm(address, readSignRules(address));
      const query = readQuery(address);
      if (JSON.stringify(mapped?.query.problem) !== JSON.stringify(query.problem)) dropMap();
      // The same problem may be asked for in other words, such as "every tile" for "exactly 5 steps".
      if (mapped) showMap(mapped.survey, query, mapped.isSearching);
      map.mark(query.target);
      fill(find("#nc_onward"), ...onwardLinks(page, series, query));
      set(stopButton, { "aria-disabled": false });
      const found = await answer(search, query);
      if (running !== search) return;
      // The answer has grown since the page was scrolled to it.
      if (scrollY === scrolledTo && !isFromMap) scrollToAnswer();
      if (isFromMap) map.showChosen(shortAnswer(t, found));
      if (needsMapping(query, isFromMap)) await drawMap(search, query);
    } catch (error) {
      if (running !== search) return;
      const isRefused = error instanceof InputError;
      const message = isRefused ? t(error.code, error.blanks) : t("solver.failed");
      say([message], [], "refused");
      if (isRefused) dropMap();
      else map.showChosen(message);
    } finally {
      search.stop();
      if (running === search) set(stopButton, { "aria-disabled": true });
    }
  }

  /** @param {string} search */
  function go(search, isFromMap = false) {
    if (search !== location.search) history.pushState(null, "", location.pathname + search);
    run(isFromMap);
    typing.save();
  }

  function formAsQuery() {
    const query = readForm();
    query.set("tiles", query.get("tiles") ?? "");
    return queryText(query);
  }

  function scrollToAnswer() {
    find("#nc_result").scrollIntoView({ block: "nearest" });
    scrolledTo = scrollY;
  }

  function submit() {
    go(formAsQuery());
    scrollToAnswer();
  }

  /** Only a new address unfolds the rules. If a button did, it would move itself. */
  function followAddress() {
    revealRules(new URLSearchParams(location.search));
    run();
    typing.save();
  }

  drawKeypad(t, find("#nc_keypad"), field("tiles"), CLASSIC);
  find("#nc_query").onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  find("#nc_random").onclick = () => {
    field("tiles").value = dealRack(byChance).join(" ");
    field("target").value = `${randomTarget(byChance)}`;
    submit();
  };
  find("#nc_clear").onclick = () => go("");
  stopButton.onclick = () => {
    // The page must not scroll from under a second tap.
    scrolledTo = -1;
    running?.stop();
  };
  addEventListener("popstate", () => location.search === answered || followAddress());
  followAddress();
  typing.restore();
  // On a phone the form fills the screen, and a link is followed for its answer.
  if (location.search) scrollToAnswer();
}
