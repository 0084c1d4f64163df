import { plainWord, shortage } from "../../rules/match/judging.js";
import { currentRound, onTurn, withTurn } from "../../rules/match/match.js";
import { deal } from "../../rules/random.js";
import { button, fill, h, set } from "../dom.js";

/** @import { Match } from "../../rules/match/match.js" */
/** @import { Screen, Table } from "./screen.js" */

/** A turn at the letters or the conundrum. @param {Match} match @param {Table} table @returns {Screen} */
export function wordTurnScreen(match, { change, say, below }) {
  const { kind, letters } = currentRound(match);
  const submit = () => change((now) => withTurn(now, { state: "done" }));
  let warning = "";

  /** Warns at once of a slip of the finger, which would cost the round. @param {string} word */
  function write(word) {
    const lack = shortage(plainWord(word), letters);
    if (lack !== warning) say(lack, lack ? "refused" : "unseen");
    warning = lack;
    change((now) => withTurn(now, { word }));
  }

  /** @type {HTMLInputElement} */
  const box = h("input", {
    maxlength: 30,
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "done",
    oninput: () => write(box.value),
    // An Enter left over from choosing the letters must not throw the round away.
    onkeydown(event) {
      if (event.key !== "Enter" || event.isComposing || !box.value.trim()) return;
      event.preventDefault();
      submit();
    },
  });

  /** The tiles that spell the word, in its order, with a gap for a letter that has none. @type {(HTMLElement | undefined)[]} */
  let used = [];
  const tiles = [...letters].map((letter) =>
    h("button", { onclick: (event) => tap(event.currentTarget) }, letter.toUpperCase()),
  );
  const group = h("div", { class: "tray", role: "group", "aria-label": "Letters" }, ...tiles);

  /** Adds a tile's letter to the word, or takes it back out. @param {HTMLElement} tile */
  function tap(tile) {
    const word = [...plainWord(box.value)];
    const at = used.indexOf(tile);
    used = at < 0 ? [...used, tile] : used.toSpliced(at, 1);
    const next = (at < 0 ? [...word, tile.textContent] : word.toSpliced(at, 1)).join("").toUpperCase();
    write(next);
    if (!warning) say([...next].join(" "));
  }

  function shuffle() {
    fill(group, ...deal(tiles.length, tiles, below));
    say([...(group.textContent ?? "")].join(" "));
  }

  return {
    title: kind === "conundrum" ? "Find the nine-letter word" : "Make your longest word",
    note: kind === "conundrum" ? "You have one guess." : "Tap the letters, or type.",
    body: [
      group,
      h("div", { class: "fields word" }, h("label", {}, "Your word", box)),
      h(
        "p",
        { class: "pair" },
        h("button", { class: "button", onclick: shuffle }, "Shuffle"),
        button("Clear", () => write("")),
        button("Submit", submit, "filled"),
      ),
    ],
    // On a phone the keyboard would cover the letters.
    focus: matchMedia("(pointer: coarse)").matches ? undefined : () => box.focus({ preventScroll: true }),

    update(now) {
      const { word } = currentRound(now).turns[onTurn(now)];
      if (box.value !== word) box.value = word;
      // Of two equal letters, the one that was tapped stays the one that is used.
      const free = [...new Set([...used, ...tiles])];
      used = [...plainWord(word).toUpperCase()].map((letter) => {
        const at = free.findIndex((tile) => tile?.textContent === letter);
        return at < 0 ? undefined : free.splice(at, 1)[0];
      });
      for (const tile of tiles) set(tile, { "aria-pressed": used.includes(tile) });
    },
  };
}
