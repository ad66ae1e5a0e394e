import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { analyse, newFolder, TOP, write } from "./support/analysis.js";
import { partial, pullRequest } from "./support/changes.js";
import { analyseAll, assertLineExists } from "./support/checks.js";
import { shop } from "./support/projects.js";

/** @import { Analysis } from "./support/analysis.js" */
/** @typedef {import("codeclimate-types").Issue & {location: {lines: {begin: number, end: number}}}} Issue */

const all = {
  ...analyseAll("gitlab"),
  changed: analyse(pullRequest(), { formats: "gitlab" }),
  since: analyse(partial("since"), { formats: "gitlab" }),
  oneModule: analyse(partial("module"), { formats: "gitlab" }),
};
/** @type {(analysis: Analysis) => Issue[]} */
const issuesOf = (analysis) => analysis.json("gitlab");
/** @param {Analysis} analysis */
const severities = (analysis) => issuesOf(analysis).map((it) => `${it.description.split(":")[0]} ${it.severity}`);

test("every entry is an issue by Code Climate's types, with the fields that GitLab adds", () => {
  const folder = newFolder();
  symlinkSync(fileURLToPath(new URL("node_modules", import.meta.url)), join(folder, "node_modules"));
  const lists = Object.entries(all).map(([name, it]) => `export const ${name}: Entry[] = ${it.text("gitlab")};`);
  const head = `import type { Issue } from "codeclimate-types";
    type Entry = Issue & Required<Pick<Issue, "fingerprint" | "severity">> & { location: { lines: object } };`;
  write(join(folder, "issues.ts"), [head, ...lists].join("\n"));
  const { status, stdout } = spawnSync("tsc", ["--noEmit", "--strict", "issues.ts"], { cwd: folder, encoding: "utf8" });
  assert.equal(status, 0, stdout);
});

test("severity follows the gate, and known debt is only information", () => {
  assert.deepEqual(severities(all.shop), [
    "Module search blocker",
    "Lost.homeless major",
    "Legacy.worse major",
    "Lost.lineless major",
    "Cart.checkout major",
    "Cart.price major",
    "Cart.table major",
    "Cart.flaky minor",
    "Lost.unjoined minor",
    "Legacy.known info",
  ]);
  assert.deepEqual([all.passed, all.shard].map(severities), [[], ["Legacy.risky info"]]);
});

test("a run that measured nothing does not look clean", () => {
  assert.deepEqual(
    issuesOf(all.empty).map((it) => [it.severity, it.location.path]),
    [["blocker", `${TOP}/pom.xml`]],
  );
});

test("every location is a line of a file in the repository", () => {
  for (const analysis of Object.values(all)) {
    for (const { location } of issuesOf(analysis))
      assertLineExists(analysis.repository, location.path, location.lines.end);
  }
  assert.equal(issuesOf(all.shop)[1]?.location.path, `${TOP}/billing/pom.xml`);
});

test("fingerprints are distinct and survive moved lines", () => {
  const [before, after] = [issuesOf(all.shop), issuesOf(analyse(shop(7), { formats: "gitlab" }))];
  assert.notDeepEqual(after, before);
  assert.deepEqual(
    after.map((it) => it.fingerprint),
    before.map((it) => it.fingerprint),
  );
  assert.equal(new Set(before.map((it) => it.fingerprint)).size, before.length);
});

test("debt that got worse is a new issue to a merge request", () => {
  const worse = all.shop.report().methods.find((it) => it.label === "Legacy.worse");
  assert.equal(issuesOf(all.shop)[2]?.fingerprint, `${worse?.fingerprint}-worse`);
});

test("the change comes first, with an entry on each line that needs a look", () => {
  const issues = issuesOf(all.changed);
  assert.deepEqual(
    issues.slice(0, 4).map((it) => `${it.check_name} ${it.severity} ${it.location.lines.begin}`),
    [
      "mutcrap/suppressed-mutant info 19",
      "mutcrap/undetected-mutant minor 5",
      "mutcrap/undetected-mutant minor 10",
      "mutcrap/above-limit major 10",
    ],
  );
  assert.equal(new Set(issues.map((it) => it.fingerprint)).size, issues.length);
});

test("a partial run has every fingerprint of a full one, so no debt looks fixed", () => {
  const prints = (/** @type {Analysis} */ analysis) => issuesOf(analysis).map((it) => it.fingerprint);
  for (const analysis of [all.since, all.oneModule]) {
    assert.deepEqual(prints(analysis), prints(all.changed));
    assert.match(issuesOf(analysis).at(-1)?.description ?? "", /^Page\.show: .* not measured in this run/);
  }
});

test("without a baseline, since says that it cannot tell what is fixed", () => {
  const issues = issuesOf(analyse(partial("since", { useBaseline: "false" }), { formats: "gitlab" }));
  assert.equal(issues.at(-1)?.check_name, "mutcrap/partial-run");
});
