import { momentOf } from "../core/dates.js";

export const now = () => momentOf(new Date());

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
