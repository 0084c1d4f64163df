import { expect, test } from "./support/fixtures.js";
import { visitAndInstall } from "./support/offline.js";
import { buildSite } from "./support/site.js";

const files = {
  "content/site.toml": 'title = "Courier"\nlogo = "our mark.svg"\n[languages.fr]\ntitle = "Courrier"',
  "content/static/our mark.svg":
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 60"><path d="M0 0h900v60H0z"/></svg>',
};

test.use({ serviceWorkers: "allow", viewport: { width: 320, height: 640 }, colorScheme: "dark" });

test("a wide black logo fits a dark phone and heads a worksheet, offline too", async ({ page, context, host }) => {
  host.sites = [buildSite({ first: "2026-12-20", files })];
  await visitAndInstall(page, host.url("fr/"));
  const logo = page.getByRole("banner").getByRole("img", { name: "Courrier" });
  await expect(logo).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.getByRole("button", { name: "Menu" })).toBeInViewport({ ratio: 1 });

  await context.setOffline(true);
  await page.goto(host.url("fr/worksheet/?days=1"));
  await page
    .getByRole("main")
    .getByRole("img", { name: "Courrier" })
    .evaluate((picture) => picture.decode());
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
