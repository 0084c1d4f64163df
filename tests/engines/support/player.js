import { expect } from "@playwright/test";

const SIGN_NAMES = { "+": "Add", "-": "Subtract", "*": "Multiply", "/": "Divide" };

/** Describes elements by role and name, for the probe to find. It may add `within`, `index` and `pressed`. */
export const byRole = (role, name, more) => ({ role, name, ...more });
export const button = (name) => byRole("button", name);
export const labelled = (name) => byRole("any", name);
export const listItems = (name) => byRole("listitem", undefined, { within: byRole("list", name) });
export const buttonsIn = (group, name, more) => byRole("button", name, { within: byRole("group", group), ...more });

/** Plays as a person would, in any browser that has a Driver. */
export class Player {
  /** @param {import("./engines.js").Driver} driver */
  constructor(driver) {
    this.driver = driver;
  }

  texts(query) {
    return this.driver.evaluate((query) => probe.texts(query), query);
  }

  /** Starts an assertion on the texts of all that match, which is tried until it holds. */
  expectTexts(query) {
    return expect.poll(() => this.texts(query), { message: JSON.stringify(query) });
  }

  expectText(query) {
    return expect.poll(async () => (await this.texts(query)).join(" "), { message: JSON.stringify(query) });
  }

  /** The site drops a tap on a control that has just appeared or moved, so this taps until one is taken. */
  async tap(query) {
    const { driver } = this;
    const lastTap = () => driver.evaluate(() => probe.lastTap());
    await expect(async () => {
      await driver.click(...(await driver.evaluate((query) => probe.aimAt(query), query)));
      await expect.poll(lastTap).toMatchObject({ hasEnded: true });
      expect(await lastTap(), JSON.stringify(query)).toMatchObject({ wasTaken: true });
    }).toPass({ intervals: [200], timeout: 60_000 });
  }

  async press(...names) {
    for (const name of names) await this.tap(button(name));
  }

  async fill(name, text) {
    await this.tap(byRole("textbox", name));
    await this.driver.type(text);
  }

  async tapSteps(steps) {
    for (const { left, op, right } of steps) {
      const picked = await this.texts(buttonsIn("Numbers", `${left}`, { pressed: true }));
      if (!picked.length) await this.tap(buttonsIn("Numbers", `${left}`));
      await this.press(SIGN_NAMES[op]);
      await this.tap(buttonsIn("Numbers", `${right}`, { pressed: false }));
    }
  }

  typeSteps(steps) {
    return this.driver.type(steps.map(({ left, op, right }) => `${left}${op}${right}\n`).join(""));
  }
}
