/**
 * Test helpers that run in the page, before the site's own script. Plain WebDriver cannot set a clock,
 * hear an error or find a control by its role. It is sent as text, so it can use nothing outside itself.
 */
export function installProbe(today) {
  if (!globalThis.document || globalThis.probe) return;

  const RealDate = Date;
  // Each page opens in the morning of the site's day, whatever the real date and time zone.
  const shift = new RealDate(`${today}T09:00`) - RealDate.now();
  globalThis.Date = class extends RealDate {
    constructor(...parts) {
      super(...(parts.length ? parts : [Date.now()]));
    }

    static now() {
      return RealDate.now() + shift;
    }
  };

  // A match draws the same letters in every run.
  let seed = 2026;
  Math.random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };

  // Kept in the tab's storage, so that they outlast the page.
  const errors = () => JSON.parse(sessionStorage.errors ?? "[]");
  const recordError = (error) => sessionStorage.setItem("errors", JSON.stringify([...errors(), error]));
  addEventListener("error", (event) => recordError(`${event.message} in ${event.filename}`));
  addEventListener("unhandledrejection", (event) => recordError(`${event.reason}`));
  addEventListener("securitypolicyviolation", (event) =>
    recordError(`${event.violatedDirective}: ${event.blockedURI}`),
  );

  const ROLES = {
    any: "*",
    button: "button:not([role])",
    heading: "h1, h2, h3",
    list: "ol, ul",
    listitem: "li",
    summary: "summary",
    textbox: "input:not([type]), textarea",
  };
  const textOf = (element) => element.textContent.replace(/\s+/g, " ").trim();

  function nameOf(element) {
    const label = document.getElementById(element.getAttribute("aria-labelledby")) ?? element.labels?.[0];
    return element.getAttribute("aria-label") ?? (label ? textOf(label) : undefined);
  }

  function matches(element, { role, name, pressed }) {
    const ownName = nameOf(element) ?? (role === "any" ? undefined : textOf(element));
    const isNamed = name === undefined || ownName === name;
    const isPressed = element.getAttribute("aria-pressed") === "true";
    return isNamed && (pressed ?? isPressed) === isPressed && element.getClientRects().length > 0;
  }

  function find(query) {
    const roots = query.within ? find(query.within) : [document];
    const selector = ROLES[query.role] ?? `[role=${query.role}]`;
    const found = roots.flatMap((root) => [...root.querySelectorAll(selector)]).filter((one) => matches(one, query));
    return query.index === undefined ? found : found.slice(query.index, query.index + 1);
  }

  let tap;
  let isLeft = false;
  addEventListener("pointerup", () => tap && Object.assign(tap, { hasEnded: true }), true);
  addEventListener("click", checkTap, true);

  /** If the page moved after the aim was taken, the tap must not press whatever is there instead. */
  function checkTap(event) {
    const isByKey = event.detail === 0;
    if (!tap || isByKey) return;
    if (tap.control.contains(event.target)) {
      tap.wasTaken = true;
    } else {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }

  globalThis.probe = {
    errors,
    texts: (query) => find(query).map((element) => (element.matches(ROLES.textbox) ? element.value : textOf(element))),

    /** Brings a control into view, and gives a point on it for the next tap. */
    aimAt(query) {
      const [control] = find(query);
      if (!control) throw new Error(`There is no ${JSON.stringify(query)}`);
      tap = { control, hasEnded: false, wasTaken: false };
      control.scrollIntoView({ block: "nearest", behavior: "instant" });
      const { x, y, width, height } = control.getBoundingClientRect();
      // Left and right in turn, or the browser would count two taps as a double click.
      isLeft = !isLeft;
      return [Math.round(x + width * (isLeft ? 0.3 : 0.7)), Math.round(y + height / 2)];
    },

    lastTap: () => ({ hasEnded: tap.hasEnded, wasTaken: tap.wasTaken }),
  };
}
