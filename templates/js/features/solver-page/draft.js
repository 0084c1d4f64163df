// Keeps what has been typed but not yet solved, so that a reload loses none of it.

/** @import { Draft } from "../../store/storage.js" */

/**
 * The draft belongs to the present address, so a link to another query still fills in its own.
 * @param {HTMLElement} root
 * @param {Draft} draft
 */
export function keepDraft(root, draft) {
  /** @type {any[]} */
  const controls = [...root.querySelectorAll("input, textarea, details")];
  const stateOf = (/** @type {any} */ control) =>
    control.matches("details") ? "open" : control.type === "checkbox" ? "checked" : "value";
  const beforeReload = draft.load(location.search);

  function save() {
    const states = controls.map((control) => control[stateOf(control)]);
    draft.save(location.search, states);
  }

  root.addEventListener("input", save);
  root.addEventListener("toggle", save, { capture: true });
  return {
    /** For a change that a script has made, which sends no event. */
    save,

    restore() {
      // A new release may have another form.
      if (beforeReload?.length !== controls.length) return;
      for (const [i, control] of controls.entries()) control[stateOf(control)] = beforeReload[i];
      save();
    },
  };
}
