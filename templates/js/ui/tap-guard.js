// A tap meant for one control must not land on another that has just appeared, moved or been uncovered.
// So the page takes no tap for a moment after a button is pressed or the screen changes, and
// base.css does the same for a single control as it appears. Keys are never held up.
// Controls that are meant to be tapped quickly, such as tiles, are inside an element marked data-quick.

/** Long enough for the second tap of a double tap, in milliseconds. */
const GUARD_TIME = 500;

/** @type {Animation | undefined} */
let hold;

/** @param {number} [duration] in milliseconds */
export function holdTaps(duration = GUARD_TIME) {
  hold = document.body.animate({ pointerEvents: ["none", "none"] }, duration);
}

export function guardTaps() {
  addEventListener(
    "click",
    (event) => {
      const control = /** @type {Element} */ (event.target).closest("button");
      const isByKey = event.detail === 0;
      if (control && !isByKey && !control.closest("[data-quick]")) holdTaps();
    },
    // Captured, since a handler may take the control out of the page.
    true,
  );
  // A dropped tap must not move the focus or select text either.
  addEventListener("mousedown", (event) => hold?.playState === "running" && event.preventDefault());
}
