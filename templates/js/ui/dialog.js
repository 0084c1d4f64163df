import { button, h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * Shows a modal dialog, which leaves the page once it is closed.
 * @param {string} title
 * @param {Child} body
 * @param {string} dismiss the safe choice, which Escape makes too
 * @param {[label: string, act: () => void, kind: string]} [choice]
 * @param {() => void} [onDismiss]
 * @returns {() => void} closes it with neither choice made
 */
export function openDialog(title, body, dismiss, choice, onDismiss) {
  const close = () => {
    dialog.close();
    dialog.remove();
  };
  const accept = () => {
    close();
    choice?.[1]();
  };
  const decline = () => {
    if (!dialog.isConnected) return;
    close();
    onDismiss?.();
  };
  const dialog = h(
    "dialog",
    { "aria-label": title, "aria-describedby": "nc_question", onclose: decline },
    h("h2", {}, title),
    h("p", { class: "lead", id: "nc_question" }, body),
    h("p", { class: "actions" }, button(dismiss, decline), choice && button(choice[0], accept, choice[2])),
  );
  document.body.append(dialog);
  dialog.showModal();
  return close;
}
