// Added to each page of a preview: reloads it after a save, and shows any mistake over it.

const page = /** @type {HTMLElement} */ (document.querySelector("script[data-version]")).dataset;

const banner = document.createElement("pre");
banner.setAttribute("role", "alert");
// Set by script, since the site's content security policy allows no inline style.
banner.style.cssText = `position: fixed; z-index: 9; inset: 0 0 auto; max-height: 60vh; margin: 0; padding: 1rem;
  overflow: auto; background: #8c1d18; color: #fff; font: 0.9rem / 1.5 ui-monospace, monospace; white-space: pre-wrap`;

/** @param {MessageEvent<string>} event */
function onChange(event) {
  const { version, base, mistake } = JSON.parse(event.data);
  if (base !== page.base) location.replace(base);
  else if (`${version}` !== page.version) location.reload();
  banner.textContent = `${mistake}\n\nMend that and save. Until then, the last good version stays up.`;
  if (mistake) document.body.append(banner);
  else banner.remove();
}

/** @type {EventSource | undefined} */
let events;

/** A browser allows a host only six connections, so hidden tabs give theirs up. */
function listenIfVisible() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource("/.numberchain/events");
  events.onmessage = onChange;
}

document.addEventListener("visibilitychange", listenIfVisible);
listenIfVisible();
