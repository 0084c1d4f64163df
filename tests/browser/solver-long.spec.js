// Searches that are stopped, run out of time or never start.

import { expect, test } from "./support/fixtures.js";

/** Sums of even tiles are never odd, and there are far too many to try. */
const EVEN_TILES = Array.from({ length: 40 }, (_, i) => 1000 + 2 * i * i);
const ENDLESS_MAP = `solver/?tiles=${EVEN_TILES}&ops=+-`;
const ENDLESS_ANSWER = `${ENDLESS_MAP}&target=12345&timeout=5m`;

const box = (page, name) => page.getByRole("textbox", { name });
const mapNote = (page) => page.getByText(/^\d+ of 900 /);
const mapCells = (page) => page.getByRole("group", { name: "Map" }).getByRole("button", { name: /steps?$/ });

test("a long search can be stopped, and keeps the best so far", async ({ page, host, player }) => {
  await page.goto(host.url(ENDLESS_ANSWER));
  await expect(page.getByRole("list", { name: "Best way found" })).toBeVisible();
  await player.button("Stop").click();
  await expect(player.status).toContainText(/^Stopped\. The closest found .* Not proven/);
  await expect(player.button("Stop")).toBeDisabled();
  await expect(player.button("Stop")).toBeFocused();
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a list that is stopped keeps what it had found", async ({ page, host, player }) => {
  await page.goto(
    host.url("solver/?tiles=1009,2003,3001,4001,5003,6007,7001,8009,9001,9973&target=3012&all&timeout=5m"),
  );
  const seen = Number.parseInt(await page.getByText(/^\d+ ways found so far/).textContent(), 10);
  await player.button("Stop").click();
  await expect(player.status).toContainText(/^Stopped\. 3012, in 1 step\..* \d+ solutions so far; there may be more/);
  const listed = page.getByRole("list", { name: "Every solution" }).locator("summary");
  expect(await listed.count()).toBeGreaterThanOrEqual(seen);
});

test("a search that runs out of time says so", async ({ page, host, player }) => {
  await page.goto(host.url(`${ENDLESS_MAP}&target=12345&timeout=20ms`));
  await expect(player.status).toContainText("The time limit was too short");
  await expect(mapNote(page)).toContainText("The time limit was too short");
});

test("a longer time limit searches an unfinished map again", async ({ page, host, player }) => {
  await page.goto(host.url("solver/?tiles=100,75,50,25,9,8,7&use-all&timeout=0.001ms"));
  await expect(mapNote(page)).toContainText("The time limit was too short");
  await box(page, "Time limit").fill("5m");
  await player.button("Solve").click();
  await expect(mapNote(page)).toContainText("900 of 900 can be made");
});

test("a stopped map outlives a choice from it, and Solve takes it up again", async ({ page, host, player }) => {
  await page.goto(host.url(`${ENDLESS_MAP}&timeout=5m`));
  await expect(mapNote(page)).toContainText("found so far");
  await player.button("Stop").click();
  await expect(mapNote(page)).toContainText("The search was stopped");
  const made = await mapCells(page).count();
  await player.button("160, 1 step").click();
  await expect(page.locator(".chosen")).toContainText("= 160");
  await expect(player.button("Stop")).toBeDisabled();
  await expect(mapCells(page)).toHaveCount(made);
  await player.button("Solve").click();
  await expect(mapNote(page)).toContainText("found so far");
  expect(await mapCells(page).count()).toBeGreaterThanOrEqual(made);
});

test("a map that is being drawn goes on after a choice from it", async ({ page, host, player }) => {
  await page.goto(host.url(`${ENDLESS_MAP}&timeout=5m`));
  await player.button("160, 1 step").click();
  await expect(page.locator(".chosen")).toContainText("= 160");
  await expect(mapNote(page)).toContainText("found so far");
  await expect(player.button("Stop")).toBeEnabled();
});

test("a choice from the map keeps what was edited in the form", async ({ page, host, player }) => {
  await page.goto(host.url("solver/?tiles=75,4,7"));
  await page.getByLabel("List every solution").check();
  await player.button("307, 2 steps").click();
  await expect(player.status).toContainText("1 solution in all");
  await box(page, "Tiles").fill("100 3");
  await player.button("300, 1 step").click();
  await expect(player.shortest).toHaveText(["100 × 3 = 300"]);
  await expect(player.status).toBeInViewport();
  await expect(box(page, "Tiles")).toHaveValue("100 3");
  await expect(player.button("307, no way")).toBeVisible();
});

test.describe("the buttons keep their places", () => {
  const places = (page) =>
    page.locator("form .actions button").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

  test("when a search is stopped", async ({ page, host, player }) => {
    await page.goto(host.url(ENDLESS_ANSWER));
    await expect(page.getByRole("list", { name: "Best way found" })).toBeVisible();
    await player.button("Stop").scrollIntoViewIfNeeded();
    const before = await places(page);
    await player.button("Stop").dblclick({ delay: 100 });
    await expect(player.status).toContainText("Stopped.");
    expect(await places(page)).toEqual(before);
    await expect(box(page, "Target")).toHaveValue("12345");
  });

  for (const name of ["Random", "Clear"]) {
    test(`when ${name} takes the map away`, async ({ page, host, player }) => {
      await page.goto(host.url("solver/?tiles=75,4,7&target=307&use-all"));
      await expect(mapNote(page)).toBeVisible();
      await page.getByText("Rules", { exact: true }).click();
      await player.button(name).evaluate((button) => button.scrollIntoView({ block: "start" }));
      const before = await places(page);
      await player.button(name).dblclick({ delay: 100 });
      await expect(box(page, "Tiles")).toHaveValue(name === "Random" ? /^(\d+ ){5}\d+$/ : "");
      expect(await places(page)).toEqual(before);
    });
  }
});

for (const [wanted, target] of Object.entries({ "an answer": "307", "a map": "" })) {
  test(`${wanted} says so when the worker's file hangs, and can be tried again`, async ({ page, host, player }) => {
    await page.goto(host.url("solver/"));
    host.hangs = true;
    await box(page, "Tiles").fill("75 4 7");
    await box(page, "Target").fill(target);
    await player.button("Solve").click();
    await expect(player.button("Stop")).toBeEnabled();
    await page.clock.fastForward(10_000);
    await expect(player.status).toContainText("The search did not run");
    await expect(player.button("Stop")).toBeDisabled();
    host.hangs = false;
    await player.button("Solve").click();
    await expect(mapNote(page)).toContainText("can be made");
  });
}

test("a search that has begun is not taken for a worker that hangs", async ({ page, host, player }) => {
  await page.goto(host.url(ENDLESS_ANSWER));
  await expect(page.getByRole("list", { name: "Best way found" })).toBeVisible();
  await page.clock.fastForward(10_000);
  await player.button("Stop").click();
  await expect(player.status).toContainText("Stopped.");
});
