import { deal, randomBelow } from "../../../solver/random.js";
import { paragraph } from "../../../text/messages.js";
import { button, fill, h, set } from "../../../ui/dom.js";
import { normalizeWord, SHORTEST_WORD } from "../judging.js";
import { currentRound, currentTurn, isChosenByHuman, LETTER_COUNT, withTurn } from "../state.js";
import { computersChoiceText, missingLetterText } from "../wording.js";
import { turnDraft } from "./screen.js";

/** @import { Match } from "../state.js" */
/** @import { Screen, Services } from "./screen.js" */

/**
 * A turn at the letters or the conundrum.
 * @param {Match} match
 * @param {Services} services
 * @returns {Screen}
 */
export function wordTurnScreen(match, { t, change, say, sayInView, storage }) {
  const draft = turnDraft(storage, match);
  const { kind, letters } = currentRound(match);
  /**
   * The draft holds both lists as indexes into the letters.
   * @type {{order: number[], used: number[], doubted?: string} | undefined}
   */
  const saved = draft.load("letters");
  /** A word that was submitted though it is too short. Submitting it again confirms it. */
  let warnedWord = saved?.doubted;
  let warning = "";

  const setWord = (/** @type {string} */ word) => change((latest) => withTurn(latest, { word }));

  /** @param {string} word */
  function tooShortText(word) {
    const minimum = kind === "conundrum" ? LETTER_COUNT : SHORTEST_WORD;
    if (word.length >= minimum) return "";
    return word ? t("match_turn.too_short", { count: minimum }) : t("match_turn.no_word");
  }

  /**
   * Warns of what would cost the round: of a missing letter at once, and of a short word when it is submitted.
   * @param {string} word
   */
  function showWarning(word) {
    if (word !== warnedWord) warnedWord = undefined;
    const text = warnedWord === undefined ? missingLetterText(t, word, letters) : tooShortText(word);
    if (text !== warning) say(text, text ? "refused" : "unseen");
    warning = text;
  }

  function submit() {
    const word = normalizeWord(input.value);
    if (word === warnedWord || !tooShortText(word)) return change((latest) => withTurn(latest, { state: "done" }));
    warnedWord = word;
    warning = tooShortText(word);
    sayInView(warning, "refused");
    saveDraft();
  }

  /** @type {HTMLInputElement} */
  const input = h("input", {
    maxlength: 30,
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "done",
    oninput: () => setWord(input.value),
    // An Enter left over from choosing the letters must not throw the round away.
    onkeydown(event) {
      if (event.key !== "Enter" || event.isComposing || !input.value.trim()) return;
      event.preventDefault();
      if (!event.repeat) submit();
    },
  });

  /** @type {HTMLElement[]} */
  const tiles = [...letters].map((letter) =>
    h("button", { onclick: (event) => tap(event.currentTarget) }, letter.toUpperCase()),
  );
  /** The tiles as they are laid out. */
  let order = saved?.order.map((index) => tiles[index]) ?? tiles;
  /**
   * The tiles that spell the word, in its order, with a gap for a letter that has none.
   * @type {(HTMLElement | undefined)[]}
   */
  let used = saved?.used.map((index) => tiles[index]) ?? [];
  const group = h(
    "div",
    { class: "tray", role: "group", "aria-label": t("match.letters"), translate: "no", "data-quick": true },
    ...order,
  );

  const indexOf = (/** @type {HTMLElement | undefined} */ tile) => (tile ? tiles.indexOf(tile) : -1);
  const saveDraft = () =>
    draft.save("letters", { order: order.map(indexOf), used: used.map(indexOf), doubted: warnedWord });

  /**
   * Adds a tile's letter to the word, or takes it back out.
   * @param {HTMLElement} tile
   */
  function tap(tile) {
    const word = [...normalizeWord(input.value)];
    const at = used.indexOf(tile);
    used = at < 0 ? [...used, tile] : used.toSpliced(at, 1);
    const next = (at < 0 ? [...word, tile.textContent] : word.toSpliced(at, 1)).join("").toUpperCase();
    setWord(next);
    if (!warning) say([...next].join(" "));
  }

  function shuffle() {
    order = deal(tiles.length, tiles, randomBelow);
    fill(group, ...order);
    saveDraft();
    say([...(group.textContent ?? "")].join(" "));
  }

  return {
    title: t(kind === "conundrum" ? "match_turn.conundrum_title" : "match_turn.letters_title"),
    note: paragraph(
      computersChoiceText(t, match),
      t(kind === "conundrum" ? "match_turn.conundrum_note" : "match_turn.letters_note"),
    ),
    isNewlyDealt: !isChosenByHuman(match),
    body: [
      group,
      h("div", { class: "fields word" }, h("label", {}, t("match_turn.word"), input)),
      h(
        "p",
        { class: "pair" },
        h("button", { class: "button", onclick: shuffle, "data-quick": true }, t("match_turn.shuffle")),
        button(t("match_turn.clear"), () => setWord("")),
        button(t("match_turn.submit"), submit, "filled"),
      ),
    ],
    // On a phone the keyboard would cover the letters.
    focus: matchMedia("(pointer: coarse)").matches ? undefined : input,

    render(latest) {
      const { word } = currentTurn(latest);
      if (input.value !== word) input.value = word;
      // Of two equal letters, the one that was tapped stays the one that is used.
      const free = [...new Set([...used, ...tiles])];
      used = [...normalizeWord(word).toUpperCase()].map((letter) => {
        const at = free.findIndex((tile) => tile?.textContent === letter);
        return at < 0 ? undefined : free.splice(at, 1)[0];
      });
      for (const tile of tiles) set(tile, { "aria-pressed": used.includes(tile) });
      showWarning(normalizeWord(word));
      saveDraft();
    },
  };
}
