// The verdict, what to fix first, and the facts of the run.
import { button, html, refill } from "./dom.js";
import { ALL_STANDINGS, included, methods, overview, STANDINGS, sum } from "./model.js";
import { methodLink } from "./panel.js";
import { bar, capitalised, card, counted, figure, inWords, mark, mutantShares, nameOf, placeOf } from "./widgets.js";

/** @import { Child } from "./dom.js" */
/** @import { Method } from "./model.js" */
/** @import { Share } from "./widgets.js" */

const VERDICTS = /** @type {const} */ ({ FAILED: "fail", UNDECIDED: "undecided", PASSED: "pass", PARTIAL: "none" });
const FIRST_SHOWN = 5;
const MORE_SHOWN = 50;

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
  const cause = overview.sentence.slice(overview.verdict.length + ": ".length);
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
      html("p", { class: "muted" }, `Scope: ${overview.scope}; policy ${overview.policy}`),
      warnings > 0 && html("a", { href: "#warnings" }, counted(warnings, "warning")),
    ),
    html("div", { class: "tallies" }, tally("method", byStanding), tally("mutant", byFate)),
  );
}

/**
 * A list that grows on request.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => Child[]} render
 */
function growing(items, render) {
  const list = html("ol");
  const grow = (/** @type {number} */ by) => {
    const added = items.slice(list.children.length, list.children.length + by).map((it) => html("li", {}, render(it)));
    list.append(...added);
    const left = items.length - list.children.length;
    refill(more, left > MORE_SHOWN ? `Show ${MORE_SHOWN} more of ${figure(left)}` : `Show ${left} more`);
    more.hidden = left === 0;
    return added[0];
  };
  const more = button({ class: "more" }, () => grow(MORE_SHOWN)?.querySelector("a")?.focus());
  grow(FIRST_SHOWN);
  return [list, more];
}

export function problemsSection() {
  const problems = overview.problems.map((problem) => html("pre", { class: "callout fail" }, problem));
  return problems.length > 0 && card("problems", "Problems", null, problems);
}

export function warningsSection() {
  const warnings = growing(overview.warnings, (warning) => [warning]);
  return overview.warnings.length > 0 && card("warnings", "Warnings", null, warnings);
}

/**
 * @param {Method} method
 * @param {Method[]} list
 */
function offender(method, list) {
  const missed = inWords(mutantShares(method).slice(1));
  const file = placeOf(method).split("/").at(-1);
  const facts = [file, `complexity ${method.complexity ?? "unknown"}`, missed].filter(Boolean).join(" · ");
  return methodLink(
    method,
    list,
    { class: `offender ${method.standing}` },
    mark(method.standing),
    html(
      "span",
      { class: "what" },
      html("span", { class: "name" }, nameOf(method)),
      html("span", {}, method.advice || capitalised(method.debt)),
      html("small", { class: "muted" }, facts),
    ),
    html(
      "span",
      { class: "score" },
      html("b", {}, method.score || "no score"),
      html("small", { class: "muted" }, `limit ${method.limit}`),
      method.debtStatus && html("small", { class: "tag" }, method.debtStatus),
    ),
  );
}

export function offendersSection() {
  const urgent = methods.filter((method) => method.standing === "fail" || method.standing === "undecided");
  const known = methods.filter((method) => method.standing === "known");
  const nearest = methods.filter((method) => method.standing === "pass").slice(0, FIRST_SHOWN);
  /** @type {[string, string, Method[]][]} */
  const choices = [
    overview.isShard
      ? ["At risk in this shard", "the merged report decides", urgent]
      : ["Fix first", "highest score on top", urgent],
    ["Known debt", "recorded in the baseline, worst first", known],
    ["Highest scores", "all within the limit", nearest],
  ];
  const chosen = choices.find(([, , list]) => list.length > 0);
  if (!chosen) return null;
  const [title, aside, list] = chosen;
  const items = growing(list, (method) => [offender(method, list)]);
  return card("offenders", title, aside, items);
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
    weak.length > 0 && [html("h3", {}, "Passing only thanks to exceptions or deadlines"), ...growing(weak, weakLink)],
    overview.suppressions.length > 0 && [html("h3", {}, "Suppressions"), ...suppressions],
  );
}
