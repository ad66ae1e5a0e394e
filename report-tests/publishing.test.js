// What holds for all formats, and how their files come about.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { analyse, FILES, newFolder, TOP, write } from "./support/analysis.js";
import { passed, shop } from "./support/projects.js";

const FORMATS = /** @type {(keyof typeof FILES)[]} */ (Object.keys(FILES));

test("the default is the page and report.json", () => {
  assert.deepEqual(readdirSync(analyse(passed(), { formats: "" }).out).sort(), ["index.html", "report.json"]);
});

test("the console names every file, and report.json last", () => {
  const { printed, out } = analyse(passed());
  const named = printed.split("\n").filter((line) => line.startsWith("Report: "));
  const files = [...Object.values(FILES), "report.json"];
  assert.deepEqual(
    named,
    files.map((file) => `Report: ${join(out, file)}`),
  );
  assert.deepEqual(readdirSync(out).sort(), files.sort());
});

test("the same results give the same bytes, in any folder, order and line ending", () => {
  const reordered = shop();
  reordered.runs.reverse();
  for (const unit of reordered.runs.flatMap((run) => run.units.reverse())) {
    unit.source = unit.source.replaceAll("\n", "\r\n");
  }
  const [one, other] = [analyse(shop()), analyse(reordered)];
  for (const format of FORMATS) {
    assert.ok(one.text(format) === other.text(format), `${format} differs`);
    assert.ok(!one.text(format).includes(one.repository), `${format} holds an absolute path`);
  }
});

/** @param {Parameters<typeof analyse>[1]} options */
const pathOfPrice = (options) =>
  analyse(shop(), { formats: "gitlab", ...options })
    .json("gitlab")
    .find((/** @type {{description: string}} */ it) => it.description.startsWith("Cart.price")).location.path;

test("paths begin at the repository, also where git cannot be started", () => {
  assert.equal(pathOfPrice({}), `${TOP}/shop/src/main/java/shop/Cart.java`);
  assert.equal(pathOfPrice({ env: { PATH: newFolder() } }), `${TOP}/shop/src/main/java/shop/Cart.java`);
});

test("outside a repository, paths begin at the top project", () => {
  assert.equal(pathOfPrice({ git: false }), "shop/src/main/java/shop/Cart.java");
});

test("the summary is added to GitHub's job summary, only if markdown was asked for", () => {
  const env = { GITHUB_STEP_SUMMARY: write(join(newFolder(), "step"), "earlier") };
  analyse(passed(), { env, formats: "html" });
  const { text } = analyse(passed(), { env, formats: "markdown" });
  assert.equal(readFileSync(env.GITHUB_STEP_SUMMARY, "utf8"), `earlier\n\n${text("markdown")}`);
});

test("a job summary that is full or cannot be written costs only a warning", () => {
  const nearlyFull = "x".repeat(2 ** 20 - 10);
  const full = write(join(newFolder(), "step"), nearlyFull);
  const folder = join(newFolder(), "step");
  mkdirSync(folder);
  for (const GITHUB_STEP_SUMMARY of [full, folder]) {
    const { printed, report } = analyse(passed(), { env: { GITHUB_STEP_SUMMARY }, formats: "markdown" });
    assert.match(printed, /Cannot add to the job summary .*step \(GITHUB_STEP_SUMMARY\)/);
    assert.equal(report().verdict, "PASSED");
  }
  assert.ok(readFileSync(full, "utf8") === nearlyFull);
});
