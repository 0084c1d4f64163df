import { InputError } from "../../core/input.js";
import { LEVELS } from "../../core/levels.js";
import { puzzleId } from "../../core/record.js";
import { rulesOf } from "../../core/score.js";
import { isSamePlay } from "../../core/series.js";
import { pageAddress } from "../../page/addresses.js";
import { dateForLink, levelChoice, levelsOf, readRules, siteRulesIn, tableChoice } from "../../page/level-choice.js";
import {
  choicesIn,
  newPuzzleAddress,
  puzzleQuery,
  queryText,
  readPracticeQuery,
  readTitle,
  setsPuzzle,
} from "../../page/practice-link.js";
import { playOnPage } from "../../player/on-page.js";
import { showClosed, whenLoaded } from "../../player/placeholder.js";
import { saveNotes } from "../../store/practice-notes.js";
import { forgetOldPractice } from "../../store/records.js";
import { fill, find, h, linkButton } from "../../ui/dom.js";
import { share } from "../../ui/share.js";
import { offerFreshStart } from "./afresh.js";
import { startClock } from "./clock.js";
import { optionChoices, readOptions } from "./options.js";
import { whereLeftOff } from "./resume.js";

/** @import { PlayRecord, Puzzle } from "../../core/record.js" */
/** @import { Rules } from "../../core/levels.js" */
/** @import { Game } from "../../core/schedule.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { Level } from "../../page/level-choice.js" */

/** @param {{targets: {value: number}[]}} puzzle */
const valuesOf = ({ targets }) => targets.map(({ value }) => value);

/**
 * A record holds only the signs and the scoring, which two levels may share. Its steps tell those apart.
 * @param {PlayRecord} record
 * @param {Rules} siteRules
 */
function levelOf(record, siteRules) {
  const alike = levelsOf(siteRules).filter(({ rules }) => isSamePlay(rules, rulesOf(record)));
  return alike.find(({ rules }) => `${rules.steps}` === `${record.targets.map(({ steps }) => steps)}`) ?? alike[0];
}

/**
 * Chooses the puzzle that the link sets, or else the one left unfinished, or else a random one.
 * @param {Page} page
 * @param {Game} game
 * @param {URLSearchParams} query
 * @param {PlayRecord} [unfinished]
 * @returns {{level: Level, load: () => Promise<Puzzle | undefined>}}
 * @throws {InputError}
 */
function choosePuzzle({ search }, game, query, unfinished) {
  const level = readRules(query, game);
  if (setsPuzzle(query)) {
    const { rack, targets } = readPracticeQuery(query);
    return { level, load: () => search("chosen", rack, targets, level.rules) };
  }
  const itsLevel = unfinished && levelOf(unfinished, siteRulesIn(query, game));
  if (itsLevel) {
    return { level: itsLevel, load: () => search("chosen", unfinished.rack, valuesOf(unfinished), itsLevel.rules) };
  }
  return { level, load: () => search("practice", `${Math.random()}`, level.rules, readOptions(query, level.rules)) };
}

/**
 * @param {Page} page
 * @param {Game} game
 */
export function showPractice(page, game) {
  const { site, t } = page;
  const root = find("#nc_game");
  const asked = new URLSearchParams(location.search);
  const isBare = !setsPuzzle(asked) && !asked.has("new") && !choicesIn(asked).size;
  const { query, unfinished } = isBare ? whereLeftOff(page.storage) : { query: asked };
  if (site.games.length > 1) find("h1").append(` · ${site.games.find(({ name }) => name === site.game)?.label}`);
  if (!setsPuzzle(query) && !query.get("date")) query.set("date", dateForLink(game, page.now().on));
  const siteRules = siteRulesIn(query, game);
  // A page that is reloaded, or gone back to, still has the state that play() gave it.
  const isFromLink = !history.state && !unfinished && setsPuzzle(query);
  const choices = choicesIn(query);
  const title = (setsPuzzle(query) && readTitle(query)) || undefined;
  if (title) root.before(h("h2", { class: "own" }, title));

  /**
   * The clock is for the puzzle that is open. Any other choice brings a new one.
   * @param {string} name
   * @param {string} value
   */
  function choose(name, value) {
    const chosen = new URLSearchParams(Object.fromEntries([...new URLSearchParams(location.search), ...choices]));
    chosen.set(name, value);
    if (name !== "clock") return location.assign(newPuzzleAddress(site, chosen));
    history.replaceState(history.state, "", queryText(chosen));
    location.reload();
  }

  /** @param {Level} level */
  function offerChoices({ name, rules }) {
    choices.set("level", name);
    if (name) choices.delete("date");
    const link = find("#nc_new");
    link.setAttribute("href", newPuzzleAddress(site, choices));
    link.before(levelChoice(t, siteRules, name, (chosen) => choose("level", chosen)));
    const tables = tableChoice(t, name ? LEVELS[name] : siteRules, rules.table, (table) => choose("table", table));
    fill(find("#nc_wishes"), tables, ...optionChoices(t, query, rules, choose));
    find("#nc_timer").hidden = !readOptions(query, rules).seconds;
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Level} level
   */
  function play(puzzle, level) {
    const address = [
      puzzleQuery(puzzle.rack, valuesOf(puzzle), ""),
      `${choicesIn(choices)}`,
      title && `${new URLSearchParams({ title })}`,
    ]
      .filter(Boolean)
      .join("&");
    history.replaceState({ wasOpened: true }, "", pageAddress(site, "practice", address));
    saveNotes(page.storage, puzzleId(puzzle), { query: address });
    forgetOldPractice(page.storage);
    const player = playOnPage(
      page,
      root,
      { ...puzzle, title },
      {
        name: t("share.practice_name", { site: site.gameTitle }),
        address: location.pathname + location.search,
        details: () => ({
          facts: [h("p", {}, t("practice.not_counted"))],
          links: linkButton(t("practice.another"), newPuzzleAddress(site, choices)),
        }),
      },
    );
    const { seconds } = readOptions(query, level.rules);
    if (seconds) fill(find("#nc_timer"), startClock(page, player, seconds));
    offerFreshStart(page, puzzle, isFromLink);
    find("#nc_send").onclick = () => share(t, location.href, player.caption.sayInView);
  }

  try {
    const { level, load } = choosePuzzle(page, game, query, unfinished);
    offerChoices(level);
    whenLoaded(t, root, load, (puzzle) =>
      puzzle ? play(puzzle, level) : showClosed(root, t("level.table"), t("level.table_unmet")),
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The way out must not repeat the mistake.
    for (const name of ["date", "table"]) choices.delete(name);
    offerChoices(levelsOf(siteRules)[0]);
    const wayOut = linkButton(t("practice.random"), newPuzzleAddress(site, choices), "filled");
    showClosed(root, t("practice.bad_link"), t(error.code, error.values), wayOut);
  }
}
