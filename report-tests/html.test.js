import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import { analyse } from "./support/analysis.js";
import { launch, visit } from "./support/browser.js";
import { analyseAll } from "./support/checks.js";
import { large, NASTY } from "./support/projects.js";

/** @import { Page } from "playwright-core" */
/** @import { Analysis } from "./support/analysis.js" */

const all = analyseAll("html");
const browser = await launch();
after(() => browser.close());

/**
 * Uses a page, which must log no error and request nothing.
 * @param {Analysis} analysis
 * @param {(page: Page) => Promise<void>} use
 * @param {Parameters<typeof visit>[2]} [options]
 */
async function onPage(analysis, use, options) {
  const { page, faults } = await visit(browser, analysis.path("html"), options);
  try {
    await use(page);
  } finally {
    await page.close();
    assert.deepEqual(faults, []);
  }
}

/** @type {(page: Page, selector: string) => Promise<string[]>} */
const texts = async (page, selector) =>
  (await page.locator(selector).allInnerTexts()).map((it) => it.replace(/\s+/g, " ").trim());
/** @type {(page: Page, label: string) => Promise<void>} */
const panelShows = (page, label) => page.locator("dialog[open] h2", { hasText: label }).waitFor();
/** @param {Page} page */
const listed = (page) => texts(page, "#table tbody b");
/** @param {string} label */
const addressOf = (label) => `#method=${all.shop.report().methods.find((it) => it.label === label)?.fingerprint}`;

/**
 * @param {Page} page
 * @param {string} label
 */
async function open(page, label) {
  await page.evaluate((hash) => location.assign(hash), addressOf(label));
  await panelShows(page, label);
  return (await texts(page, "dialog article")).join();
}

test("every verdict leads its page, with the sections that have something to say", async () => {
  const charts = "Complexity against tests, Where the risk lies";
  const expected = {
    shop: ["FAILED 6 methods are above the limit.", `Problems, Fix first, ${charts}, Warnings, All methods`],
    passed: ["PASSED 1 method is within the limit of 15.", `Highest scores, ${charts}, All methods`],
    indebted: ["PASSED 2 methods are within the limit.", `Known debt, ${charts}, All methods`],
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
    assert.match(run, /deadlines\s+Cart\.retry/);
    assert.match(run, /1 worse, 1 known, 1 fixed, 1 gone/);
  }));

test("a method shows its source, with each mutant's fate on its line", () =>
  onPage(all.shop, async (page) => {
    await page.locator("#offenders a", { hasText: "Cart.price" }).click();
    await panelShows(page, "Cart.price");
    const math = "Replaced integer addition with subtraction";
    assert.deepEqual(await texts(page, "dialog .line"), [
      "3 long price(int count, String[] codes) {",
      "4 if (count > 10) { // bulk ✓ killed negated conditional by an assertion " +
        "✕ survived changed conditional boundary test a value right on the boundary",
      `5 count += codes.length; ✓ killed ${math} by an exception, not by an assertion`,
      "6 }",
      "7 if (count < 0) { ✕ survived negated conditional test both outcomes of the condition, and check how they differ " +
        `✕ survived changed conditional boundary test a value right on the boundary – left out ${math} the JVM could not load it`,
      `8 return "refund".length() + count; ○ uncovered ${math} no test runs it`,
      "9 }",
      `10 return count + 0; // mutcrap:ignore Math -- adding zero changes nothing – suppressed ${math} adding zero changes nothing`,
      "11 }",
    ]);
    await page.getByLabel("Hide killed").check();
    assert.equal(await page.locator("dialog .mutant:visible").count(), 6);
  }));

test("every state, rule and missing source is explained", () =>
  onPage(all.shop, async (page) => {
    const expected = {
      "Cart.flaky": /4\.00–20\.00.*could count either way.*open.*its run failed.*different results/,
      "Cart.quick": /fast did not run all.*not run.*could not change the verdict/,
      "Cart.table": /Score none.*Split it.*no counted mutant/,
      "Cart.toString": /excluded by the exclude setting/,
      "Cart.compareTo": /jacoco-filtered:bridge/,
      "Cart.retry": /passes only thanks to deadlines.*by the deadline/,
      "Legacy.worse": /Worse than the baseline \(42\.00\): complexity went from 6 to 7/,
      "Legacy.known": /known debt.*Known from the baseline/,
      "FeeKt.fee": /The rule null-check left out 1 mutant.*fun fee.*the compiler's null check/,
      "Latin.greet": /"Grüße"; ✓ killed/,
      "Deleted.erased": /source file is missing.*4 ✓ killed.*5 ✕ survived/,
      "Lost.homeless": /billing\.Lost:4.*source file was not found.*survived/,
      "Lost.lineless": /names no source lines/,
      "Lost.unjoined": /Complexity unknown.*JaCoCo report/,
    };
    for (const [label, pattern] of Object.entries(expected)) assert.match(await open(page, label), pattern);
    await open(page, "Cart (constructor)");
    await page.getByRole("button", { name: "Show 36 lines without mutants" }).click();
    assert.equal(await page.locator("dialog .line").count(), 64);
  }));

test("a link to a method can be copied and opened, and Back undoes opening and closing", () =>
  onPage(
    all.shop,
    async (page) => {
      await panelShows(page, "Cart.price");
      await page.getByRole("button", { name: "Copy link" }).click();
      await page.getByRole("button", { name: "Copied" }).waitFor();
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());
      await page.getByRole("button", { name: "Close" }).click();
      await page.waitForFunction(() => location.hash === "");
      await page.goBack();
      await panelShows(page, "Cart.price");
      await page.evaluate(() => location.assign("#method=gone"));
      await panelShows(page, "not in this report");
    },
    { hash: addressOf("Cart.price"), permissions: ["clipboard-read", "clipboard-write"] },
  ));

test("the plot's curve parts failing from passing methods, and a click leads to the method", () =>
  onPage(analyse(large(100), { formats: "html" }), async (page) => {
    await page.locator("#plot a").first().waitFor();
    const sides = await page.locator("#plot a").evaluateAll((links) => {
      const zone = /** @type {SVGPathElement} */ (document.querySelector("#plot .zone"));
      return links.map((link) => {
        const { e, f } = /** @type {SVGAElement} */ (link).transform.baseVal.getItem(0).matrix;
        // A point on the zone's edge is nudged off it, to the left and towards the middle.
        return `${link.classList} ${zone.isPointInFill(new DOMPoint(e - 1, f + (f < 150 ? 0.1 : -0.1)))}`;
      });
    });
    assert.deepEqual([...new Set(sides)].sort(), ["fail true", "pass false"]);
    await page.locator('#plot a[aria-label^="Class1.method33:"]').click();
    await panelShows(page, "Class1.method33");
    assert.match(await page.innerText("dialog .tools"), /1 of 2/);
  }));

test("the treemap sizes methods by complexity, zooms, and leads to them", () =>
  onPage(all.shop, async (page) => {
    const tile = (/** @type {string} */ name) => page.locator(`#treemap [aria-label^="${name}:"]`);
    await tile("Cart").click({ position: { x: 10, y: 8 } });
    assert.deepEqual(await texts(page, ".crumbs > *"), ["All", "shop", "Cart"]);
    const [checkout, price] = [await tile("Cart.checkout").boundingBox(), await tile("Cart.price").boundingBox()];
    assert.ok(checkout && price);
    assert.equal(((checkout.width * checkout.height) / (price.width * price.height)).toFixed(1), (14 / 5).toFixed(1));
    await page.locator(".crumbs").getByRole("button", { name: "All" }).click();
    await tile("Lost.homeless").click();
    await panelShows(page, "Lost.homeless");
  }));

test("the table searches, filters and sorts", () =>
  onPage(all.shop, async (page) => {
    const table = page.locator("#table");
    await table.getByLabel("Search").fill("CART.java string[]");
    assert.deepEqual(await listed(page), ["Cart.price"]);
    await table.getByLabel("Search").fill("");
    for (const [filter = "", value = "", ...labels] of [
      ["Baseline", "fixed", "Legacy.fixed"],
      ["State", "bounded", "Cart.quick"],
      ["Result", "undecided", "Cart.flaky", "Lost.unjoined"],
    ]) {
      await table.getByLabel(filter).selectOption(value);
      assert.deepEqual(await listed(page), labels);
      await table.getByLabel(filter).selectOption("");
    }
    await table.getByLabel("Module").selectOption("billing");
    await table.getByRole("button", { name: "Complexity" }).click();
    assert.deepEqual(await texts(page, "#table td:nth-child(5)"), ["21", "9", "2", "1", "1", ""]);
    await table.getByRole("button", { name: "Complexity" }).click();
    assert.deepEqual(await texts(page, "#table td:nth-child(5)"), ["1", "1", "2", "9", "21", ""]);
    await table.getByLabel("Search").fill("no such thing");
    assert.equal(await table.getByRole("status").innerText(), "No method matches.");
  }));

test("the keyboard reaches a method from the list and from both charts, and comes back", () =>
  onPage(all.shop, async (page) => {
    await page.locator("#treemap a").first().waitFor();
    for (const section of ["#offenders", "#plot", "#treemap"]) {
      for (let presses = 0; (await page.locator(`${section} :focus`).count()) === 0; presses++) {
        assert.ok(presses < 8, `Tab does not reach ${section}`);
        await page.keyboard.press("Tab");
      }
      if (section !== "#offenders") for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
      const address = await page.locator(":focus").getAttribute("href");
      await page.keyboard.press("Enter");
      await page.locator("dialog[open]").waitFor();
      assert.equal(new URL(page.url()).hash, address);
      if (section === "#offenders") {
        await page.keyboard.press("ArrowRight");
        await panelShows(page, "Legacy.worse");
      }
      await page.keyboard.press("Escape");
      await page.waitForFunction(() => location.hash === "");
      assert.equal(await page.locator(":focus").getAttribute("href"), address);
    }
  }));

test("axe finds no fault in either theme, on the overview or in a method", () =>
  onPage(all.shop, async (page) => {
    await page.evaluate(axe.source);
    const backgrounds = new Set();
    for (const other of ["Dark theme", "Light theme"]) {
      await page.getByRole("button", { name: other }).click();
      backgrounds.add(await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor));
      for (const step of [() => page.locator("#treemap a").first().waitFor(), () => open(page, "Cart.price")]) {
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
    }
    assert.equal(backgrounds.size, 2);
  }));

test("on a phone nothing makes the page wider than the screen", async () => {
  for (const analysis of [all.shop, all.nasty]) {
    const check = async (/** @type {Page} */ page) => {
      await page.locator("#plot svg a").first().waitFor();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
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
    for (let zooms = 0; (await page.locator("#treemap a").count()) === 0; zooms++) {
      assert.ok(zooms < 6, "zooming does not reach a method");
      await page.locator("#treemap .tile").last().click();
    }
  });
});
