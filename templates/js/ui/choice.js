import { h } from "./dom.js";

/**
 * A labelled list to choose from. css/choice.css styles it.
 * @param {string} name
 * @param {string} label
 * @param {string[][]} options each a value and its label
 * @param {string} chosen
 * @param {(value: string) => void} onChoose
 */
export function choice(name, label, options, chosen, onChoose) {
  const id = `nc_${name}`;
  const items = options.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  // Without autocomplete="off", going back would show the choice that led away from this page.
  const list = h("select", { id, autocomplete: "off", onchange: (event) => onChoose(event.target.value) }, ...items);
  return h("p", { class: "choice" }, h("label", { for: id }, label), list);
}

/**
 * A choice among a few, all in view. Only a screen reader is given its label.
 * @param {string} name
 * @param {string} label
 * @param {string[][]} options each a value and its label
 * @param {string} chosen
 * @param {(value: string) => void} onChoose
 */
export function chips(name, label, options, chosen, onChoose) {
  const radio = (/** @type {string} */ value) =>
    h("input", { type: "radio", name, value, checked: value === chosen, onchange: () => onChoose(value) });
  const items = options.map(([value, text]) => h("label", {}, radio(value), text));
  return h("div", { class: "chips", role: "radiogroup", "aria-label": label }, ...items);
}
