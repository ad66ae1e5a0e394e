// Finding a method in the HTML report, and telling it from others.
import assert from "node:assert/strict";
import { test } from "node:test";
import { analyse } from "./support/analysis.js";
import { constructors, LONG, namesakes } from "./support/html-projects.js";
import { listed, onPage, open, texts } from "./support/page.js";
import { shop } from "./support/projects.js";

/** @import { Analysis } from "./support/analysis.js" */

const [cart, alike] = [analyse(shop(), { formats: "html" }), analyse(namesakes(), { formats: "html" })];

/**
 * @param {Analysis} analysis
 * @param {Record<string, string[]>} expected The labels that each query finds.
 */
const finds = (analysis, expected) =>
  onPage(analysis, async (page) => {
    /** @type {typeof expected} */
    const found = {};
    for (const query of Object.keys(expected)) {
      await page.getByLabel("Search").fill(query);
      found[query] = (await listed(page)).sort();
    }
    assert.deepEqual(found, expected);
  });

test("the table searches, filters and sorts", () =>
  onPage(cart, async (page) => {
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

test("search takes a method as an IDE, Javadoc, PIT, a stack trace or the console names it", () => {
  const price = [
    "shop.Cart.price",
    "Cart#price",
    "shop.Cart#price(int, java.lang.String[])",
    "shop/Cart::price",
    "Cart.java:3",
    "Cart.java:8",
    "Cart.java:11",
    "Cart.java:8:17",
    "Cart.java#L8",
    "shop.Cart:8",
    "\tat shop.Cart.price(Cart.java:8)",
    "at app//shop.Cart.price(Cart.java:8)",
    "shop/src/main/java/shop/Cart.java:4  Cart.price",
    "C:\\work\\shop\\src\\main\\java\\shop\\Cart.java:8",
  ];
  return finds(cart, {
    ...Object.fromEntries(price.map((query) => [query, ["Cart.price"]])),
    "Cart.java:12": [],
    "art.java:8": [],
    "billing.Cart.price": [],
    "Cart.<init>": ["Cart (constructor)"],
    "Cart (constructor)": ["Cart (constructor)"],
    "Fee.kt:4": ["FeeKt.fee"],
    "billing.Lost:4": ["Lost.homeless"],
  });
});

test("search tells packages apart, and knows nested classes and lambdas by their compiled names", () =>
  finds(alike, {
    "shop.money.Util.trim": ["Util.trim"],
    "Util#trim": ["Util.trim", "Util.trim"],
    "money/Util.java:4": ["Util.trim"],
    [`shop.text.${LONG.replace(".", "$")}.append`]: [`${LONG}.appendWrappedOptionsWithPadding`],
    [`shop.text.${LONG}#append`]: [`${LONG}.appendWrappedOptionsWithPadding`],
    "shop.Cart.lambda$size$1": ["Cart.size (lambda)"],
  }));

test("a line belongs to the constructors that run it, and not to those that merely span it", () =>
  finds(analyse(constructors(), { formats: "html" }), {
    "Order.java:6": ["Order.unrelated"],
    "Order.java:9": ["Order (constructor)"],
    "Order.java:14": ["Order (constructor)", "Order (constructor)"],
    "Basket.kt:6": ["Basket.isFull"],
  }));

test("no two methods look the same, in the table, the list or the charts", () =>
  onPage(alike, async (page) => {
    await page.getByRole("button", { name: /^Show \d+ more/ }).click();
    const rows = await texts(page, "#table tbody a");
    assert.deepEqual(rows.filter((row) => !row.startsWith(LONG)).sort(), [
      "Cart.size (lambda) (int) 1 of 2",
      "Cart.size (lambda) (int) 2 of 2",
      "Cart.size(Date) line 4",
      "Cart.size(Date) line 9",
      "Main.run(int) module shop",
      "Main.run(int) module tools",
      "Util.pad(int) shop.text",
      "Util.trim(int) shop.money",
      "Util.trim(int) shop.text",
    ]);
    assert.deepEqual(await texts(page, "#offenders .name"), rows);
    const tiles = await page.locator("#treemap a").evaluateAll((links) => links.map((it) => it.ariaLabel));
    assert.equal(new Set(tiles).size, rows.length);
    assert.match(await open(page, alike, "Util.pad"), /^Util\.pad\(int\) shop\.text/);
  }));

test("at any width a name is whole and on the screen", async () => {
  for (const width of [1280, 800, 600, 360]) {
    const check = async (/** @type {import("playwright-core").Page} */ page) => {
      await page.getByRole("button", { name: /^Show \d+ more/ }).click();
      const cut = await page.locator("#offenders .name, #table tbody a").evaluateAll((names) =>
        names.flatMap((name) => {
          const range = document.createRange();
          range.selectNodeContents(name);
          const room = Math.min(name.closest("td, .what")?.getBoundingClientRect().right ?? 0, innerWidth);
          return range.getBoundingClientRect().right > room + 1 ? [name.textContent] : [];
        }),
      );
      assert.deepEqual(cut, [], `${width} px`);
    };
    await onPage(alike, check, { viewport: { width, height: 800 } });
  }
});
