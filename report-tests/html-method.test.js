// What the HTML report shows of one method.
import assert from "node:assert/strict";
import { test } from "node:test";
import { analyse } from "./support/analysis.js";
import { constructors } from "./support/html-projects.js";
import { onPage, open, panelShows, texts } from "./support/page.js";
import { shop } from "./support/projects.js";

const cart = analyse(shop(), { formats: "html" });

test("a method shows its source, with each mutant's fate on its line", () =>
  onPage(cart, async (page) => {
    await page.locator("#offenders a", { hasText: "Cart.price" }).click();
    await panelShows(page, "Cart.price");
    const math = "Replaced integer addition with subtraction";
    const boundary = "changed conditional boundary Test it with both sides equal, and check the outcome.";
    assert.deepEqual(await texts(page, "dialog .line"), [
      "3 long price(int count, String[] codes) {",
      `4 if (count > 10) { // bulk ✓ killed negated conditional by an assertion ✕ survived ${boundary}`,
      `5 count += codes.length; ✓ killed ${math} by an exception`,
      "6 }",
      "7 if (count < 0) { ✕ survived negated conditional missing check A test passes with the other outcome too. " +
        `Check how the two differ. ✕ survived ${boundary} – left out ${math} the JVM could not load it`,
      `8 return "refund".length() + count; ○ uncovered ${math} No test runs this code.`,
      "9 }",
      `10 return count + 0; // mutcrap:ignore Math -- adding zero changes nothing – suppressed ${math} adding zero changes nothing`,
      "11 }",
    ]);
    await page.getByLabel("Hide killed").check();
    assert.equal(await page.locator("dialog .mutant:visible").count(), 6);
  }));

test("every state, rule and missing source is explained", () =>
  onPage(cart, async (page) => {
    const expected = {
      "Cart.flaky": /4\.00–20\.00.*could count either way.*open.*its run failed.*different results/,
      "Cart.quick": /fast did not run all.*not run.*could not change the verdict/,
      "Cart.table": /Score none.*Split it.*no counted mutant/,
      "Cart.toString": /excluded by the exclude setting/,
      "Cart.compareTo": /nobody wrote \(a bridge method\)/,
      "Cart.retry": /passes only with kills by a deadline.*by the deadline/,
      "Legacy.worse": /Worse than the baseline \(42\.00\): complexity went from 6 to 7/,
      "Legacy.known": /known debt.*Known from the baseline/,
      "FeeKt.fee": /The rule null-check left out 1 mutant.*fun fee.*the compiler's null check/,
      "Latin.greet": /"Grüße"; ✓ killed/,
      "Deleted.erased": /source file is missing.*4 ✓ killed.*5 ✕ survived/,
      "Lost.homeless": /billing\.Lost:4.*source file was not found.*survived/,
      "Lost.lineless": /names no source lines/,
      "Lost.unjoined": /Complexity unknown.*JaCoCo report/,
    };
    for (const [label, pattern] of Object.entries(expected)) assert.match(await open(page, cart, label), pattern);
    await open(page, cart, "Cart (constructor)");
    await page.getByRole("button", { name: "Show 36 lines without mutants" }).click();
    assert.equal(await page.locator("dialog .line").count(), 64);
  }));

test("a constructor begins at its declaration, and shows its initialisers but no other code", async () => {
  const analysis = analyse(constructors(), { formats: "html" });
  /** @type {[label: string, which: number, place: string, lines: string][]} */
  const expected = [
    ["Order (constructor)", 0, "Order.java:8", "8 9 10 3 4 14"],
    ["Order (constructor)", 1, "Order.java:11", "11 12 13 3 4 14"],
    ["Order (static initialiser)", 0, "Order.java:2", "2 15 16 17"],
    ["Basket (constructor)", 0, "Basket.kt:10", "10"],
    ["Basket (constructor)", 1, "Basket.kt:1", "1 2 3 4 7 8 9"],
    ["Basket.isFull", 0, "Basket.kt:6", "5 6"],
  ];
  await onPage(analysis, async (page) => {
    for (const [label, which, place, lines] of expected) {
      await open(page, analysis, label, which);
      assert.equal((await texts(page, "dialog .number")).join(" "), lines, label);
      assert.equal((await page.innerText("dialog .where code")).split("/").at(-1), place);
    }
  });
});
