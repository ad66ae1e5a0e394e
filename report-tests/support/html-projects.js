// Projects that only the HTML report is tested with.
import { boundary, math, negate, unit } from "./facts.js";

/** @import { Project } from "./analysis.js" */
/** @import { Change, Member, Unit } from "./facts.js" */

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
 * @param {{name: string, descriptor: string, lines: Record<number, Change[]>, facts?: object}[]} members
 * @returns {Unit}
 */
function written(className, file, source, members) {
  const methods = members.map(({ name, descriptor, lines, facts }) => {
    const own = Object.keys(lines).map(Number);
    const changes = own.flatMap((line) => (lines[line] ?? []).map((it) => ({ ...it, line })));
    const id = { class: className, name, descriptor };
    return {
      facts: { module: "shop", id, file, line: own[0], lines: own, complexity: 2, ...facts },
      mutants: changes.map(({ outcome, ...mutation }, at) => ({ mutation: { ...mutation, indexes: [at] }, outcome })),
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

/** Two failing methods that are longer than a window. */
export function lengthy() {
  const members = ["first", "second", "third"].map((name) => member(name, 9, Array(60).fill("survived")));
  return project([unit("shop", "shop.Cart", members)]);
}
