import { expect, test } from "./support/fixtures.js";
import { buildSite, TODAY } from "./support/site.js";

const OWNERS_LISTS = {
  "content/words/add.txt": "\uFEFF# Our own words\r\nFlúnder\r\n",
  "content/words/remove.txt": "WONDERFUL\n",
  "content/words/never-show.txt": Buffer.from("\uFEFFFlounder\r\n", "utf16le"),
};

test("an owner's word lists take effect, beside the built-in ones", async ({ page, host, contestant }) => {
  host.sites = [buildSite({ files: OWNERS_LISTS, first: TODAY })];
  await page.goto(host.url("match/"));
  await contestant.press("One player");
  const { turns } = await contestant.round();
  const play = async (letters, word) => {
    await contestant.setRound({ letters, turns, outcome: null });
    await contestant.giveWord(word);
  };
  const best = page.getByRole("list", { name: "Best words" });

  await play("flunderuq", "flunder");
  await expect(contestant.score).toHaveText("7");
  await expect(best).toContainText("FLUNDER");

  await play("lufrednow", "wonderful");
  await expect(contestant.status).toContainText("0 points. That is not in the dictionary");
  await expect(best).toContainText("UNDERFLOW");
  await expect(best).not.toContainText("WONDERFUL");

  await play("lufrednow", "flounder");
  await expect(contestant.score).toHaveText("8");
  await expect(best).not.toContainText("FLOUNDER");

  await play("chatbotei", "chatbot");
  await expect(contestant.score).toHaveText("7");

  await play("archeolts", "archeol");
  await expect(contestant.status).toContainText("0 points. That is not in the dictionary");
});
