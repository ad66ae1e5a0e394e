// A method's source, with its mutants under their lines.
import { button, html } from "./dom.js";
import { grouped, mutantsOf, sourceOf } from "./model.js";
import { counted } from "./widgets.js";

/** @import { Method, Mutant } from "./model.js" */

/** @type {Record<string, {kind: string, sign: string}>} The most urgent comes first. */
const FATES = {
  survived: { kind: "fail", sign: "✕" },
  uncovered: { kind: "uncovered", sign: "○" },
  open: { kind: "undecided", sign: "?" },
  killed: { kind: "pass", sign: "✓" },
};
const UNCOUNTED = { kind: "none", sign: "–" };

/** Lines this far from any mutant are folded. A constructor's lines can span its whole class. */
const CONTEXT = 12;
const SCREENFUL = 20;

const KEYWORDS =
  "abstract as assert boolean break byte case catch char class continue default do double else enum extends false " +
  "final finally float for fun if implements in inline instanceof int interface internal is long new null object " +
  "override private protected public return short static super suspend switch synchronized this throw throws true " +
  "try val var void when while yield";
const TOKEN = new RegExp(
  [
    String.raw`(?<comment>//.*|/\*[^]*?(?:\*/|$))`,
    String.raw`(?<literal>"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])+'|\b\d[\w.]*)`,
    String.raw`(?<keyword>\b(?:${KEYWORDS.replaceAll(" ", "|")})\b)`,
    String.raw`\w+|[^]`,
  ].join("|"),
  "g",
);

/**
 * Each line as coloured code, without the indentation that all share.
 * @param {string[]} lines
 */
function highlighted(lines) {
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  const shared = indents.reduce((a, b) => Math.min(a, b), Infinity);
  const text = lines.map((line) => line.slice(shared)).join("\n");
  const coded = [html("code")];
  for (const token of text.matchAll(TOKEN)) {
    const kind = Object.entries(token.groups ?? {}).find(([, matched]) => matched)?.[0];
    token[0].split("\n").forEach((part, at) => {
      if (at > 0) coded.push(html("code"));
      coded.at(-1)?.append(kind ? html("span", { class: kind }, part) : part);
    });
  }
  for (const code of coded) code.normalize();
  return coded;
}

/** @param {Mutant} mutant */
function mutantItem({ fate, why, change, mutator }) {
  const { kind, sign } = FATES[fate] ?? UNCOUNTED;
  return html(
    "li",
    { class: `mutant ${kind}` },
    html("span", { class: "fate" }, html("span", { class: "mark", "aria-hidden": "true" }, sign), fate),
    html("span", {}, html("span", { title: `Mutator: ${mutator}` }, change), why && html("i", {}, ` ${why}`)),
  );
}

/**
 * @param {number} number
 * @param {HTMLElement | undefined} code
 * @param {Mutant[]} mutants
 */
function sourceLine(number, code, mutants) {
  const worst = Object.entries(FATES).find(([fate]) => mutants.some((mutant) => mutant.fate === fate));
  const indent = Math.max(0, (code?.textContent ?? "").replaceAll("\t", "    ").search(/\S/));
  return html(
    "div",
    { class: `line ${worst?.[1].kind ?? ""}`, "data-line": number, style: `--indent:${indent}ch` },
    html("span", { class: "number" }, String(number)),
    code,
    mutants.length > 0 && html("ul", {}, mutants.map(mutantItem)),
  );
}

/** @param {HTMLElement[]} lines */
function folded(lines) {
  if (lines.length < CONTEXT) return lines;
  const unfold = () => {
    const listing = fold.parentElement;
    fold.replaceWith(...lines);
    listing?.focus({ preventScroll: true });
  };
  const fold = button({ class: "fold" }, unfold, `Show ${counted(lines.length, "line")} without mutants`);
  return [fold];
}

/**
 * Buttons that lead to the lines which need a test.
 * @param {HTMLElement} box
 */
function jumps(box) {
  const buttons = Array.from(box.querySelectorAll(".line:is(.fail, .uncovered, .undecided)"), (line) =>
    button({}, () => line.scrollIntoView({ block: "center" }), line.getAttribute("data-line")),
  );
  return buttons.length > 0 && html("p", { class: "controls jumps" }, "Not detected on line", buttons);
}

/** @param {Method} method */
export function listing(method) {
  const byLine = grouped(mutantsOf(method), (mutant) => mutant.line);
  const box = html("div", { class: "listing", tabindex: -1 });
  if (!method.excerpt) {
    for (const [number, mutants] of byLine) box.append(sourceLine(number, undefined, mutants));
    return [byLine.size > 0 && box];
  }
  const [, first, last] = method.excerpt;
  const anchors = [first, last, ...byLine.keys()];
  /** @type {HTMLElement[]} */
  const far = [];
  highlighted(sourceOf(method.excerpt)).forEach((code, at) => {
    const line = sourceLine(first + at, code, byLine.get(first + at) ?? []);
    if (anchors.some((anchor) => Math.abs(anchor - first - at) <= CONTEXT)) box.append(...folded(far.splice(0)), line);
    else far.push(line);
  });
  return [last - first > SCREENFUL && jumps(box), box];
}
