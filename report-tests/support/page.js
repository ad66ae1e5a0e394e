// What the tests of the HTML report do with a page. Each test file gets one browser.
import assert from "node:assert/strict";
import { after } from "node:test";
import { launch, visit } from "./browser.js";

/** @import { Page } from "playwright-core" */
/** @import { Analysis } from "./analysis.js" */

const browser = await launch();
after(() => browser.close());

/**
 * Uses a page, which must log no error and request nothing.
 * @param {Analysis} analysis
 * @param {(page: Page) => Promise<void>} use
 * @param {Parameters<typeof visit>[2]} [options]
 */
export async function onPage(analysis, use, options) {
  const { page, faults } = await visit(browser, analysis.path("html"), options);
  try {
    await use(page);
  } finally {
    await page.close();
    assert.deepEqual(faults, []);
  }
}

/** @type {(page: Page, selector: string) => Promise<string[]>} */
export const texts = async (page, selector) =>
  (await page.locator(selector).allInnerTexts()).map((it) => it.replace(/\s+/g, " ").trim());

/** @type {(page: Page, label: string) => Promise<void>} */
export const panelShows = (page, label) => page.locator("dialog[open] h2", { hasText: label }).waitFor();

/** @param {Page} page */
export async function panelCloses(page) {
  await page.locator("dialog").waitFor({ state: "hidden" });
  await page.waitForFunction(() => location.hash === "");
}

/** @param {Page} page */
export const listed = (page) => texts(page, "#table tbody b");

/**
 * @param {Analysis} analysis
 * @param {string} label
 * @param {number} which Among the methods that have this label.
 */
export function addressOf(analysis, label, which = 0) {
  const method = analysis.report().methods.filter((it) => it.label === label)[which];
  assert.ok(method, `the report has no ${label}`);
  return `#method=${method.fingerprint}`;
}

/**
 * Opens a method as a link to it would, and gives its panel's text.
 * @param {Page} page
 * @param {Analysis} analysis
 * @param {string} label
 */
export async function open(page, analysis, label, which = 0) {
  const shown = (/** @type {string} */ hash) =>
    new Promise((resolve) => {
      addEventListener("hashchange", resolve, { once: true });
      location.assign(hash);
    }).then(() => undefined);
  await page.evaluate(shown, addressOf(analysis, label, which));
  await panelShows(page, label);
  return (await texts(page, "dialog article")).join();
}
