// The verdict, and the facts of the run.
import { html } from "./dom.js";
import { ALL_STANDINGS, included, methods, overview, STANDINGS, sum } from "./model.js";
import { methodLink } from "./panel.js";
import { bar, capitalised, card, counted, figure, growing, mark, mutantShares, nameOf } from "./widgets.js";

/** @import { Method } from "./model.js" */
/** @import { Share } from "./widgets.js" */

const VERDICTS = /** @type {const} */ ({ FAILED: "fail", UNDECIDED: "undecided", PASSED: "pass", PARTIAL: "none" });

/**
 * @param {string} noun
 * @param {Share[]} shares
 */
function tally(noun, shares) {
  const total = sum(shares, (share) => share.amount);
  const key = (/** @type {Share} */ { kind, name, amount }) =>
    amount > 0 && html("li", {}, html("span", { class: `swatch ${kind}` }), html("b", {}, figure(amount)), ` ${name}`);
  const legend = html("ul", { class: "legend" }, shares.map(key));
  return total > 0 && html("div", { class: "tally" }, html("b", {}, counted(total, noun)), bar(shares), legend);
}

export function verdictSection() {
  const standing = VERDICTS[overview.verdict];
  const warnings = overview.warnings.length;
  const [cause = "", ...more] = overview.sentence.slice(overview.verdict.length + ": ".length).split(/(?<=\.) (?=\d)/);
  const byStanding = ALL_STANDINGS.map((kind) => {
    return { kind, name: STANDINGS[kind].name, amount: sum(methods, (method) => Number(method.standing === kind)) };
  });
  const byFate = mutantShares({
    detected: sum(included, (method) => method.detected),
    survived: sum(included, (method) => method.survived),
    uncovered: sum(included, (method) => method.uncovered),
    open: sum(included, (method) => method.open),
    skipped: sum(included, (method) => method.skipped),
  });
  const listed = sum(methods, (method) => method.linesAndKinds.length / 2);
  byFate.push({ kind: "none", name: "left out", amount: listed - sum(byFate, (share) => share.amount) });
  return html(
    "section",
    { id: "verdict", class: `card ${standing}`, "aria-label": "Verdict" },
    html(
      "div",
      {},
      html("h1", {}, html("span", { class: "word" }, mark(standing), overview.verdict), ` ${capitalised(cause)}`),
      more.length > 0 && html("p", { class: "also" }, more.join(" ")),
      html("p", { class: "muted" }, `Scope: ${overview.scope}; policy ${overview.policy}`),
      warnings > 0 && html("a", { href: "#warnings" }, counted(warnings, "warning")),
    ),
    html("div", { class: "tallies" }, tally("method", byStanding), tally("mutant", byFate)),
  );
}

export function problemsSection() {
  const problems = overview.problems.map((problem) => html("pre", { class: "callout fail" }, problem));
  return problems.length > 0 && card("problems", "Problems", null, problems);
}

export function warningsSection() {
  const warnings = growing(overview.warnings, (warning) => [warning]);
  return overview.warnings.length > 0 && card("warnings", "Warnings", null, warnings);
}

export function runSection() {
  const totals = overview.totals.flatMap(({ title, text }) => [html("dt", {}, title), html("dd", {}, text)]);
  const weak = methods.filter((method) => method.weak);
  const weakLink = (/** @type {Method} */ method) => [methodLink(method, weak, {}, nameOf(method))];
  const suppressions = growing(overview.suppressions, ({ file, line, mutators, reason, mutants }) => [
    html("code", {}, `${file}:${line}`),
    ` leaves out ${counted(mutants, "mutant")} (${mutators.join(", ") || "any mutator"}): `,
    html("i", {}, reason),
  ]);
  return card(
    "run",
    "About this run",
    null,
    html("dl", {}, totals),
    weak.length > 0 && [html("h3", {}, "Passing only with kills by a deadline"), ...growing(weak, weakLink)],
    overview.suppressions.length > 0 && [html("h3", {}, "Suppressions"), ...suppressions],
  );
}
