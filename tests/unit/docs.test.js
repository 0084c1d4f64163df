import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const root = new URL("../../", import.meta.url);
const pages = readdirSync(new URL("docs", root)).filter((name) => name.endsWith(".md"));

const withoutBlocks = (file) => readFileSync(file, "utf8").replace(/```[^`]*```/g, "");

function linksIn(file) {
  const prose = withoutBlocks(file).replace(/`[^`\n]*`/g, "");
  return [...prose.matchAll(/\]\(([^)]+)\)/g)].map(([, address]) => new URL(address, file));
}

/** The anchors that GitHub gives a page's headings. */
function anchorsIn(file) {
  return [...withoutBlocks(file).matchAll(/^#+ (.*)$/gm)].map(([, heading]) => {
    const words = heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "");
    return `#${words.replaceAll(" ", "-")}`;
  });
}

test("every link in the docs leads to a file, and to a heading in it", () => {
  const broken = ["README.md", ...pages.map((name) => `docs/${name}`)].flatMap((page) =>
    linksIn(new URL(page, root))
      .filter((link) => link.protocol === "file:")
      .filter((link) => !existsSync(link) || (link.hash && !anchorsIn(link).includes(link.hash)))
      .map((link) => `${page}: ${link.href.replace(root.href, "")}`),
  );
  assert.deepEqual(broken, []);
});

test("the README leads to every page of the docs", () => {
  const linked = linksIn(new URL("README.md", root)).map((link) => link.pathname.split("/").at(-1));
  const missing = pages.filter((name) => !linked.includes(name));
  assert.deepEqual(missing, []);
});
