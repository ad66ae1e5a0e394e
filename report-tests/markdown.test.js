import assert from "node:assert/strict";
import { test } from "node:test";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { analyse } from "./support/analysis.js";
import { pullRequest } from "./support/changes.js";
import { analyseAll } from "./support/checks.js";
import { large, shop } from "./support/projects.js";

/** @import { Analysis } from "./support/analysis.js" */

const all = analyseAll("markdown");
/** @param {Analysis} analysis */
const rendered = (analysis) =>
  micromark(analysis.text("markdown"), { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });

test("the heading is the console's verdict, and the scope follows", () => {
  for (const analysis of Object.values(all)) {
    const [heading, , scope] = analysis.text("markdown").split("\n");
    assert.ok(heading?.endsWith(` mutcrap ${analysis.printed.trimEnd().split("\n").at(-1)}`), heading);
    assert.match(scope ?? "", /^Scope: .*module/);
  }
});

test("offenders are table rows, worst first, and known debt is not among them", () => {
  const page = rendered(all.shop);
  const rows = Array.from(page.matchAll(/<td><code>(.*?)<\/code>.*\n<td align="right">(.*?)</g), (it) =>
    it.slice(1).join(" "),
  );
  assert.deepEqual(rows, [
    "Lost.homeless 90.00",
    "Legacy.worse 56.00",
    "Lost.lineless none",
    "Cart.checkout 14.00",
    "Cart.price 12.41",
    "Cart.table none",
    "Cart.flaky 4.00..20.00",
    "Lost.unjoined none",
  ]);
  assert.match(page, /Known debt<\/summary>\n<pre><code[^>]*>\S+Legacy\.java:4 {2}Legacy\.known/);
  assert.match(page, /Module search: 2 tests fail without a mutant:\n {4}IndexTest\.finds/);
  assert.match(page, /Cart\.java:8 .*Replaced integer addition/);
  assert.doesNotMatch(page, /Cut to fit/);
});

test("users' text stays within code, where it makes no markup, link or mention", () => {
  const page = rendered(all.nasty);
  const tags = new Set(Array.from(page.matchAll(/<(\w+|!)/g), (it) => it[1]));
  assert.deepEqual([...tags].sort().join(" "), "br code details h3 p pre strong summary table tbody td th thead tr");
  assert.equal(page.match(/<td/g)?.length, 6);
  assert.match(page, /@me #1/);
  assert.doesNotMatch(page.replace(/<code[^>]*>.*?<\/code>/gs, ""), /@me|script|heading/);
});

test("a large report fits a comment, and says what was cut", () => {
  const project = large(2_000);
  const long = Array.from({ length: 20 }, (_, at) => `${at} ${"é".repeat(900)}`);
  project.runs.push(...long.map((broken, at) => ({ module: `m${at}`, units: [], facts: { broken, warnings: long } })));
  project.runs.push(...shop().runs);
  const analysis = analyse(project, { formats: "markdown" });
  assert.ok(Buffer.byteLength(analysis.text("markdown")) <= 65_536);
  const [failing = ""] = rendered(analysis).split("Undecided, worst first");
  const [shown, cut] = [
    failing.match(/<td><code>/g)?.length ?? 0,
    Number(failing.match(/Cut to fit: (\d+) more methods/)?.[1]),
  ];
  assert.ok(shown > 50);
  assert.equal(shown + cut, analysis.report().methods.filter((it) => it.gate === "FAIL").length);
});

test("suppressions, then the changed lines' mutants stand unfolded at the top, also on a pass", () => {
  const page = rendered(analyse(pullRequest({ limit: "99" }), { formats: "markdown" }));
  const [top = ""] = page.split("<details>");
  assert.match(top, /PASSED: .* 3 mutants on changed lines are undetected\. 1 method has every mutant suppressed\./);
  assert.match(
    top,
    /Suppressed in this change.*Order\.java:19.*Order\.risk.*on changed lines.*Order\.java:5 .*Order\.java:10 /s,
  );
  assert.doesNotMatch(top, /Order\.java:4 {3}/);
  assert.doesNotMatch(page.replace(/<code[^>]*>.*?<\/code>/gs, ""), /@me|script/);
});

test("a pass without a diff names the methods with most undetected mutants", () => {
  const page = rendered(analyse(pullRequest({ limit: "99", diff: "" }), { formats: "markdown" }));
  assert.match(page, /Most undetected mutants<\/strong><\/p>\n<pre>.*Order\.fee {2}\(3 of 3 mutants undetected\)/);
});

test("a large change fits a comment too", () => {
  const project = { ...large(2_000), committed: { "pom.xml": "" }, settings: { diff: "HEAD", tooComplex: "warn" } };
  const text = analyse(project, { formats: "markdown" }).text("markdown");
  assert.ok(Buffer.byteLength(text) <= 65_536);
  assert.match(text, /Undetected on changed lines.*Cut to fit.*Above the limit.*Too complex, worst first/s);
});
