// Brief responses to play. None runs for a player who has asked for less motion.

import { h } from "./dom.js";

const allowsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * @param {Element} element
 * @param {PropertyIndexedKeyframes} frames
 * @param {number} duration
 */
function animate(element, frames, duration, delay = 0) {
  if (allowsMotion()) return element.animate(frames, { duration, delay, easing: "ease-out", fill: "backwards" });
}

/** @param {Element} element */
export const pop = (element) => animate(element, { scale: [0.8, 1.06, 1] }, 220);

/** @param {Element} element */
export const shake = (element) => animate(element, { translate: [0, "-6px", "6px", "-3px", 0] }, 260);

/** @param {Element} element */
export const glow = (element) =>
  animate(element, { scale: [0.8, 1.12, 1], boxShadow: ["0 0 0 0 var(--win)", "0 0 0 1.2rem transparent"] }, 520);

/** @param {Iterable<Element>} elements */
export function hopInTurn(elements) {
  for (const [i, element] of [...elements].entries())
    animate(element, { translate: [0, "0 -0.7rem", 0] }, 400, i * 110);
}

/**
 * Brings elements in one after another.
 * @param {Iterable<Element>} elements
 * @param {number} gap in milliseconds
 */
export function revealInTurn(elements, gap) {
  for (const [i, element] of [...elements].entries()) {
    animate(element, { opacity: [0, 1], transform: ["rotateX(80deg)", "none"] }, 300, i * gap);
  }
}

/**
 * Shows an old score over the new one until it is time, so that the text is always the true one.
 * @param {HTMLElement} score
 * @param {number} from
 * @param {number} delay
 */
export function raiseScore(score, from, delay) {
  const wait = animate(score, {}, delay);
  if (!wait) return;
  score.dataset.before = `${from}`;
  wait.onfinish = () => delete score.dataset.before;
  animate(score, { scale: [1, 1.15, 1] }, 400, delay);
}

/**
 * Throws tiles out of an element. The more there are, the further they fly.
 * @param {Element} element
 */
export function confetti(element, count = 28) {
  if (!allowsMotion()) return;
  const burst = element.appendChild(h("div", { class: "confetti" }));
  for (let i = 0; i < count; i++) {
    const reach = 3 + ((i * 5) % 7) * (count / 28);
    const flight = [0, `${Math.cos(i) * reach}rem ${Math.sin(i) * reach}rem`];
    animate(
      burst.appendChild(h("i")),
      { translate: flight, rotate: ["0deg", `${i * 25}deg`], opacity: [0, 1, 1, 0] },
      900,
      200,
    );
  }
  setTimeout(() => burst.remove(), 1200);
}
