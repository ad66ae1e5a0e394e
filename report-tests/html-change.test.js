// What the HTML report tells a reviewer: each mutant's change and gap, and what a diff has brought.
import assert from "node:assert/strict";
import { test } from "node:test";
import { analyse } from "./support/analysis.js";
import { explained, tooComplex } from "./support/html-projects.js";
import { listed, onPage, open, panelShows, texts } from "./support/page.js";
import { NASTY, passed } from "./support/projects.js";

const formats = { formats: "html" };
const [whole, changed] = [analyse(explained(), formats), analyse(explained({ diff: "HEAD" }), formats)];

test("a mutant shows what its code becomes, and an undetected one is marked in its line", () =>
  onPage(whole, async (page) => {
    await open(page, whole, "Cart.shipping");
    assert.deepEqual(await texts(page, "dialog .story > :first-child"), [
      "if (total > → >= free && items >= 2) {",
      "… && items >= → < 2) {",
      "audit.record(total) → removed;",
      'return "😀".length() + → - 5;',
    ]);
    const marked = await page
      .locator("dialog .line > code")
      .evaluateAll((lines) =>
        lines.map((line) => line.innerHTML.replace(/<\/?span.*?>/g, "").trim()).filter((it) => it.includes("<mark>")),
      );
    assert.deepEqual(marked, [
      "if (total <mark>&gt;</mark> free &amp;&amp; items &gt;= 2) {",
      "<mark>audit.record(total)</mark>;",
      'return "😀".length() <mark>+</mark> 5;',
    ]);
    assert.match(await open(page, whole, "FeeKt.fee"), /if \(n < → <= 10\).*else if \(! added ?n\.isRound/);
    assert.deepEqual(await texts(page, "dialog mark"), ["<"]);
  }));

test("nothing is marked where the place is not certain, or the line has been edited since", () =>
  onPage(whole, async (page) => {
    assert.match(await open(page, whole, "Cart.old"), /survived negated conditional \(2nd of 2 conditions\)/);
    assert.deepEqual(await texts(page, "dialog mark"), []);
    assert.match(await open(page, whole, "Cart.edited"), /return a \+ 2; ✕ survived return 1 \+ → - a;/);
    assert.deepEqual(await texts(page, "dialog mark"), []);
  }));

test("an undetected mutant has its gap, explanation and tests, and a killed one its test", () =>
  onPage(whole, async (page) => {
    await open(page, whole, "Cart.shipping");
    const [input, killed, check] = await texts(page, "dialog .story");
    assert.match(input ?? "", /missing input No test has total equal to free\. CartTest\.shipping had 80 and 50/);
    assert.match(input ?? "", /Best placed to detect it: shop\.CartTest\.shipping, shop\.CartTest\.bulk$/);
    assert.match(killed ?? "", /by an assertion, in shop\.CartTest\.shipping$/);
    assert.match(check ?? "", /missing check CartTest\.shipping passes without this call/);
    await open(page, whole, "FeeKt.fee");
    assert.ok((await page.textContent("dialog .tests"))?.includes(NASTY));
    assert.equal(await page.locator("img").count(), 0);
  }));

test("with a diff, a pass begins with the new suppressions and the undetected mutants on changed lines", () =>
  onPage(changed, async (page) => {
    assert.match(await page.innerText("#verdict"), /PASSED.*2 mutants on changed lines are undetected/s);
    const sections = await texts(page, "main h2");
    assert.deepEqual(sections.slice(0, 2), ["Suppressed in this change", "Undetected on changed lines"]);
    assert.deepEqual(await texts(page, "#suppressed li"), [
      "shop/src/main/java/shop/Cart.java:9 1 mutant suppressed (Math): adding zero changes nothing",
      "Cart.rounded(int), with complexity 2, has every mutant suppressed",
    ]);
    assert.deepEqual(await texts(page, "#changed :is(h3, li > code, .edit)"), [
      ...["Cart.shipping(int, int, int)", "Cart.java:3", "> → >="],
      ...["FeeKt.fee(int)", "Fee.kt:2", "< → <="],
    ]);
    await page.getByLabel("Change", { exact: true }).selectOption("changed");
    assert.deepEqual((await listed(page)).sort(), ["Cart.rounded", "Cart.shipping", "FeeKt.fee"]);
    await page.locator("#changed a").first().click();
    await panelShows(page, "Cart.shipping");
    assert.deepEqual(await texts(page, 'dialog .number:has([aria-label="changed"])'), ["3 +"]);
    await page.keyboard.press("ArrowRight");
    await panelShows(page, "FeeKt.fee");
  }));

test("maxUndetected fails the page, and a change without undetected mutants says what it has", async () => {
  await onPage(analyse(explained({ diff: "HEAD", maxUndetected: "1" }), formats), async (page) => {
    assert.match(
      await page.innerText("h1"),
      /FAILED\s+2 mutants on changed lines are undetected, and maxUndetected is 1/,
    );
  });
  const clean = { ...passed(), settings: { diff: "HEAD" }, committed: { "pom.xml": "<project/>\n" } };
  await onPage(analyse(clean, formats), async (page) => {
    assert.deepEqual(await texts(page, "#changed"), [
      "Changed lines 2 mutants on lines changed since HEAD (2 detected)",
    ]);
  });
});

test("without a diff, a pass names the methods with most undetected mutants and those suppressed whole", () =>
  onPage(whole, async (page) => {
    assert.deepEqual((await texts(page, "main h2")).slice(0, 2), ["Suppressed whole", "Most undetected mutants"]);
    assert.equal((await texts(page, "#offenders .name b"))[0], "Cart.shipping");
    assert.deepEqual(await texts(page, "#suppressed a"), ["Cart.rounded(int)"]);
  }));

test("a method that only warns is told from passing and failing ones in the list, the charts and the table", () => {
  const analysis = analyse(tooComplex(), formats);
  return onPage(analysis, async (page) => {
    assert.match(await page.innerText("#verdict"), /PASSED.*1 method is too complex, which only warns/s);
    assert.match(await page.innerText("#offenders"), /^Too complex.*Cart\.long.*Split it/s);
    assert.deepEqual(await texts(page, "#most-undetected .name b"), ["Cart.loose"]);
    for (const chart of ["#plot", "#treemap"]) {
      await page.locator(`${chart} a.warn[aria-label^="Cart.long: too complex"]`).waitFor();
    }
    await page.locator("#table").getByLabel("Result").selectOption("too complex");
    assert.deepEqual(await listed(page), ["Cart.long"]);
    assert.match(await open(page, analysis, "Cart.long"), /too complex.*Split it/);
  });
});
