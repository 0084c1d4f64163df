import { momentOf } from "../core/dates.js";

/** The date that `serve --today` has the pages take for today. Elsewhere it is "". */
export const previewDate = /** @type {{previewDate?: string}} */ (globalThis).previewDate ?? "";

/** The moment by the device's clock, even in a preview. */
export const realNow = () => momentOf(new Date());

export function now() {
  const moment = realNow();
  moment.on = previewDate || moment.on;
  return moment;
}

/**
 * Calls back now, and whenever the player's date changes.
 * @param {(today: string) => void} onDay
 */
export function watchDate(onDay) {
  let today = "";
  const check = () => {
    const { on } = now();
    if (on === today) return;
    today = on;
    onDay(on);
  };
  check();
  // One timer set for midnight would be thrown out by sleep, or by a change of time zone.
  setInterval(check, 1000);
  document.addEventListener("visibilitychange", check);
}
