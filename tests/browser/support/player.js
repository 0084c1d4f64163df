import { expect } from "@playwright/test";

const SIGN_NAMES = { "+": "Add", "-": "Subtract", "*": "Multiply", "/": "Divide" };
const SYMBOLS = { "+": "+", "-": "−", "*": "×", "/": "÷" };

export const wayText = (way) => way.map((step) => `${step.left} ${SYMBOLS[step.op]} ${step.right} = ${step.result}`);

export const keysFor = (way) => way.map(({ left, op, right }) => `${left}${op}${right}\n`).join("");

function paste(element, text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}

/** Plays as a person would, finding every control by its role and name. */
export class Player {
  constructor(page) {
    this.page = page;
    this.score = page.getByLabel("Score", { exact: true });
    this.status = page.getByRole("status");
    this.tabs = page.getByRole("tablist", { name: "Targets" }).getByRole("tab");
    this.numbers = page.getByRole("group", { name: "Numbers" }).getByRole("button");
    this.working = page.getByRole("list", { name: "Your working" }).getByRole("listitem");
    this.shortest = page.getByRole("list", { name: "Shortest way" }).getByRole("listitem");
    this.finishButton = page.getByRole("button", { name: /^Finish/ });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  number(value, pressed) {
    return this.page
      .getByRole("group", { name: "Numbers" })
      .getByRole("button", { name: `${value}`, exact: true, pressed });
  }

  async step(left, op, right) {
    await expect(this.number(left).first()).toBeVisible();
    if (!(await this.number(left, true).count())) await this.number(left).first().click();
    await this.button(SIGN_NAMES[op]).click();
    await this.number(right, false).first().click();
  }

  async follow(way) {
    for (const { left, op, right } of way) await this.step(left, op, right);
  }

  /** Pastes the shortest way to some targets, which is far quicker than tapping. */
  async solve(puzzle, ...indexes) {
    for (const index of indexes) {
      await this.tabs.nth(index).click();
      await this.tabs.nth(index).evaluate(paste, keysFor(puzzle.targets[index].way));
    }
  }

  /** Solves every target with no tap at all. */
  async typeDay(puzzle) {
    await expect(this.numbers).toHaveCount(6);
    for (const { way } of puzzle.targets) {
      await this.page.keyboard.type(keysFor(way));
      if (way.length < 5) await this.page.keyboard.press("Enter");
    }
  }

  /** Opens the fold that holds Print, Worksheet and Present. */
  async unfoldUses() {
    await expect(this.page.locator(".uses")).toBeVisible();
    for (const fold of await this.page.locator(".uses:not([open]) summary").all()) await fold.click();
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Unfolds export and import on the stats page, unless they are open. */
  async openTransfer() {
    const summary = this.page.getByText("Keep or move your results");
    await expect(summary).toBeVisible();
    if (!(await this.button("Import text").isVisible())) await summary.click();
  }

  async importText(text) {
    await this.openTransfer();
    await this.page.getByLabel("Paste exported results").fill(text);
    await this.button("Import text").click();
  }

  async hintsTaken() {
    const record = Object.values(await this.stored())
      .map((text) => JSON.parse(text))
      .find(({ targets }) => targets);
    return record.targets[0].hints;
  }

  async finish(choice) {
    await this.finishButton.click();
    await this.button(choice).click();
  }
}
