import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";

const DOCS = readdirSync("docs")
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

const proseOf = (file: string) => readFileSync(file, "utf8").replace(/^ *```.*?^ *```/gms, "");

/** The targets of a page's links within the project. */
const linksOf = (file: string) =>
  Array.from(proseOf(file).matchAll(/\]\((?!https?:)([^)\s]+)\)/g), ([, target]) => target);

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (file: string) =>
  Array.from(proseOf(file).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

it.each(["README.md", "CHANGELOG.md", ...DOCS])("has no broken link or anchor in %s", (page) => {
  const broken = linksOf(page).filter((link) => {
    const [path, anchor] = link.split("#");
    const file = path === "" ? page : join(dirname(page), path);
    return !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
  });
  expect(broken).toEqual([]);
});

it("links to every page from the README", () => {
  const linked = linksOf("README.md").map((link) => link.split("#")[0]);
  expect(DOCS.filter((page) => !linked.includes(page))).toEqual([]);
});
