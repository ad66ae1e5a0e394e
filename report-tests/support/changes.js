// Projects that differ from their last commit, as in a pull request.
import { boundary, math, negate, unit } from "./facts.js";
import { NASTY } from "./projects.js";

/** @import { Project } from "./analysis.js" */
/** @import { Member } from "./facts.js" */

/** @type {Member[]} */
const ORDER = [
  {
    name: "fee",
    complexity: 2,
    body: [
      ["n += 1;", math("survived")],
      ["return n > 9 ? 1 : 0; // new", negate("survived"), boundary("survived")],
    ],
  },
  {
    name: "rate",
    complexity: 6,
    body: [
      ["n += 2;", math("uncovered")],
      ["return n + 3; // new", math("uncovered")],
    ],
  },
  { name: "debt", complexity: 6, body: [["n += 4;", math("survived")], ["return n; // new"]] },
  { name: "risk", complexity: 5, body: [[`return n + 5; // mutcrap:ignore -- ${NASTY} // new`, math("uncovered")]] },
];

/** @type {(module: string, className: string, name: string) => object} */
const entry = (module, className, name) => {
  return { module, class: className, name, descriptor: "(I)I", complexity: 6, detected: 0, counted: 1 };
};

/**
 * The lines that end in `// new` have changed. The baseline has `Order.debt`, and `Page.show` of another module.
 * @param {Record<string, string>} settings
 * @returns {Project}
 */
export function pullRequest(settings = {}) {
  const order = unit("shop", "shop.Order", ORDER);
  const page = unit("web", "web.Page", [{ name: "show", complexity: 6, body: [["return n + 1;", math("survived")]] }]);
  const entries = [entry("shop", "shop.Order", "debt"), entry("web", "web.Page", "show")];
  const baseline = { schemaVersion: 1, policy: "strict-v1", kotlin: "source", lambdas: "apart", entries };
  return {
    settings: { diff: "HEAD", ...settings },
    runs: [
      { module: "shop", units: [order] },
      { module: "web", units: [page] },
    ],
    committed: {
      [order.file]: order.source.replace(/.*\/\/ new$/gm, "old();"),
      [page.file]: page.source,
      "pom.xml": "<project/>\n",
      "web/pom.xml": "<project/>\n",
      "mutcrap-baseline.json": JSON.stringify(baseline),
    },
  };
}

/**
 * The same, with runs that leave `Page.show` out: for `since`, or together with its module.
 * @param {"since" | "module"} by
 * @param {Record<string, string>} settings
 * @returns {Project}
 */
export function partial(by, settings = {}) {
  const { runs, ...rest } = pullRequest(settings);
  const narrowed = runs.map((run) => (run.module === "web" ? { ...run, facts: { since: "HEAD" } } : run));
  return { ...rest, runs: by === "since" ? narrowed : runs.slice(0, 1) };
}
