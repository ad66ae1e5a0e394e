import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { Ajv } from "ajv";
import { calculateMetrics } from "mutation-testing-metrics";
import { schema } from "mutation-testing-report-schema";
import { analyse, newFolder, write } from "./support/analysis.js";
import { launch, visit } from "./support/browser.js";
import { analyseAll, installed } from "./support/checks.js";
import { explained } from "./support/html-projects.js";

/** @import { MutationTestResult } from "mutation-testing-report-schema" */

const all = analyseAll("stryker");
/** @type {MutationTestResult} */
const shop = all.shop.json("stryker");
const CART = "shop/src/main/java/shop/Cart.java";

test("every report fits Stryker's schema", () => {
  const validate = new Ajv({ formats: { uri: URL.canParse } }).compile(schema);
  for (const analysis of Object.values(all))
    assert.ok(validate(analysis.json("stryker")), JSON.stringify(validate.errors));
});

test("Stryker counts the mutants that mutcrap counts, and lists all others", () => {
  const { methods } = all.shop.report();
  const gated = methods.filter((it) => it.state !== "EXCLUDED");
  const { totalDetected, totalValid, totalMutants, ...others } = calculateMetrics(shop.files).metrics;
  assert.equal(
    totalDetected,
    gated.reduce((sum, it) => sum + it.detected, 0),
  );
  assert.equal(
    totalValid,
    gated.reduce((sum, it) => sum + it.counted, 0),
  );
  assert.equal(totalMutants, methods.flatMap((it) => it.mutants).length);
  const { timeout, noCoverage, compileErrors, runtimeErrors, pending, ignored } = others;
  assert.deepEqual([timeout, noCoverage, compileErrors, runtimeErrors, pending, ignored], [2, 1, 1, 1, 2, 4]);
});

test("every mutant has an id of its own, and lies within its source", () => {
  const placed = Object.values(shop.files).flatMap(({ source, mutants }) =>
    mutants.map(({ id, location: { start, end } }) => {
      const line = source.split("\n")[start.line - 1];
      assert.ok(line !== undefined && end.column <= line.length + 1, id);
      return { id, code: line.slice(start.column - 1, end.column - 1) };
    }),
  );
  assert.equal(new Set(placed.map((it) => it.id)).size, placed.length);
  assert.ok(placed.some((it) => it.code === "count += codes.length;"));
  assert.ok(placed.some((it) => it.code === '"Grüße";'));
  assert.equal(shop.files["billing/src/main/kotlin/Fee.kt"]?.language, "kotlin");
});

test("a mutant with a change spans that code, and says what replaces it and why it survives", () => {
  /** @type {MutationTestResult} */
  const { files } = analyse(explained(), { formats: "stryker" }).json("stryker");
  const mutant = files[CART]?.mutants.find((it) => it.mutatorName === "ConditionalsBoundary");
  assert.ok(mutant);
  const { start, end } = mutant.location;
  const line = files[CART]?.source.split("\n")[start.line - 1];
  assert.deepEqual([line?.slice(start.column - 1, end.column - 1), mutant.replacement], [">", ">="]);
  assert.match(mutant.statusReason ?? "", /^No test has total equal to free/);
});

test("Stryker's viewer shows a file with its mutants", async (t) => {
  const browser = await launch();
  t.after(() => browser.close());
  const blank = write(join(newFolder(), "viewer.html"), "<mutation-test-report-app></mutation-test-report-app>");
  const { page, faults } = await visit(browser, blank, { hash: `#mutant/${CART}` });
  await page.addScriptTag({ path: installed.resolve("mutation-testing-elements/dist/mutation-test-elements.js") });
  await page.locator("mutation-test-report-app").evaluate((app, report) => void Object.assign(app, { report }), shop);
  await page.locator(".mutant-dot.Survived").first().waitFor();
  assert.match(await page.locator("mte-file code").innerText(), /count \+= codes\.length/);
  assert.deepEqual(faults, []);
});
