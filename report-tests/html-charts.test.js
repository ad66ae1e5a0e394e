// The HTML report's plot and treemap, and what it says of mutants that have no result.
import assert from "node:assert/strict";
import { test } from "node:test";
import { analyse } from "./support/analysis.js";
import { fast, undecided } from "./support/html-projects.js";
import { onPage, open, panelShows, texts } from "./support/page.js";
import { large, passed, shop } from "./support/projects.js";

/** @import { Page } from "playwright-core" */

const quick = analyse(fast(), { formats: "html" });

/**
 * The rows of the plot's axis that a method's mark and the ends of its whisker are nearest to.
 * @param {Page} page
 * @param {string} label
 */
const rowsOf = (page, label) =>
  page.locator(`#plot a[aria-label^="${label}:"]`).evaluate((link) => {
    const middle = (/** @type {Element | null} */ it) =>
      ((it?.getBoundingClientRect().top ?? 0) + (it?.getBoundingClientRect().bottom ?? 0)) / 2;
    const rows = [...document.querySelectorAll("#plot text.end")];
    const row = (/** @type {number} */ y) =>
      rows.toSorted((a, b) => Math.abs(middle(a) - y) - Math.abs(middle(b) - y))[0]?.textContent;
    const whisker = link.querySelector(".range")?.getBoundingClientRect();
    return [middle(link.querySelector(".marker")), ...(whisker ? [whisker.bottom, whisker.top] : [])].map(row);
  });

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
  onPage(analyse(shop(), { formats: "html" }), async (page) => {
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

test("under fast, a method whose mutants did not run is not drawn as untested, and a range has its whisker", () =>
  onPage(quick, async (page) => {
    await page.locator("#plot a").first().waitFor();
    assert.equal(await page.locator("#plot a").count(), 5);
    assert.deepEqual(await rowsOf(page, "Cart.untested"), ["0%"]);
    assert.deepEqual(await rowsOf(page, "Cart.unrun"), ["not run"]);
    assert.deepEqual(await rowsOf(page, "Cart.plain"), ["no mutant"]);
    assert.deepEqual(await rowsOf(page, "Cart.complete"), ["25%"]);
    assert.deepEqual(await rowsOf(page, "Cart.stopped"), ["25%", "25%", "100%"]);
  }));

test("mutants that did not run are in a method's total, in the table and in its panel", () =>
  onPage(quick, async (page) => {
    const detected = async (/** @type {string} */ label) =>
      (await texts(page, `#table tr:has-text("${label}") td:nth-child(5)`)).join();
    assert.equal(await detected("Cart.stopped"), "at least 1 of 7");
    assert.equal(await detected("Cart.complete"), "1 of 7");
    assert.equal(await detected("Cart.unrun"), "3 not run");
    assert.match(await open(page, quick, "Cart.stopped"), /Mutants detected at least 1 of 7 ?6 not run/);
    assert.match(await open(page, quick, "Cart.unrun"), /Mutants detected unknown ?3 not run/);
  }));

test("whiskers and states are explained where they occur, and only there", async () => {
  await onPage(quick, async (page) => {
    assert.match(await page.innerText("#plot"), /whisker/);
    assert.match(await page.innerText("#table"), /bounded\s+fast ran only the mutants that could change the verdict/);
    assert.match(await page.innerText("#verdict"), /9\snot run/);
  });
  await onPage(analyse(undecided(), { formats: "html" }), async (page) => {
    assert.deepEqual(await rowsOf(page, "Cart.flaky"), ["50%", "25%", "100%"]);
    assert.match(await page.innerText("#verdict"), /UNDECIDED.*1 method could be above.*3\sopen/s);
    assert.match(await page.innerText("#plot"), /whisker/);
    assert.match(await page.innerText("#table"), /inconclusive\s+Some mutants could count either way/);
  });
  await onPage(analyse(passed(), { formats: "html" }), async (page) => {
    assert.doesNotMatch(await page.innerText("main"), /whisker|bounded|inconclusive|not run/);
  });
});
