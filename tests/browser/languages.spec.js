import { readFileSync } from "node:fs";
import { expectNothingCutOff } from "./support/checks.js";
import { test as base, expect } from "./support/fixtures.js";
import { openOptions } from "./support/match.js";
import { keysFor } from "./support/player.js";
import { PSEUDO_LOCALE_FILES, pseudoMessage } from "./support/pseudo-locale.js";
import { sampleText, store } from "./support/samples.js";
import { buildSite, LANGUAGES } from "./support/site.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  pseudoSite: [({}, use) => use(buildSite({ files: PSEUDO_LOCALE_FILES, first: "2026-11-01" })), { scope: "worker" }],
});
test.use({ viewport: { width: 320, height: 568 }, permissions: ["clipboard-read", "clipboard-write"] });

/** What stays as it is in every language: addresses, a command, files' names and a time limit. */
const NOT_WORDS = /https?:\S+|numberchain serve|numberchain-results\S+|content\/puzzles\.csv|\b10s\b/g;
const englishIn = (text) => text.replace(NOT_WORDS, "").match(/.{0,20}[A-Za-z]{2,}.{0,20}/g) ?? [];

/** Checks all that can be seen or heard on the page as it stands, hidden text included. */
async function expectTranslated(page) {
  const text = await page.evaluate(() => {
    const copy = document.documentElement.cloneNode(true);
    for (const element of copy.querySelectorAll("script, noscript, textarea, [lang=en], [translate=no] > *"))
      element.remove();
    const attributes = ["aria-label", "placeholder", "alt", "title"].flatMap((name) =>
      [...copy.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)),
    );
    const previews = [
      ...copy.querySelectorAll("meta[name=description], meta[property$=title], meta[property$=description]"),
    ];
    const generated = [...document.querySelectorAll("body *")]
      .flatMap((element) => ["::before", "::after"].map((part) => getComputedStyle(element, part).content))
      .filter((content) => content.startsWith('"'));
    const walker = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode.data);
    return [...texts, ...attributes, ...previews.map(({ content }) => content), ...generated].join("\n");
  });
  expect(englishIn(text)).toEqual([]);
  await expectNothingCutOff(page);
}

test.describe("in a pseudo-locale", () => {
  test.beforeEach(({ host, pseudoSite }) => {
    host.sites = [pseudoSite];
  });

  const button = (page, key) => page.getByRole("button", { name: new RegExp(`^${pseudoMessage(key)}( |$)`) }).last();

  /** Presses each button in turn, and checks the page that follows it. */
  async function press(page, ...keys) {
    for (const key of keys) {
      await button(page, key).click();
      await expectTranslated(page);
    }
  }

  /** Waits for a message, by its longest part between placeholders, and checks the page. */
  async function see(page, key) {
    const part = (pseudoMessage(key).other ?? pseudoMessage(key))
      .split(/\{\w+\}/)
      .sort((a, b) => b.length - a.length)[0];
    await expect(page.getByText(part).filter({ visible: true }).first()).toBeVisible();
    await expectTranslated(page);
  }

  async function expectSharedTextTranslated(page) {
    await press(page, "game.share");
    await see(page, "share.copied");
    expect(englishIn(await page.evaluate(() => navigator.clipboard.readText()))).toEqual([]);
  }

  test("a day, with every refusal, hint and ending", async ({ page, host, puzzle }) => {
    await page.goto(host.url());
    await see(page, "game.best_possible");
    await expect(page.locator("html")).toHaveAttribute("lang", "qaa");
    for (const typed of ["+", "8\n", "4-4\n", "7/3\n", "75+75\n", "75*9*7\n"]) {
      await page.keyboard.type(typed);
      await expectTranslated(page);
    }
    await press(page, "game.hint");
    await see(page, "hint.dead_end");
    await press(page, "game.hint");
    await see(page, "hint.idea");
    await press(page, "game.hint");
    await see(page, "hint.undo_and_try");
    await press(
      page,
      "board.undo",
      "board.redo",
      "board.start_over",
      "game.finish",
      "finish.give_up",
      "game.play_again",
    );
    await page.keyboard.type("9*4*4+7\n");
    await press(page, "game.finish", "finish.keep_trying");
    await page.getByRole("tab").nth(1).click();
    for (const { way } of puzzle.targets.slice(1)) {
      await page.keyboard.type(keysFor(way));
      await expectTranslated(page);
      if (way.length < 5) await press(page, "game.next_target");
    }
    await see(page, "summary.streak");
    await expectSharedTextTranslated(page);
    await page.emulateMedia({ media: "print" });
    await expectTranslated(page);
  });

  test("the board for a class", async ({ page, host }) => {
    await page.goto(host.url("practice/?tiles=50,7&targets=57,51"));
    await page.locator(".uses summary").click();
    await press(page, "present.open");
    await see(page, "present.steps");
    await page.keyboard.press("t");
    await press(page, "present.pause", "present.start", "present.blank", "present.unblank");
    await page.clock.runFor(61_000);
    await see(page, "present.time_up");
    await press(page, "present.first_step", "game.next_target", "present.stop_timer");
    await page.clock.runFor(1000);
    await press(page, "present.first_step");
    await see(page, "present.end");
  });

  test("the pages that are read, and those that refuse", async ({ page, host, pseudoSite }) => {
    for (const [address, key] of [
      ["puzzle/2026-12-24/", "game.best_possible"],
      ["puzzle/2026-12-26/", "day.at_midnight"],
      ["?date=2020-01-01", "day.before_first"],
      ["?date=x", "day.bad_date"],
      ["practice/", "game.best_possible"],
      ["practice/?tiles=1,2&targets=99", "game.impossible"],
      ["practice/?tiles=0", "practice.bad_link"],
      ["archive/?year=1", "archive.bad_year"],
      ["faq/", "site.privacy"],
      ["sources/", "site.privacy"],
      ["techniques/", "site.privacy"],
      ["nowhere/", "not_found.nothing"],
    ]) {
      await page.goto(host.url(address));
      await see(page, key);
    }
    await press(page, "site.menu");
    const { name, description, lang } = JSON.parse(readFileSync(`${pseudoSite.folder}/manifest.webmanifest`));
    expect([englishIn(name + description), lang]).toEqual([[], "qaa"]);
  });

  test.describe("without JavaScript", () => {
    test.use({ javaScriptEnabled: false });

    test("every kind of page", async ({ page, host }) => {
      for (const address of [
        "",
        "puzzle/2026-12-01/",
        "archive/2026/",
        "practice/",
        "match/",
        "solver/",
        "stats/",
        "worksheet/",
        "make/",
      ]) {
        await page.goto(host.url(address));
        expect(englishIn(await page.locator("body").innerText())).toEqual([]);
      }
    });
  });

  test("stats, an import and the calendar", async ({ page, host }) => {
    await page.goto(host.url("stats/"));
    await press(page, "transfer.import_text");
    await page.getByRole("textbox").fill(sampleText("results-v1.json"));
    await press(page, "transfer.import_text");
    await see(page, "stats.others");
    await press(page, "transfer.export_file", "transfer.erase_all", "transfer.keep");
    await page.goto(host.url("archive/"));
    await see(page, "archive.other_key");
    await page.goto(host.url("puzzle/2026-12-24/"));
    await see(page, "day.other_result");
  });

  test("the solver", async ({ page, host }) => {
    for (const [query, key] of [
      ["", "solver.start"],
      ["?tiles=75,4,7,2&target=307&all", "solver_map.choose"],
      ["?tiles=75,4,7&target=300&use-all&fractions&ops=*-", "solver_map.choose"],
      ["?tiles=75,4&steps=3", "solver_mistake.too_few_tiles"],
    ]) {
      await page.goto(host.url(`solver/${query}`));
      await see(page, key);
    }
  });

  test("worksheets, and making a puzzle", async ({ page, host }) => {
    for (const [address, key] of [
      ["worksheet/?days=2&answers&level=easy", "worksheet.level_ignored"],
      ["worksheet/?count=1&answers", "worksheet.other_ways"],
      ["worksheet/?tiles=8,2&targets=7,99&answers", "worksheet.closest"],
      ["worksheet/?days=0", "worksheet.bad_days"],
      ["make/", "make.need_tiles"],
      ["make/?tiles=9,8,5,4&level=junior", "solver_map.count"],
      ["make/?tiles=9,8,5,4&level=junior&targets=20", "make.line_use"],
    ]) {
      await page.goto(host.url(address));
      await see(page, key);
    }
  });

  const SUBMIT_ANYWAY = ["match_turn.submit", "match_turn.submit"];

  test("a match against the computer, its challenge, the reply and a broken link", async ({ page, host }) => {
    test.slow();
    const linkFrom = async (key) => {
      await press(page, key);
      await see(page, "share.copied");
      const text = await page.evaluate(() => navigator.clipboard.readText());
      expect(englishIn(text)).toEqual([]);
      return text.split("\n").at(-1);
    };
    await page.goto(host.url("match/"));
    await openOptions(page);
    await page.getByRole("combobox").nth(1).selectOption("show");
    await press(page, "match_setup.computer");
    for (let round = 1; round <= 5; round++) {
      if (round % 2) for (let tile = 0; tile < 6; tile++) await button(page, "match_turn.small").click();
      await press(page, "match_turn.submit", ...(round < 5 ? ["match_verdict.next_round"] : []));
    }
    await page.goto(await linkFrom("challenge.send"));
    await see(page, "challenge.played_before");
    await press(page, "challenge.accept");
    for (let round = 1; round <= 5; round++) {
      await press(page, "match_turn.submit", ...(round < 5 ? ["match_verdict.next_round"] : []));
    }
    await page.goto(await linkFrom("challenge.send_back"));
    await see(page, "challenge.leave");
    await page.goto(host.url("match/#c1"));
    await see(page, "challenge.damaged");
  });

  test("a match for two, begun in an earlier release and in English", async ({ page, host, contestant }) => {
    test.slow();
    await page.goto(host.url("match/"));
    await openOptions(page);
    await page.getByRole("combobox").first().selectOption("five");
    await see(page, "match.english_words");
    const [[key, saved]] = Object.entries(JSON.parse(sampleText("match-v1.json")));
    await store(page, host, { [key]: saved.replace('["Ann","Bob"]', '["Player 1","Player 2"]') });
    await page.clock.pauseAt("2026-12-25T10:00:00Z");
    await page.goto(host.url("match/"));
    await see(page, "match.paused_note");
    await press(page, "match.resume", "match.new", "match.keep_playing");
    await page.keyboard.type("4+4*82\n");

    await press(page, "match_turn.submit", "match.ready", "match_turn.submit");
    await see(page, "board.shortest_way");
    await press(page, "match_verdict.next_round", "match.ready");
    await page.getByRole("textbox").fill("1");
    await press(page, ...SUBMIT_ANYWAY, "match.ready", ...SUBMIT_ANYWAY, "match_verdict.next_round");
    await press(page, ...Array(4).fill("match_turn.vowel"), ...Array(5).fill("match_turn.consonant"));
    await contestant.setRound({ letters: "lufrednow" });
    await press(page, "match.resume", "match_turn.shuffle");
    await page.getByRole("textbox").fill("flower");
    await press(page, "match_turn.submit", "match.ready", ...SUBMIT_ANYWAY, "match_verdict.next_round");
    await press(page, "match_turn.large", ...Array(5).fill("match_turn.small"));
    await press(page, "match_turn.submit", "match.ready", "match_turn.submit");
    await see(page, "match_result.rematch");
    await expectSharedTextTranslated(page);
  });
});

for (const language of LANGUAGES) {
  test(`in ${language}, the scripts write dates as the build does, and a day fits a phone`, async ({ page, host }) => {
    host.sites = [buildSite({ language, first: "2026-11-01" })];
    const read = async (address, selector) => {
      await page.goto(host.url(address));
      await expect(page.locator(selector).first()).toBeVisible();
      await expectNothingCutOff(page);
      return page.locator(selector).allTextContents();
    };
    expect(await read("?date=2026-12-01", "h1")).toEqual(await read("puzzle/2026-12-01/", "h1"));
    expect(await read("?date=2027-01-01", ".closed h2")).toEqual(await read("puzzle/2027-01-01/", ".closed h2"));
    const months = await read("archive/", ".months h2, .month i");
    await page.route("**/*.js", (route) => route.abort());
    expect(await read("archive/", ".months h2, .month i")).toEqual(months);
  });
}

test("German prints its own signs, and a week can start on Sunday", async ({ page, host }) => {
  const files = { "content/messages.toml": "[date]\nfirst_weekday = 7" };
  host.sites = [buildSite({ language: "de", first: "2026-11-01", files })];
  await page.goto(host.url("puzzle/2026-12-25/"));
  await page.keyboard.type("75/3*4\n");
  await expect(page.locator(".chain li")).toHaveText(["75 : 3 = 25", "25 · 4 = 100"]);
  await page.goto(host.url("archive/?month=2026-11"));
  const november = page.locator(".month").last();
  await expect(november.locator("i").first()).toHaveText("So");
  await expect(november.locator("> :is(a, span)").first()).toHaveText("1");
});
