import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "junit2json";
import { SaxesParser } from "saxes";
import { analyse } from "./support/analysis.js";
import { pullRequest } from "./support/changes.js";
import { analyseAll } from "./support/checks.js";
import { NASTY } from "./support/projects.js";

/** @import { Analysis } from "./support/analysis.js" */
/** @import { TestCase, TestSuites } from "junit2json" */

const all = analyseAll("junit");
/** @param {Analysis} analysis */
const suitesOf = async (analysis) => /** @type {TestSuites} */ (await parse(analysis.text("junit")));
/** @param {Analysis} analysis */
const casesOf = async (analysis) => (await suitesOf(analysis)).testsuite?.flatMap((it) => it.testcase ?? []) ?? [];
/** @param {TestCase} it */
const outcomeOf = (it) => (it.failure && "failure") || (it.error && "error") || (it.skipped && "skipped") || "passed";

test("every file is well-formed XML 1.0, and its counts match its cases", async () => {
  for (const analysis of Object.values(all)) {
    new SaxesParser().write(analysis.text("junit")).close();
    const [{ tests, failures, errors }, outcomes] = [
      await suitesOf(analysis),
      (await casesOf(analysis)).map(outcomeOf),
    ];
    const count = (/** @type {string} */ outcome) => outcomes.filter((it) => it === outcome).length;
    assert.deepEqual([tests, failures, errors], [outcomes.length, count("failure"), count("error")]);
  }
});

test("each gated method and each broken module is a case of its own name", async () => {
  const cases = await casesOf(all.shop);
  const outcomes = new Map(cases.map((it) => [`${it.classname}.${it.name}`, outcomeOf(it)]));
  assert.equal(outcomes.size, all.shop.report().methods.filter((it) => it.gate !== "NONE").length + 1);
  const expected = {
    "shop.Cart.price(int, String[])": "failure",
    "shop.Cart.table(int)": "failure",
    "shop.Cart.flaky(int)": "error",
    "shop.Cart.size(int)": "passed",
    "shop.Cart.size(Ljava/sql/Date;)I": "passed",
    "shop.Legacy.known(int)": "passed",
    "shop.Cart.toString(int)": undefined,
    "mutcrap.analysis": "error",
  };
  for (const [name, outcome] of Object.entries(expected)) assert.equal(outcomes.get(name), outcome, name);
});

test("a failure says where, and which mutants to detect", async () => {
  const price = (await casesOf(all.shop)).find((it) => it.name?.startsWith("price"));
  assert.match(
    price?.failure?.[0]?.inner ?? "",
    /Cart\.java:4\nCart\.java:4 +changed conditional boundary survives\n +Test it with/,
  );
});

test("the changed lines are a case if maxUndetected gates them", async () => {
  const changed = async (/** @type {Record<string, string>} */ settings) => {
    const cases = await casesOf(analyse(pullRequest({ limit: "100", ...settings }), { formats: "junit" }));
    return cases.filter((it) => it.name === "changed lines" || outcomeOf(it) !== "passed");
  };
  const failed = await changed({ maxUndetected: "2" });
  assert.deepEqual(failed.map(outcomeOf), ["failure"]);
  assert.match(failed[0]?.failure?.[0]?.inner ?? "", /^3 mutants on changed lines are undetected.*\nOrder\.java:\d+ /);
  assert.deepEqual((await changed({ maxUndetected: "3" })).map(outcomeOf), ["passed"]);
  assert.deepEqual(await changed({}), []);
});

test("a run that measured nothing is an error, and a shard decides nothing", async () => {
  assert.deepEqual((await casesOf(all.empty)).map(outcomeOf), ["error"]);
  assert.deepEqual((await casesOf(all.shard)).map(outcomeOf), ["skipped"]);
});

test("names stay text, with what XML cannot hold as escapes", async () => {
  const shown = NASTY.replace("\u0000", "\\u{0}").replace("\uffff", "\\u{ffff}");
  assert.equal((await casesOf(all.nasty))[0]?.name, `${shown}(int)`);
});
