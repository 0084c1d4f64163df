import "./every-page.js";
import { dealRack, randomTarget } from "../rules/stacks.js";
import { InputError } from "../rules/tiles.js";
import { readQuery, readSigns } from "../solver/query.js";
import { fill, find } from "../ui/dom.js";
import { answerText, answerView, equation } from "../ui/solver-answer.js";
import { drawKeypad, field, fillForm, readForm } from "../ui/solver-form.js";
import { createMap, MAP_FROM, MAP_TO } from "../ui/solver-map.js";
import { below } from "./chance.js";
import { startLongSearch } from "./long-search.js";

/** @import { Say } from "../ui/caption.js" */
/** @import { Query } from "../solver/query.js" */

const stopButton = find("#nc_stop");
const map = createMap((target) => {
  fillForm(new URLSearchParams(location.search), readSigns(new URLSearchParams(location.search).get("ops")));
  field("target").value = `${target}`;
  go(queryText(), true);
});

/** @type {ReturnType<typeof startLongSearch> | undefined} */
let running;
/** The tiles and rules that the map shows, so that a new target need not redraw it. */
let mapped = "";
let answered = "";

/** @type {Say} */
function say(message, tone = "shown") {
  find("#nc_status").className = tone;
  fill(find("#nc_status"), message);
}

/** @param {NonNullable<typeof running>} search @param {Query} query */
async function answer(search, { problem, target, all, timeout, notes }) {
  if (target === null) return say([...notes, "Give a target, or see the map below."].join(" "));
  say("Searching…");
  const found = await search.run("solve", [problem, target, all, timeout], (best) => {
    if (running === search) fill(find("#nc_answer"), ...answerView(best));
  });
  if (running !== search) return;
  say([search.isStopped && "Stopped.", found && answerText(found, target), ...notes].filter(Boolean).join(" "));
  fill(find("#nc_answer"), ...(found ? answerView(found) : []));
  return found;
}

/** @param {NonNullable<typeof running>} search @param {Query} query */
async function drawMap(search, { problem, timeout }) {
  const input = /** @type {const} */ ([problem, MAP_FROM, MAP_TO, timeout]);
  const results = await search.run("results", [...input], (soFar) => map.show(soFar, true));
  if (!results || running !== search) return;
  map.show(results);
  if (!search.isStopped) mapped = JSON.stringify(problem);
}

/** Answers the query in the address. */
async function run(isFromMap = false) {
  answered = location.search;
  map.showChosen("");
  const address = new URLSearchParams(location.search);
  running?.stop();
  const search = startLongSearch();
  running = search;
  fill(find("#nc_answer"));
  try {
    // First without the signs, so that the rest stays in the form even if they cannot be read.
    fillForm(address);
    if (!address.has("tiles") && !address.has("target")) {
      map.element.hidden = true;
      mapped = "";
      return say("Type or tap some tiles, or try Random.");
    }
    fillForm(address, readSigns(address.get("ops")));
    const query = readQuery(address);
    const isMapped = mapped === JSON.stringify(query.problem);
    map.element.hidden = !isMapped;
    map.mark(query.target);
    if (!isMapped) mapped = "";
    stopButton.hidden = false;
    const found = await answer(search, query);
    if (isFromMap && found?.solutions.length) {
      map.showChosen((found.exact ? "" : "Closest: ") + equation(found.solutions[0]));
    }
    if (!isMapped) await drawMap(search, query);
  } catch (error) {
    map.element.hidden = true;
    say(error instanceof InputError ? error.message : "The search did not run. Check your connection.", "refused");
  } finally {
    search.stop();
    if (running === search) {
      if (document.activeElement === stopButton) find("#nc_solve").focus();
      stopButton.hidden = true;
    }
  }
}

/** @param {string} search */
function go(search, isFromMap = false) {
  if (search !== location.search) history.pushState(null, "", location.pathname + search);
  run(isFromMap);
}

function queryText() {
  const query = readForm();
  query.set("tiles", query.get("tiles") ?? "");
  return `?${`${query}`.replaceAll("%2C", ",")}`;
}

function submit() {
  go(queryText());
  find("#nc_result").scrollIntoView({ block: "nearest" });
}

drawKeypad();
find("#nc_query").onsubmit = (event) => {
  event.preventDefault();
  submit();
};
find("#nc_random").onclick = () => {
  field("tiles").value = dealRack(below).join(" ");
  field("target").value = `${randomTarget(below)}`;
  submit();
};
find("#nc_clear").onclick = () => go("");
stopButton.onclick = () => running?.stop();
addEventListener("popstate", () => location.search === answered || run());
run();
// On a phone the form fills the screen, and a link is followed for its answer.
if (location.search) find("#nc_result").scrollIntoView({ block: "nearest" });
