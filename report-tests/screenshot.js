// Takes the picture for the manual: `node screenshot.js path/to/index.html ../docs/report.png`.
import { resolve } from "node:path";
import { launch, visit } from "./support/browser.js";

const [report, path] = process.argv.slice(2);
if (!report || !path) throw new Error("Usage: node screenshot.js INDEX.html PICTURE.png");
const browser = await launch();
const { page } = await visit(browser, resolve(report));
await page.locator("#treemap .tile").first().waitFor();
const { y = 0, height = 0 } = (await page.locator("#treemap").boundingBox()) ?? {};
const width = await page.evaluate(() => document.body.offsetWidth);
await page.screenshot({ path, fullPage: true, clip: { x: 0, y: 0, width, height: y + height + 13 } });
await browser.close();
