// Added to each page by "serve --today": sets the date, says so, and offers to replace a day's puzzle.

// The block keeps these names from an owner's scripts.
{
  /** @typedef {Record<"game" | "first" | "home" | "maker" | "notice" | "replace", string>} Edition */
  /** @type {{today: string, editions: Edition[]}} */
  const { today, editions } = JSON.parse(document.currentScript?.dataset.planner ?? "");
  // The site's page/clock.js reads this.
  Object.assign(globalThis, { previewDate: today });

  // A game's or a language's folder comes after the one that holds it.
  const edition = editions.findLast(({ home }) => location.pathname.startsWith(home)) ?? editions[0];

  /** The date of the puzzle on this page, if it is a day's or the home page. */
  const shownDate = () => {
    const page = /^(?:puzzle\/([\d-]+)\/)?(?:index\.html)?$/.exec(location.pathname.slice(edition.home.length));
    // An address that names no real day has no link to the next.
    if (!page || !document.querySelector(".day [rel=next]")) return;
    const homeDate = [today, edition.first].sort()[1];
    return page[1] ?? new URLSearchParams(location.search).get("date") ?? homeDate;
  };

  const bar = document.createElement("aside");
  // Set by script, since the site's content security policy allows no inline style.
  bar.style.cssText = `display: flex; flex-wrap: wrap; gap: 0.2rem 1rem; justify-content: space-between; padding: 0.4rem 0.8rem;
    border-radius: 0 0 0.6rem 0.6rem; background: var(--pick); color: var(--on-pick); font-size: 0.85rem`;
  bar.append(edition.notice);
  document.body.prepend(bar);
  // A worksheet for next month must print as it would on the real site.
  addEventListener("beforeprint", () => bar.remove());
  addEventListener("afterprint", () => document.body.prepend(bar));

  addEventListener("DOMContentLoaded", () => {
    const date = shownDate();
    if (!date || !edition.maker) return;
    const link = document.createElement("a");
    link.href = `${edition.maker}?${new URLSearchParams(edition.game ? { game: edition.game, date } : { date })}`;
    link.textContent = edition.replace;
    link.style.cssText = "color: inherit; font-weight: 700";
    bar.append(link);
  });
}
