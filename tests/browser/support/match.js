import { expect } from "@playwright/test";
import { Player } from "./player.js";

const KEY = "numberchain:/chain/:match";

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

  async round() {
    return JSON.parse((await this.stored())[KEY]).rounds.at(-1);
  }

  /** Swaps what chance drew for something known, as another tab's save would. */
  rig(change) {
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

  async drawLetters(letters) {
    await this.press(...Array(4).fill("Vowel"), ...Array(5).fill("Consonant"));
    await expect(this.letters).toHaveCount(9);
    if (letters) await this.rig({ letters });
  }

  async drawNumbers(target) {
    await this.press("Large", ...Array(5).fill("Small"));
    await expect(this.numbers).toHaveCount(6);
    await this.rig({ tiles: [75, 9, 7, 4, 4, 3], target });
  }

  async giveWord(word) {
    await this.word.fill(word);
    await this.press("Submit");
  }

  async giveSum(typed) {
    await expect(this.numbers).toHaveCount(6);
    await this.page.keyboard.type(`${typed}\n`);
    await this.press("Submit");
  }
}
