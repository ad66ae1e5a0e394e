// The HTML report under keys, clicks and the browser's Back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { analyse } from "./support/analysis.js";
import { lengthy } from "./support/html-projects.js";
import { addressOf, onPage, panelCloses, panelShows, texts } from "./support/page.js";
import { large, shop } from "./support/projects.js";

/** @import { Page } from "playwright-core" */

const [cart, long] = [analyse(shop(), { formats: "html" }), analyse(lengthy(), { formats: "html" })];

/** @type {(page: Page, name: string) => Promise<void>} */
const zoomInto = (page, name) => page.locator(`#treemap [aria-label^="${name}:"]`).click({ position: { x: 10, y: 8 } });

/** @type {(page: Page, ...names: string[]) => Promise<unknown>} */
const zoomIs = (page, ...names) =>
  page.waitForFunction((crumbs) => document.querySelector(".crumbs")?.textContent === crumbs, names.join("›"));

/**
 * Lets scrolling, and moves in the history, come to rest.
 * @param {Page} page
 */
const rest = (page) => page.waitForTimeout(300);

test("the keyboard reaches a method from the list and from both charts, and comes back", () =>
  onPage(cart, async (page) => {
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
      await panelCloses(page);
      assert.equal(await page.locator(":focus").getAttribute("href"), address);
    }
  }));

test("the arrow keys go on leading through methods, wherever the last click was", () =>
  onPage(long, async (page) => {
    await page.locator("#offenders a").first().click();
    for (const place of [".line code", ".jumps button", "h2", "#hide-killed", ".tools .muted"]) {
      await page.locator(`dialog ${place}`).first().click();
      for (const label of ["Cart.second", "Cart.third", "Cart.first"]) {
        await page.keyboard.press("ArrowRight");
        await panelShows(page, label);
      }
    }
  }));

test("after Next, keys scroll the method, and neither they nor the wheel move the page behind", () =>
  onPage(long, async (page) => {
    await page.locator("#offenders a").first().click();
    for (const key of ["ArrowDown", "PageDown", "End"]) {
      await page.getByRole("button", { name: "Next method" }).click();
      await page.keyboard.press(key);
      await rest(page);
      assert.equal(await page.evaluate(() => scrollY), 0, key);
      assert.ok((await page.locator("dialog article").evaluate((it) => it.scrollTop)) > 0, key);
    }
    await page.mouse.move(20, 400);
    await page.mouse.wheel(0, 300);
    await rest(page);
    assert.equal(await page.evaluate(() => scrollY), 0);
    await page.keyboard.press("Escape");
    await panelCloses(page);
    await page.mouse.wheel(0, 300);
    await page.waitForFunction(() => scrollY > 0);
  }));

test("a double click does what one click does, except on Next", () =>
  onPage(cart, async (page) => {
    const slowly = { delay: 60 };
    await page.locator("#offenders a .mark").first().dblclick(slowly);
    await rest(page);
    assert.deepEqual(await texts(page, "dialog[open] h2 b"), ["Lost.homeless"]);
    await page.getByRole("button", { name: "Next method" }).dblclick(slowly);
    await panelShows(page, "Lost.lineless");

    const behind = await page.locator("#offenders a .mark").nth(1).boundingBox();
    await page.mouse.dblclick((behind?.x ?? 0) + 5, (behind?.y ?? 0) + 5, slowly);
    await rest(page);
    assert.equal(await page.locator("dialog[open]").count(), 0);

    await page.locator('#treemap [aria-label^="shop:"]').dblclick({ ...slowly, position: { x: 30, y: 8 } });
    await rest(page);
    assert.deepEqual(await texts(page, ".crumbs > *, dialog[open] h2"), ["All", "shop"]);
  }));

test("however panels were closed, Back then leaves the report", () =>
  onPage(cart, async (page) => {
    const closers = [
      () => page.getByRole("button", { name: "Close" }).click(),
      () => page.keyboard.press("Escape"),
      () => page.mouse.click(20, 20),
      () => page.goBack(),
      () => Promise.all([page.keyboard.press("Escape"), page.keyboard.press("Escape")]),
    ];
    for (const close of closers) {
      await page.locator("#offenders a").first().click();
      await page.getByRole("button", { name: "Next method" }).click();
      await panelShows(page, "Legacy.worse");
      await close();
      await panelCloses(page);
    }
    await rest(page);
    assert.match(page.url(), /index\.html$/);
    await page.goBack();
    assert.equal(page.url(), "about:blank");
  }));

test("a link to a method can be copied and opened, and closing it stays in the report", () =>
  onPage(
    cart,
    async (page) => {
      await panelShows(page, "Cart.price");
      await page.getByRole("button", { name: "Copy link" }).click();
      await page.getByRole("button", { name: "Copied" }).waitFor();
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());
      await page.getByRole("button", { name: "Close" }).click();
      await panelCloses(page);
      await page.evaluate(() => location.assign("#method=gone"));
      await panelShows(page, "not in this report");
      await page.keyboard.press("Escape");
      await panelCloses(page);
      await page.goBack();
      await rest(page);
      assert.equal(await page.locator("main").count(), 1);
      assert.equal(await page.locator("dialog[open]").count(), 0);
    },
    { hash: addressOf(cart, "Cart.price"), permissions: ["clipboard-read", "clipboard-write"] },
  ));

test("Back closes a panel, then undoes one zoom at a time; Forward and a reload keep the zoom", () =>
  onPage(cart, async (page) => {
    await zoomInto(page, "shop");
    await zoomInto(page, "Cart");
    await page.locator('#treemap [aria-label^="Cart.price:"]').click();
    await panelShows(page, "Cart.price");
    await page.goBack();
    await panelCloses(page);
    await zoomIs(page, "All", "shop", "Cart");
    await page.goBack();
    await zoomIs(page, "All", "shop");
    await page.goBack();
    await zoomIs(page);
    await page.goForward();
    await page.reload();
    await zoomIs(page, "All", "shop");
    await page.getByRole("link", { name: /^\d warnings?$/ }).click();
    await rest(page);
    await zoomIs(page, "All", "shop");
  }));

test("a zoom into bundled areas comes back as it was, even in a window of another size", () =>
  onPage(analyse(large(1_000), { formats: "html" }), async (page) => {
    await page.locator(`#treemap button[aria-label*=" more:"]`).first().click();
    const crumbs = await texts(page, ".crumbs > *");
    assert.match(crumbs.at(-1) ?? "", /^\d+ more$/);
    await page.goBack();
    await zoomIs(page);
    await page.setViewportSize({ width: 700, height: 900 });
    await page.goForward();
    await zoomIs(page, ...crumbs);
  }));
