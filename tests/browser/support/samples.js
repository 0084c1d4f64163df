// The samples are what released versions stored. They are never edited: a new format gets new files.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";

const samplePath = (name) => fileURLToPath(new URL(`../../samples/${name}`, import.meta.url));
export const sampleText = (name) => readFileSync(samplePath(name), "utf8");

export async function importSample(page, host) {
  await page.goto(host.url("stats/#nc_move"));
  await page.locator("input[type=file]").setInputFiles(samplePath("results-v1.json"));
  await expect(page.getByRole("status")).toContainText("Imported");
}

/** Puts entries in localStorage, as an earlier visit would have. */
export async function store(page, host, entries) {
  await page.goto(host.url("robots.txt"));
  await page.evaluate((entries) => Object.assign(localStorage, entries) && undefined, entries);
}
