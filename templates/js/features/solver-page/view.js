// Draws the solver page from its state.

import { fill, find, h, set } from "../../ui/dom.js";
import { createMap } from "../../ui/map.js";
import { answerView, progressView, shortAnswer } from "./answer.js";
import { problemLinks } from "./links.js";
import { MAP_FROM, MAP_TO } from "./state.js";
import { mapText, statusText } from "./wording.js";

/** @import { Rules } from "../../core/levels.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { State } from "./state.js" */

/**
 * @param {Page} page
 * @param {Rules} siteRules
 * @param {object} events
 * @param {(target: number) => void} events.onChoose
 * @param {(isTicked: boolean) => void} events.onColourByDifficulty
 * @param {() => void} events.onShare
 * @returns {(state: State) => void} render
 */
export function createView(page, siteRules, { onChoose, onColourByDifficulty, onShare }) {
  const { t } = page;
  const shareButton = h("button", { class: "plain", onclick: onShare }, t("practice.send"));
  const shareStatus = h("span", { "aria-live": "polite" });
  const tickBox = h("input", { type: "checkbox", onchange: (event) => onColourByDifficulty(event.target.checked) });
  const colourChoice = h("p", { class: "ticks" }, h("label", {}, tickBox, t("solver_map.by_difficulty")));
  const mapView = createMap(t, find("#nc_map"), [MAP_FROM, MAP_TO], onChoose, colourChoice);

  /** @param {State} state */
  function drawQuery({ query }) {
    fill(find("#nc_onward"), ...(query ? [...problemLinks(page, siteRules, query), shareButton, shareStatus] : []));
    mapView.mark(query?.target ?? null);
  }

  /** @param {State} state */
  function drawStatus(state) {
    const { findings, notes } = statusText(t, state);
    const lines = [...findings.map((text) => h("span", {}, text)), ...notes.map((text) => h("small", {}, text))];
    find("#nc_status").classList.toggle("refused", !!state.mistake || (state.hasFailed && !state.answer));
    // The spaces keep the sentences apart when they are read aloud.
    fill(find("#nc_status"), ...lines.flatMap((line) => [line, " "]));
  }

  /** @param {State} state */
  function drawAnswer({ answer, bestSoFar }) {
    fill(find("#nc_answer"), ...(answer ? answerView(t, answer) : bestSoFar ? progressView(t, bestSoFar) : []));
  }

  /** @param {State} state */
  function drawMap({ query, map, colourByDifficulty }) {
    mapView.element.hidden = !map;
    if (!query || !map) return;
    const text = mapText(t, map.survey, MAP_TO - MAP_FROM + 1, query, map.isSearching);
    mapView.show(map.survey, text, colourByDifficulty ? map.survey.difficulties : undefined);
  }

  /** @param {State} state */
  function drawVerdict({ verdict }) {
    find("#nc_verdict").className = `status ${verdict?.tone ?? ""}`;
    fill(find("#nc_verdict"), verdict?.text);
  }

  // Redrawing would fold the reader's open solutions, move the focus, and make a screen reader repeat itself.
  const parts = [
    whenChanged(["query"], drawQuery),
    whenChanged(["query", "mistake", "hasFailed", "isSolving", "answer"], drawStatus),
    whenChanged(["answer", "bestSoFar"], drawAnswer),
    whenChanged(["query", "map", "colourByDifficulty"], drawMap),
    whenChanged(["verdict"], drawVerdict),
    whenChanged(["shareNote"], ({ shareNote }) => fill(shareStatus, shareNote)),
  ];

  return function render(state) {
    for (const draw of parts) draw(state);
    set(find("#nc_stop"), { "aria-disabled": !state.search });
    colourChoice.hidden = !state.map?.survey.difficulties;
    const chosen = state.isFromMap && shortAnswer(t, state.answer);
    mapView.showChosen(chosen || (state.hasFailed ? t("solver.failed") : ""));
  };
}

/**
 * Draws a part of the page at first, and then only when one of the fields that it shows has changed.
 * @param {(keyof State)[]} fields
 * @param {(state: State) => void} draw
 * @returns {(state: State) => void}
 */
function whenChanged(fields, draw) {
  /** @type {State | undefined} */
  let drawn;
  return (state) => {
    if (fields.some((field) => !drawn || drawn[field] !== state[field])) draw(state);
    drawn = { ...state };
  };
}
