import { expect } from "@playwright/test";
import { Player } from "./player.js";

const KEY = "numberchain:/chain/:match";

/** Unfolds the options under the choice of opponent. */
export const openOptions = (page) => page.locator("#nc_options summary").click();

export class MatchPlayer extends Player {
  constructor(page) {
    super(page);
    this.word = page.getByRole("textbox", { name: "Your word" });
    this.letters = page.getByRole("group", { name: "Letters" }).getByRole("button");
    this.clock = page.getByRole("timer");
  }

  title(name) {
    return this.page.getByRole("heading", { name });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Takes from a stack, in one visit to the page. A real tap for each tile would be most of a test's time. */
  take(stack, count) {
    return this.button(stack).evaluate((button, count) => {
      for (let i = 0; i < count; i++) button.click();
    }, count);
  }

  async takeNumbers() {
    await this.press("Large");
    await this.take("Small", 5);
  }

  async match() {
    return JSON.parse((await this.stored())[KEY]);
  }

  async round() {
    return (await this.match()).rounds.at(-1);
  }

  /** Chooses if asked to, and gives an answer that scores nothing. It ends on the verdict. */
  async giveUpRound() {
    const [vowel, large] = [this.button("Vowel"), this.button("Large")];
    await expect(vowel.or(large).or(this.button("Submit"))).toBeVisible();
    if (await vowel.count()) await this.drawLetters();
    if (await large.count()) await this.takeNumbers();
    await ((await this.word.count()) ? this.giveWord("qqqqqqqqq") : this.press("Submit"));
    await expect(this.button("Next round").or(this.button("Rematch"))).toBeVisible();
  }

  /** Presses a button that sends a link, and gives the link. */
  async linkFrom(name) {
    await this.press(name);
    await expect(this.status).toContainText("Copied");
    return (await this.page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1);
  }

  /** Replaces the round's random letters or numbers with known ones, as another tab's save would. */
  setRound(change) {
    return this.page.evaluate(
      ([key, change]) => {
        const match = JSON.parse(localStorage[key]);
        Object.assign(match.rounds.at(-1), change);
        localStorage[key] = JSON.stringify(match);
        dispatchEvent(new StorageEvent("storage", { key }));
      },
      [KEY, change],
    );
  }

  /** Starts a match alone, and gives up its first round. */
  async reachNumbersRound(target) {
    await this.press("One player");
    await this.drawLetters();
    await this.giveWord("");
    await this.press("Next round");
    await this.drawNumbers(target);
  }

  async drawLetters(letters) {
    await this.take("Vowel", 4);
    await this.take("Consonant", 5);
    await expect(this.letters).toHaveCount(9);
    if (letters) await this.setRound({ letters });
  }

  async drawNumbers(target) {
    await this.takeNumbers();
    await expect(this.numbers).toHaveCount(6);
    await this.setRound({ tiles: [75, 9, 7, 4, 4, 3], target });
  }

  /** Gives a word, even if it is too short to score. */
  async giveWord(word) {
    await this.word.fill(word);
    await this.press("Submit");
    const shortest = (await this.round()).kind === "conundrum" ? 9 : 4;
    if (word.length < shortest) await this.press("Submit");
  }

  async giveSum(typed) {
    await expect(this.numbers).toHaveCount(6);
    await this.page.keyboard.type(`${typed}\n`);
    await this.press("Submit");
  }
}
