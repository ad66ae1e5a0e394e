// The HTML report as a whole: its verdicts, its words, and who can read it.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { analyse } from "./support/analysis.js";
import { analyseAll } from "./support/checks.js";
import { explained, tooComplex, undecided } from "./support/html-projects.js";
import { onPage, open, panelCloses, panelShows, texts } from "./support/page.js";
import { large, NASTY } from "./support/projects.js";

/** @import { Page } from "playwright-core" */
/** @import { Analysis } from "./support/analysis.js" */

const all = analyseAll("html");
const changed = analyse(explained({ diff: "HEAD" }), { formats: "html" });

test("every verdict leads its page, with the sections that have something to say", async () => {
  const charts = "Complexity against tests, Where the risk lies";
  const expected = {
    shop: ["FAILED 6 methods are above the limit.", `Problems, Fix first, ${charts}, Warnings, All methods`],
    passed: ["PASSED 1 method is within the limit of 15.", `Highest scores, ${charts}, All methods`],
    indebted: [
      "PASSED 2 methods are within the limit.",
      "Known debt, Complexity against tests, Most undetected mutants, Where the risk lies, All methods",
    ],
    shard: ["PARTIAL This is one shard.", `At risk in this shard, ${charts}, All methods`],
    broken: ["UNDECIDED The analysis broke.", "Problems"],
    empty: ["UNDECIDED Nothing was measured.", "Problems"],
    unchanged: ["PASSED The change leaves nothing to analyse.", "All methods"],
  };
  for (const [name, [verdict = "", sections]] of Object.entries(expected)) {
    await onPage(all[/** @type {keyof typeof expected} */ (name)], async (page) => {
      const [heading] = await texts(page, "h1");
      assert.ok(heading?.includes(verdict), heading);
      assert.equal((await texts(page, "main h2")).join(", "), `${sections}, About this run`);
    });
  }
});

test("the offenders come worst first with their advice, and the run's facts follow", () =>
  onPage(all.shop, async (page) => {
    assert.match(await page.innerText("#verdict"), /modules billing, search, shop; all classes; fast/);
    await page.getByRole("button", { name: "Show 3 more" }).click();
    const names = (await texts(page, "#offenders .name b")).map((it) => it.split(".")[1]).join(" ");
    assert.equal(names, "homeless worse lineless checkout price table flaky unjoined");
    assert.equal(
      (await texts(page, "#offenders li"))[4],
      "✕ Cart.price(int, String[]) Make the tests detect 1 more mutant. " +
        "Cart.java:4 · complexity 5 · 3 survived, 1 uncovered 12.41 limit 10 new",
    );
    const run = await page.innerText("#run");
    assert.match(run, /Cart\.java:10 leaves out 1 mutant \(Math\): adding zero changes nothing/);
    assert.match(run, /by a deadline\s+Cart\.retry/);
    assert.match(run, /1 worse, 1 known, 1 fixed, 1 gone/);
  }));

test("no page shows a code in place of words", async () => {
  const codes =
    /\b[A-Z]+(_[A-Z]+)+\b|\b(SCORED|BOUNDED|KILLED|SURVIVED|EXCLUDED)\b|jacoco-filtered|[a-z]-[a-z]+:\d|out-of-scope/;
  for (const analysis of [all.shop, all.unchanged, analyse(undecided(), { formats: "html" })]) {
    await onPage(analysis, async (page) => {
      assert.doesNotMatch(await page.innerText("main"), codes);
      for (const label of new Set(analysis.report().methods.map((it) => it.label))) {
        assert.doesNotMatch(await open(page, analysis, label), codes);
      }
    });
  }
});

test("axe finds no fault in either theme, on the overview or in a method", async () => {
  /** @type {[Analysis, string][]} */
  const pages = [
    [all.shop, "Cart.price"],
    [changed, "Cart.shipping"],
    [analyse(tooComplex(), { formats: "html" }), "Cart.long"],
  ];
  for (const [analysis, label] of pages) {
    await onPage(analysis, async (page) => {
      await page.evaluate(axe.source);
      const backgrounds = new Set();
      for (const other of ["Dark theme", "Light theme"]) {
        await page.getByRole("button", { name: other }).click();
        backgrounds.add(await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor));
        for (const step of [() => page.locator("#treemap a").first().waitFor(), () => open(page, analysis, label)]) {
          await step();
          const { violations } = /** @type {axe.AxeResults} */ (
            await page.evaluate("axe.run({resultTypes: ['violations']})")
          );
          assert.deepEqual(
            violations.flatMap(({ id, nodes }) => nodes.map((it) => `${id}: ${it.target} ${it.failureSummary}`)),
            [],
          );
        }
        await page.keyboard.press("Escape");
        await panelCloses(page);
      }
      assert.equal(backgrounds.size, 2);
    });
  }
});

test("on a phone nothing makes the page wider than the screen", async () => {
  for (const analysis of [all.shop, all.nasty, changed]) {
    const check = async (/** @type {Page} */ page) => {
      await page.locator("#plot svg a").first().waitFor();
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 360);
    };
    await onPage(analysis, check, { viewport: { width: 360, height: 700 } });
  }
});

test("names, sources and reasons stay text", () =>
  onPage(all.nasty, async (page) => {
    await page.locator("#offenders a").click();
    await page.locator("dialog[open]").waitFor();
    for (const selector of [
      "#problems",
      "#warnings",
      "#run i",
      "dialog h2",
      "dialog .line code >> nth=1",
      "dialog .mutant.fail",
    ]) {
      assert.ok((await page.locator(selector).textContent())?.includes(NASTY), selector);
    }
    assert.equal(await page.locator("img").count(), 0);
  }));

test("where scripts are blocked, the page is the console's summary", async () => {
  const options = { javaScriptEnabled: false };
  const shows = (/** @type {RegExp} */ pattern) => async (/** @type {Page} */ page) =>
    assert.match(await page.innerText("body"), pattern);
  await onPage(all.shop, shows(/^FAILED: 6 methods.*Cart\.java:4 {2}Cart\.price.*Cart\.java:8 .*uncovered/s), options);
  await onPage(all.nasty, shows(/<\/script><!--<script><img/), options);
});

test("with 50,000 methods the file stays compact, the document small, and every method reachable", async () => {
  const analysis = analyse(large(50_000), { formats: "html" });
  assert.ok(statSync(analysis.path("html")).size < 50_000 * 250);
  await onPage(analysis, async (page) => {
    await page.locator("#treemap button").first().waitFor();
    assert.ok((await page.locator("main *").count()) < 6_000);
    await page.locator("#table").getByRole("button", { name: "Next" }).click();
    assert.equal(await page.getByRole("status").innerText(), "26–50 of 50,000 methods");
    await page.getByLabel("Search").fill("method49999");
    await page.locator("#table tbody a").click();
    await panelShows(page, "Class1999.method49999");
    await page.keyboard.press("Escape");
    await panelCloses(page);
    for (let zooms = 0; (await page.locator("#treemap a").count()) === 0; zooms++) {
      assert.ok(zooms < 6, "zooming does not reach a method");
      await page.locator("#treemap .tile").last().click();
    }
  });
});
