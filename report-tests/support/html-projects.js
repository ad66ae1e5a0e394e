// Projects that only the HTML report is tested with.
import { boundary, call, math, negate, unit } from "./facts.js";
import { NASTY } from "./projects.js";

/** @import { Project } from "./analysis.js" */
/** @import { Change, Member, Unit } from "./facts.js" */
/** @typedef {Change & {spot?: object, witnesses?: object}} Seen */

/** @type {(name: string, complexity: number, outcomes: Parameters<typeof math>[0][], more?: Partial<Member>) => Member} */
const member = (name, complexity, outcomes, more) => ({
  name,
  complexity,
  body: outcomes.map((outcome, at) => [`n += ${at};`, math(outcome)]),
  ...more,
});

/** @type {(units: Unit[], facts?: object) => Project} */
const project = (units, facts) => ({ runs: [{ module: "shop", units, facts }] });

/**
 * A source as it is written. Each method names its own lines, and the mutants on them.
 * @param {string} className
 * @param {string} file
 * @param {string[]} source
 * @param {{name: string, descriptor: string, lines: Record<number, Seen[]>, facts?: object}[]} members
 * @returns {Unit}
 */
function written(className, file, source, members) {
  const methods = members.map(({ name, descriptor, lines, facts }) => {
    const own = Object.keys(lines).map(Number);
    const changes = own.flatMap((line) => (lines[line] ?? []).map((it) => ({ ...it, line })));
    const id = { class: className, name, descriptor };
    return {
      facts: { module: "shop", id, file, line: own[0], lines: own, complexity: 2, ...facts },
      mutants: changes.map(({ outcome, spot, witnesses, ...mutation }, at) => ({
        mutation: { ...mutation, indexes: [at] },
        outcome,
        spot,
        witnesses,
      })),
    };
  });
  return { file, source: `${source.join("\n")}\n`, methods };
}

/** Passes under `fast`. `untested` and `unrun` have the same complexity, as do `stopped` and `complete`. */
export function fast() {
  const members = [
    member("untested", 2, ["uncovered", "uncovered"]),
    member("unrun", 2, ["skipped", "skipped", "skipped"]),
    member("stopped", 4, ["killed", ...Array(6).fill("skipped")]),
    member("complete", 4, ["killed", ...Array(6).fill("survived")]),
    member("plain", 2, []),
  ];
  return project([unit("shop", "shop.Cart", members)], { fast: true });
}

export const undecided = () =>
  project([unit("shop", "shop.Cart", [member("flaky", 6, ["killed", "runError", "runError", "contradicted"])])]);

export const LONG = "AbstractConfigurableHierarchicalHelpFormatterFactory.DefaultIndentationAwareBuilder";

/**
 * Long names, and every way in which two methods can have the same one.
 * @returns {Project}
 */
export function namesakes() {
  const failing = (/** @type {string} */ name, /** @type {Partial<Member>} */ more = {}) =>
    member(name, 9, ["survived", "killed"], more);
  const owner = { class: "shop.Cart", name: "size", descriptor: "(Ljava/util/Date;)I" };
  const cart = unit("shop", "shop.Cart", [
    failing("size", { descriptor: owner.descriptor }),
    failing("size", { descriptor: "(Ljava/sql/Date;)I" }),
    failing("lambda$size$0", { facts: { owner, line: 4, lines: [4] } }),
    failing("lambda$size$1", { facts: { owner, line: 4, lines: [4] } }),
  ]);
  const units = [
    unit("shop", `shop.text.${LONG.replace(".", "$")}`, [failing("appendWrappedOptionsWithPadding")]),
    unit("shop", "shop.text.Util", [failing("trim"), failing("pad")]),
    unit("shop", "shop.money.Util", [failing("trim")]),
    unit("shop", "shop.Main", [failing("run")]),
    cart,
  ];
  const tools = { module: "tools", units: [unit("tools", "shop.Main", [failing("run")])] };
  return { runs: [{ module: "shop", units }, tools], settings: { lambdas: "apart" } };
}

/** Constructors whose code lies in several places, in Java and in Kotlin. */
export function constructors() {
  const source = [
    "class Order {",
    "    static int made = 1 + 1;",
    "    int first = made",
    "        + 1;",
    "    int unrelated() {",
    "        return first + 2;",
    "    }",
    "    Order() {",
    "        made++;",
    "    }",
    "    Order(int n) {",
    "        first = n + 3;",
    "    }",
    "    int last = first + 4;",
    "    static {",
    "        made += 5;",
    "    }",
    "}",
  ];
  const fields = { 3: [math("killed")], 14: [math("survived")] };
  const java = written("shop.Order", "shop/src/main/java/shop/Order.java", source, [
    { name: "<init>", descriptor: "()V", lines: { ...fields, 8: [], 9: [], 10: [] } },
    { name: "<init>", descriptor: "(I)V", lines: { ...fields, 11: [], 12: [math("killed")], 13: [] } },
    { name: "<clinit>", descriptor: "()V", lines: { 2: [], 16: [], 17: [] } },
    { name: "unrelated", descriptor: "()I", lines: { 6: [math("killed")] } },
  ]);
  const kotlinSource = [
    "class Basket(",
    "    val size: Int,",
    ") {",
    "    val double = size + size",
    "    fun isFull(limit: Int) =",
    "        size >= limit",
    "    init {",
    "        require(size > 0)",
    "    }",
    "    constructor() : this(1 + 1)",
    "}",
  ];
  const facts = { traits: ["kotlin"] };
  const checks = [negate("killed"), boundary("survived")];
  const kotlin = written("shop.Basket", "shop/src/main/kotlin/Basket.kt", kotlinSource, [
    { name: "<init>", descriptor: "(I)V", lines: { 1: [], 2: [], 4: [math("killed")], 7: [], 8: checks }, facts },
    { name: "<init>", descriptor: "()V", lines: { 10: [math("killed")] }, facts },
    { name: "isFull", descriptor: "(I)Z", lines: { 6: checks }, facts },
  ]);
  return project([java, kotlin]);
}

/** Failing methods that are longer than a window. */
export function lengthy() {
  const members = ["first", "second", "third"].map((name) => member(name, 9, Array(60).fill("survived")));
  return project([unit("shop", "shop.Cart", members)]);
}

/**
 * The spot at which the last `from` in a line becomes `to`.
 * @param {string | undefined} before
 * @param {string} from
 * @param {string} to
 * @param {object} [operands]
 */
function spot(before = "", from, to, operands = undefined) {
  const head = before.slice(0, before.lastIndexOf(from));
  const after = head + to + before.slice(head.length + from.length);
  return { certain: { change: { before, after, column: [...head].length + 1 }, operands } };
}

/** @type {(name: string, ...samples: string[][]) => object} */
const witness = (name, ...samples) => ({ class: "shop.CartTest", name, samples });

/**
 * Passes, with explained mutants in Java and Kotlin. Since HEAD, `shipping` has another condition, and `rounded` a suppression.
 * @param {Record<string, string>} settings
 * @returns {Project}
 */
export function explained(settings = {}) {
  const source = [
    "class Cart {",
    "    int shipping(int total, int free, int items) {",
    "        if (total > free && items >= 2) {",
    "            audit.record(total);",
    "        }",
    '\t\treturn "😀".length() + 5;',
    "    }",
    "    int rounded(int cents) {",
    "        return cents + 0; // mutcrap:ignore Math -- adding zero changes nothing",
    "    }",
    "    int old(int a, int b) {",
    "        return a > 0 && b > 0 ? 1 : 0;",
    "    }",
    "    int edited(int a) {",
    "        return a + 2;",
    "    }",
    "}",
  ];
  const [, , condition, audit, , result] = source;
  const near = { tests: [witness("shipping", ["80", "50"], ["20", "50"]), witness("bulk")], differs: false };
  const killer = { tests: [witness("shipping")] };
  const operands = { left: "total", right: "free", stack: "both" };
  const shipping = {
    3: [
      { ...boundary("survived"), spot: spot(condition, "> free", ">= free", operands), witnesses: near },
      { ...negate("killed"), spot: spot(condition, ">=", "<"), witnesses: killer },
    ],
    4: [{ ...call("survived"), spot: spot(audit, "audit.record(total)", ""), witnesses: killer }],
    6: [{ ...math("uncovered"), spot: spot(result, "+", "-") }],
  };
  const java = written("shop.Cart", "shop/src/main/java/shop/Cart.java", source, [
    { name: "shipping", descriptor: "(III)I", lines: shipping, facts: { complexity: 3 } },
    { name: "rounded", descriptor: "(I)I", lines: { 9: [math("survived")] } },
    {
      name: "old",
      descriptor: "(II)I",
      lines: { 12: [{ ...negate("survived"), spot: { among: "2nd of 2 conditions" } }] },
    },
    {
      name: "edited",
      descriptor: "(I)I",
      lines: { 15: [{ ...math("survived"), spot: spot("        return 1 + a;", "+", "-") }] },
    },
  ]);
  const fee = ["fun fee(n: Int) =", `    if (n < 10) 0 // ${NASTY}`, "    else if (n.isRound()) 1 else 2"];
  const limit = {
    ...boundary("survived"),
    spot: spot(fee[1], "< 10", "<= 10"),
    witnesses: { tests: [witness(NASTY)] },
  };
  const negated = { ...negate("killed"), spot: spot(fee[2], "n.isRound", "!n.isRound") };
  const kotlin = written("shop.FeeKt", "shop/src/main/kotlin/Fee.kt", fee, [
    { name: "fee", descriptor: "(I)I", lines: { 2: [limit], 3: [negated] }, facts: { traits: ["kotlin"] } },
  ]);
  const before = java.source.replace(" && items >= 2", "").replace(/ \/\/ mutcrap.*/, "");
  return { ...project([java, kotlin]), settings, committed: { [java.file]: before } };
}

/** Passes with a warning, and with a method that has a survivor. */
export function tooComplex() {
  const members = [member("long", 20, ["killed", "killed"]), member("loose", 2, ["killed", "survived"])];
  return { ...project([unit("shop", "shop.Cart", members)]), settings: { tooComplex: "warn" } };
}
