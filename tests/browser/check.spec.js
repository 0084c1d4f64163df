import { expectAccessible } from "./support/checks.js";
import { expect, test } from "./support/fixtures.js";

const box = (page, name) => page.getByRole("textbox", { name });
const verdict = (page) => page.getByRole("group").filter({ hasText: "Check your own answer" }).getByRole("status");

async function checkWorking(page, working) {
  await box(page, "Your working").fill(working);
  await page.getByRole("button", { name: "Check" }).click();
}

test("working is checked against the form, without giving the answer away", async ({ page, host }) => {
  await page.goto(host.url("solver/"));
  await page.getByText("Check your own answer").click();
  await checkWorking(page, "75 x 4");
  await expect(verdict(page)).toContainText("There are no tiles.");
  await box(page, "Tiles").fill("75 4 7 -1");
  await checkWorking(page, "75 x 4 - -1");
  await expect(verdict(page)).toHaveText("That makes 301 in 2 steps.");
  await box(page, "Target").fill("307");
  await expect(verdict(page)).toBeEmpty();
  for (const [working, words] of [
    ["75*4=300\n300+7=307", "Right: that makes 307 in 2 steps."],
    ["75(4)", "That keeps the rules, but makes 300 in 1 step, not 307."],
    ["75/4", "75 ÷ 4 is not a whole number."],
    ["75*4=310", "75*4 makes 300, not 310."],
    ["75 <b>", "“<” is out of place at character 4."],
  ]) {
    await checkWorking(page, working);
    await expect(verdict(page)).toHaveText(words);
  }
  await expect(page.getByText("Type or tap some tiles")).toBeVisible();
  await expectAccessible(page);
});

test("the rules count, and a new problem clears the verdict", async ({ page, host, player }) => {
  await page.goto(host.url("solver/?tiles=75,4,7&target=307&ops=-*&use-all"));
  await page.getByText("Check your own answer").click();
  await checkWorking(page, "75*4+7");
  await expect(verdict(page)).toHaveText("The sign + is not allowed.");
  await checkWorking(page, "75*4");
  await expect(verdict(page)).toHaveText("The tile 7 must be used.");
  await player.button("Random").click();
  await expect(verdict(page)).toBeEmpty();
});
