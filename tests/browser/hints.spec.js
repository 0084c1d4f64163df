import { expect, test } from "./support/fixtures.js";

test("a hint starts from the present position, and loads the search only then", async ({ page, host, player }) => {
  const workerLoads = () => host.requests.filter(({ path }) => path.includes("worker")).length;
  await page.goto(host.url());
  await player.step(75, "*", 9);
  await player.step(675, "*", 7);
  expect(workerLoads()).toBe(0);

  await player.button("Hint").click();
  await expect(player.status).toContainText("Undo 2 steps");
  await player.button("Hint").click();
  await expect(player.status).toHaveText("Undo 2 steps, then try 9 − 7.");
  await player.number(3).click();
  await expect(player.status).toContainText("9 − 7");
  await player.button("Start over").click();
  await player.step(4, "+", 4);
  await player.button("Hint").dblclick();
  await expect(player.status).toContainText("150 can still be made, in 2 steps");
  await expect(player.shortest).toHaveCount(0);
  expect(workerLoads()).toBe(1);
});

test("a hint that cannot load says so, and can be tried again", async ({ page, host, player }) => {
  host.refuses = (path) => path.includes("worker");
  await page.goto(host.url());
  await player.button("Hint").click();
  await expect(player.status).toContainText("did not load");
  expect(await player.stored()).toEqual({});
  host.refuses = null;
  await player.button("Hint").click();
  await expect(player.status).toContainText("can still be made");
  const [record] = Object.values(await player.stored()).map((text) => JSON.parse(text));
  expect([record.targets[0].hints, record.started]).toEqual([1, null]);
});
