/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * Makes an element. Text is only ever set as text, never parsed as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  set(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * Sets attributes, and handlers such as `onclick`. False and null remove one, except that ARIA spells false out.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, `${value}`);
  }
}

/**
 * Replaces an element's children, skipping the absent ones.
 * @param {Element} element
 * @param {Child[]} children
 */
export const fill = (element, ...children) =>
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter((child) => child || child === 0)));

/**
 * Like `fill`, but leaves equal children in place, so that a redraw takes no link from under a finger or the focus.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fillIfChanged(element, ...children) {
  const filled = /** @type {Element} */ (element.cloneNode());
  fill(filled, ...children);
  if (!filled.isEqualNode(element)) fill(element, ...filled.childNodes);
}

/**
 * Writes a number, and tells the style sheet its length, so that a long one can shrink to fit.
 * @param {HTMLElement} element
 * @param {number} value
 */
export function showNumber(element, value) {
  element.textContent = `${value}`;
  element.style.setProperty("--digits", `${element.textContent.length}`);
}

/**
 * Finds an element that the page's layout is known to have.
 * @param {string} selector
 */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * Adds a style sheet after the site's own, and so before an owner's, unless it is there already.
 * @param {string} href
 */
export const loadStyles = (href) =>
  new Promise((onload, onerror) => {
    if ([...document.styleSheets].some((sheet) => sheet.href?.endsWith(href))) return onload(undefined);
    find("link[rel=stylesheet]").after(h("link", { rel: "stylesheet", href, onload, onerror }));
  });

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 */
export const button = (label, onclick, kind = "") =>
  h("button", { class: `button ${kind}`, type: "button", onclick }, label);

/**
 * @param {string} label
 * @param {string} href
 */
export const linkButton = (label, href, kind = "") => h("a", { class: `button ${kind}`, href }, label);

/**
 * A small button with an icon.
 * @param {string} label
 * @param {string} path on a 24-unit grid
 * @param {(event: MouseEvent) => unknown} onclick
 */
export function tool(label, path, onclick) {
  const element = h("button", { class: "tool", onclick }, label);
  element.insertAdjacentHTML("afterbegin", `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`);
  return element;
}
