import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { analyse, newFolder, write } from "./support/analysis.js";
import { partial, pullRequest } from "./support/changes.js";
import { analyseAll, assertLineExists, installed } from "./support/checks.js";
import { math, unit } from "./support/facts.js";
import { large, shop } from "./support/projects.js";

/** @import { Analysis } from "./support/analysis.js" */
/** @import { Result, Run } from "sarif" */

const all = {
  ...analyseAll("sarif"),
  changed: analyse(pullRequest(), { formats: "sarif" }),
  partial: analyse(partial("module", { maxUndetected: "2" }), { formats: "sarif" }),
};
/** @type {(analysis: Analysis) => Run} */
const runOf = (analysis) => analysis.json("sarif").runs[0];
/** @type {(analysis: Analysis) => Result[]} */
const resultsOf = (analysis) => runOf(analysis).results ?? [];
/** @param {Result} result */
const labelOf = (result) => result.message.text?.split(":")[0];

test("Microsoft's validator finds no error, by the standard's rules or GitHub's", () => {
  const tool = installed("@microsoft/sarif-multitool");
  chmodSync(tool, 0o755);
  const folder = newFolder();
  const logs = Object.entries(all).map(([name, it]) => write(join(folder, `${name}.sarif`), it.text("sarif")));
  // A log that must be refused shows that the validator looked.
  const control = write(
    join(folder, "control.sarif"),
    all.shop.text("sarif").replace('"startLine": 4', '"startLine": 0'),
  );
  const [config, output] = [fileURLToPath(new URL("support/sarif-rules.xml", import.meta.url)), join(folder, "found")];
  const options = ["--config", config, "--rule-kind", "Sarif;Gh", "--level", "Error", "--output", output];
  const env = { ...process.env, DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1" };
  const { stdout } = spawnSync(tool, ["validate", ...logs, control, ...options], { env, encoding: "utf8" });
  /** @type {Result[]} */
  const found = JSON.parse(readFileSync(output, "utf8")).runs[0].results;
  const refused = found.map((it) => it.locations?.[0]?.physicalLocation?.artifactLocation?.uri?.split("/").at(-1));
  assert.deepEqual([...new Set(refused)], ["control.sarif"], stdout);
});

test("failing methods are errors, undecided ones warnings, and known debt a note", () => {
  assert.deepEqual(
    resultsOf(all.shop).map((it) => [labelOf(it), it.ruleId, it.level, it.baselineState].join(" ")),
    [
      "Lost.homeless above-limit error new",
      "Legacy.worse above-limit error updated",
      "Lost.lineless above-limit error new",
      "Cart.checkout above-limit error new",
      "Cart.price above-limit error new",
      "Cart.table above-limit error new",
      "Cart.flaky undecided warning new",
      "Lost.unjoined undecided warning new",
      "Legacy.known above-limit note unchanged",
    ],
  );
});

test("a result gives the numbers, the advice and the undetected mutants", () => {
  const price = resultsOf(all.shop).find((it) => labelOf(it) === "Cart.price");
  assert.equal(
    price?.message.text,
    "Cart.price: score 12.41, limit 10: complexity 5, 2 of 6 mutants detected; new: not in the baseline. " +
      "Make the tests detect 1 more mutant.",
  );
  assert.deepEqual(
    price.relatedLocations?.map((it) => it.physicalLocation?.region?.startLine),
    [4, 7, 7, 8],
  );
  assert.match(price.relatedLocations?.[0]?.message?.text ?? "", /boundary.* survives/);
});

test("the change comes first, and all that is new stands on one changed line", () => {
  const row = (/** @type {Result} */ it) => {
    const region = it.locations?.[0]?.physicalLocation?.region;
    return `${it.ruleId} ${it.level} ${region?.startLine}-${region?.endLine} ${labelOf(it)}`;
  };
  assert.deepEqual(resultsOf(all.changed).map(row), [
    "suppressed-mutant note 19-19 1 mutant suppressed (any mutator)",
    "undetected-mutant warning 5-5 Order.fee",
    "undetected-mutant warning 10-10 Order.rate",
    "above-limit error 10-10 Order.rate",
    "above-limit note 14-14 Order.debt",
    "above-limit note 4-4 Page.show",
  ]);
  assert.match(resultsOf(all.changed)[1]?.message.text ?? "", /negated conditional.*boundary/);
});

test("undetected mutants are errors once they fail the build, and a partial run keeps the other debt", () => {
  const results = resultsOf(all.partial).map((it) => `${it.level} ${labelOf(it)}`);
  assert.deepEqual([results[1], results.at(-1)], ["error Order.fee", "note Page.show"]);
});

test("GitHub's own fingerprint is left to its action, unless the line cannot tell a result from others", () => {
  const given = resultsOf(all.shop).filter((it) => it.partialFingerprints?.primaryLocationLineHash);
  assert.deepEqual(given.map(labelOf), ["Lost.homeless", "Lost.lineless"]);
  const sharing = ["a", "b"].map((name) => ({ name, complexity: 99, body: [], facts: { line: 1 } }));
  const results = resultsOf(
    analyse({ runs: [{ module: "m", units: [unit("m", "A", sharing)] }] }, { formats: "sarif" }),
  );
  assert.deepEqual(
    results.map((it) => Object.keys(it.partialFingerprints ?? {}).length),
    [1, 2],
  );
});

test("every location is a line of a file in the repository", () => {
  for (const analysis of [all.shop, all.nasty, all.changed, all.partial]) {
    const locations = resultsOf(analysis).flatMap((it) => [...(it.locations ?? []), ...(it.relatedLocations ?? [])]);
    assert.ok(locations.length > 0);
    for (const { physicalLocation: place } of locations) {
      const path = decodeURIComponent(new URL(place?.artifactLocation?.uri ?? "", "file:///").pathname).slice(1);
      assertLineExists(analysis.repository, path, place?.region?.endLine ?? 0);
    }
  }
});

test("fingerprints are distinct and survive moved lines", () => {
  const [before, after] = [resultsOf(all.shop), resultsOf(analyse(shop(7), { formats: "sarif" }))];
  const prints = (/** @type {Result[]} */ results) => results.map((it) => it.partialFingerprints?.["mutcrapMethod/v1"]);
  assert.notDeepEqual(after, before);
  assert.deepEqual(prints(after), prints(before));
  assert.equal(new Set(prints(before)).size, before.length);
});

test("a run that measured nothing is not successful", () => {
  const successful = [all.broken, all.empty, all.passed].map((it) => runOf(it).invocations?.[0]?.executionSuccessful);
  assert.deepEqual(successful, [false, false, true]);
});

test("a shard's results are only notes", () => {
  assert.deepEqual(
    resultsOf(all.shard).map((it) => it.level),
    ["note"],
  );
});

test("brackets and braces in names make no link or placeholder", () => {
  assert.match(resultsOf(all.nasty)[0]?.message.text ?? "", /\\\]\\\]>.*\{\{0\}\}/);
});

test("a run stays within GitHub's limits, and says what it left out", () => {
  const project = large(27_000, "1");
  const body = Array(150).fill(["n++;", math("survived")]);
  project.runs.push({ module: "m", units: [unit("m", "Huge", [{ name: "huge", complexity: 99, body }])] });
  const { results = [], invocations } = runOf(analyse(project, { formats: "sarif" }));
  assert.equal(results.length, 25_000);
  assert.equal(results[0]?.relatedLocations?.length, 99);
  assert.match(
    invocations?.[0]?.toolExecutionNotifications?.[0]?.message.text ?? "",
    /Left out to fit: \d+ more results/,
  );
});
