// The projects whose reports are tested. Between them they have every verdict, state and fate of a mutant.
import { boundary, call, math, negate, unit } from "./facts.js";

/** @import { Project } from "./analysis.js" */
/** @import { Member, Statement } from "./facts.js" */

/** @type {(name: string, complexity: number, detected: number, counted: number, more?: Partial<Member>) => Member} */
function member(name, complexity, detected, counted, more) {
  const statement = (/** @type {number} */ at) => [`n += ${at};`, math(at < detected ? "killed" : "survived")];
  const body = /** @type {Statement[]} */ (Array.from({ length: counted }, (_, at) => statement(at)));
  return { name, complexity, body: [...body, ["return n;"]], ...more };
}

/** @param {[name: string, complexity: number, detected: number, counted: number][]} records */
function baseline(records) {
  const entries = records.map(([name, complexity, detected, counted]) => {
    return { module: "shop", class: "shop.Legacy", name, descriptor: "(I)I", complexity, detected, counted };
  });
  return JSON.stringify({ schemaVersion: 1, policy: "strict-v1", kotlin: "source", lambdas: "apart", entries });
}

/** @type {Member[]} */
const CART = [
  {
    name: "price",
    complexity: 5,
    descriptor: "(I[Ljava/lang/String;)J",
    declaration: "long price(int count, String[] codes)",
    body: [
      ["if (count > 10) { // bulk", negate("killed"), boundary("survived")],
      ["    count += codes.length;", math("crashed")],
      ["}"],
      ["if (count < 0) {", negate("survived"), boundary("survived"), math("nonViable")],
      ['    return "refund".length() + count;', math("uncovered")],
      ["}"],
      ["return count + 0; // mutcrap:ignore Math -- adding zero changes nothing", math("survived")],
    ],
  },
  member("checkout", 14, 4, 4),
  member("size", 1, 1, 1),
  member("size", 1, 1, 1, { descriptor: "(Ljava/util/Date;)I" }),
  member("size", 1, 1, 1, { descriptor: "(Ljava/sql/Date;)I" }),
  member("table", 12, 0, 0),
  member("name", 1, 0, 0),
  member("toString", 9, 0, 2),
  member("compareTo", 1, 0, 0, { facts: { complexity: undefined, traits: ["filtered", "bridge"] } }),
  { name: "retry", complexity: 4, body: [["while (n > 0) n--;", negate("timedOut"), boundary("timedOut")]] },
  { name: "flaky", complexity: 4, body: [["return n > 0 ? 1 : 0;", negate("runError"), boundary("contradicted")]] },
  { name: "quick", complexity: 4, body: [["return n > 0 ? 1 : 0;", negate("killed"), boundary("skipped")]] },
  {
    name: "<init>",
    complexity: 1,
    descriptor: "()V",
    declaration: "Cart()",
    body: [["a = 1 + 1;", math("killed")], ...Array(60).fill(["b = 2;"]), ["c = 1 + 2;", math("killed")]],
  },
];

const LEGACY = [member("known", 6, 0, 2), member("worse", 7, 0, 2), member("fixed", 4, 2, 2)];
const RECORDED = baseline([
  ["fixed", 4, 0, 2],
  ["gone", 9, 0, 2],
  ["known", 6, 0, 2],
  ["worse", 6, 0, 2],
]);

/**
 * Fails, with everything in it that one report can hold.
 * @returns {Project}
 */
export function shop(moved = 0) {
  /** @type {Member} */
  const fee = {
    name: "fee",
    complexity: 2,
    declaration: "fun fee(n: Int?): Int",
    facts: { traits: ["kotlin"] },
    body: [["return n!! + 1", call("survived", { site: { calls: "kotlin.jvm.internal.Intrinsics" } }), math("killed")]],
  };
  const latin = unit("billing", "billing.Latin", [
    { name: "greet", complexity: 1, body: [['"Grüße";', math("killed")]] },
  ]);
  const deleted = unit("billing", "billing.Deleted", [member("erased", 1, 1, 2)]);
  const billing = [
    unit("billing", "billing.FeeKt", [fee], { file: "billing/src/main/kotlin/Fee.kt", moved }),
    latin,
    deleted,
    unit("billing", "billing.Lost", [
      member("homeless", 9, 0, 2, { facts: { file: null } }),
      member("unjoined", 1, 1, 1, { facts: { complexity: undefined } }),
      member("lineless", 21, 0, 0, { facts: { line: null, lines: [] } }),
    ]),
  ];
  const units = [unit("shop", "shop.Cart", CART, { moved }), unit("shop", "shop.Legacy", LEGACY, { moved })];
  return {
    settings: { limit: "10", exclude: "*#toString" },
    modules: { billing: { limit: "20" } },
    runs: [
      { module: "shop", units, facts: { fast: true, warnings: ["A warning about the shop."] } },
      { module: "billing", units: billing, facts: { encodings: { billing: "windows-1252" } } },
      { module: "search", units: [], facts: { broken: "2 tests fail without a mutant:\n\tIndexTest.finds" } },
    ],
    files: {
      "pom.xml": "<project/>\n",
      "billing/pom.xml": "<project/>\n",
      "mutcrap-baseline.json": RECORDED,
      [latin.file]: Buffer.from(latin.source.replaceAll("\n", "\r"), "latin1"),
      [deleted.file]: null,
    },
  };
}

/** @type {(members: Member[], facts?: object, rest?: Partial<Project>) => Project} */
const single = (members, facts, rest) => ({
  runs: [{ module: "shop", units: [unit("shop", "shop.Legacy", members)], facts }],
  files: { "pom.xml": "<project/>\n" },
  ...rest,
});

export const passed = () => single([member("fine", 3, 2, 2)]);
const indebted = () =>
  single([member("known", 6, 0, 2), member("fixed", 4, 2, 2)], {}, { files: { "mutcrap-baseline.json": RECORDED } });
const shard = () => single([member("risky", 9, 0, 2)], {}, { settings: { shard: "1/2" } });
const broken = () => single([], { broken: "The tests fail without a mutant." });
const empty = () => single([]);
const unchanged = () => single([member("old", 9, 0, 0)], { since: "main" });

/** Text that means something in HTML, JSON, XML, Markdown or SARIF. */
export const NASTY =
  "</script><!--<script><img src=x onerror=alert(1)>]]>&amp;\"'`|\\|*a*{0}@me #1 www.a.test \u0000\uffff😀";

/** @returns {Project} */
function nasty() {
  /** @type {Member} */
  const method = {
    name: NASTY,
    complexity: 9,
    declaration: "int named()",
    body: [
      [NASTY, math("survived", { description: NASTY })],
      [`n++; // mutcrap:ignore -- ${NASTY}`, math("survived")],
    ],
  };
  const module = "<b>mod";
  const units = [unit(module, "a.<i>B", [method], { file: "src/a b#c%d?/`é`.java" })];
  const facts = { warnings: [NASTY], targets: [NASTY] };
  const message = `\`\`\`\n${NASTY}\n# heading`;
  return {
    runs: [
      { module, units, facts },
      { module: "x", units: [], facts: { broken: message } },
    ],
    files: { "pom.xml": "<project/>" },
  };
}

/**
 * Methods in classes of 25, packages of 500 and modules of 10,000. With limit 15, about half of them fail.
 * @param {number} count
 * @returns {Project}
 */
export function large(count, limit = "15") {
  const runs = Array.from({ length: Math.ceil(count / 10_000) }, (_, run) => {
    const units = Array.from({ length: Math.min(10_000, count - run * 10_000) / 25 }, (_, at) => {
      const first = run * 10_000 + at * 25;
      const members = Array.from({ length: 25 }, (_, own) => {
        return member(`method${first + own}`, 1 + ((first + own) % 17), (first + own) % 3, 2);
      });
      return unit(`module${run}`, `big.p${Math.floor(at / 20)}.Class${first / 25}`, members);
    });
    return { module: `module${run}`, units };
  });
  return { runs, settings: { limit } };
}

export const SMALL = { shop, passed, indebted, shard, broken, empty, unchanged, nasty };
