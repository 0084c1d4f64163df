import { fill, h } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @typedef {(message: string, tone?: "unseen" | "shown" | "refused", aside?: Child) => void} Say */

/** The lines under the target: a standing note, which gives way to whatever is announced and worth seeing. */
export function createCaption() {
  const status = h("p", { role: "status", class: "unseen" });
  const note = h("p");

  /** @type {Say} */
  const say = (message, tone = "unseen", aside) => {
    status.className = tone;
    fill(status, message, aside);
  };

  return { element: h("div", { class: "caption" }, status, note), note, say };
}
