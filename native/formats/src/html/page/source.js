// A method's source, with its mutants under their lines.
import { button, html } from "./dom.js";
import { grouped, mutantsOf, sourceOf, sum } from "./model.js";
import { FATES, isUndetected, mutantItem } from "./mutant.js";
import { counted } from "./widgets.js";

/** @import { Method, Mutant } from "./model.js" */

/** Lines this far from any mutant are folded. */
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
 * Each line as coloured code, without its first `shared` characters.
 * @param {string[]} lines
 * @param {number} shared
 */
function highlighted(lines, shared) {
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

/**
 * Marks the code that a line's undetected mutants change.
 * @param {HTMLElement} code The end of `line`.
 * @param {string} line
 * @param {Mutant[]} mutants
 */
function markEdits(code, line, mutants) {
  // A line that was edited after the analysis gets no mark.
  const edits = mutants.filter(isUndetected).flatMap(({ edit }) => (edit?.line === line ? [edit] : []));
  // A mark around a whole expression would hide that of an operator within it.
  const ends = edits.map(({ at, from }) => ({ start: at, end: at + (from.length || 1) }));
  const marks = ends.filter(
    (a) => !ends.some((b) => a.start <= b.start && b.end <= a.end && b.end - b.start < a.end - a.start),
  );
  if (marks.length === 0) return;
  let at = line.length - (code.textContent ?? "").length;
  for (const token of Array.from(code.childNodes)) {
    const [text, from] = [token.textContent ?? "", at];
    at += text.length;
    const inner = marks.flatMap(({ start, end }) => [start, end]).filter((cut) => from < cut && cut < at);
    const cuts = [...new Set([from, ...inner, at])].sort((a, b) => a - b);
    const parts = cuts.slice(0, -1).map((cut, next) => {
      const part = line.slice(cut, cuts[next + 1]);
      return marks.some(({ start, end }) => start <= cut && cut < end) ? html("mark", {}, part) : part;
    });
    if (token instanceof Element) token.replaceChildren(...parts);
    else token.replaceWith(...parts);
  }
}

/**
 * @param {number} number
 * @param {HTMLElement | undefined} code
 * @param {Mutant[]} mutants
 * @param {Method} method
 */
function sourceLine(number, code, mutants, { changedLines }) {
  const changed = changedLines.includes(number) && html("b", { role: "img", "aria-label": "changed" }, "+");
  const worst = Object.entries(FATES).find(([fate]) => mutants.some((mutant) => mutant.fate === fate));
  const indent = Math.max(0, (code?.textContent ?? "").replaceAll("\t", "    ").search(/\S/));
  return html(
    "div",
    { class: `line ${worst?.[1].kind ?? ""}`, "data-line": number, style: `--indent:${indent}ch` },
    html("span", { class: "number" }, String(number), changed),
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
  if (method.source === null) {
    for (const [number, mutants] of byLine) box.append(sourceLine(number, undefined, mutants, method));
    return [byLine.size > 0 && box];
  }
  const source = sourceOf(method.source);
  const parts = method.spans.map(({ first, last }) => ({ first, last, lines: source.slice(first - 1, last) }));
  const indents = parts.flatMap(({ lines }) => lines.map((line) => line.search(/\S/))).filter((indent) => indent >= 0);
  const shared = indents.reduce((a, b) => Math.min(a, b), Infinity);
  for (const { first, last, lines } of parts) {
    if (box.hasChildNodes()) box.append(html("hr"));
    const anchors = [first, last, ...byLine.keys(), ...method.changedLines];
    /** @type {HTMLElement[]} */
    const far = [];
    highlighted(lines, shared).forEach((code, at) => {
      const mutants = byLine.get(first + at) ?? [];
      markEdits(code, lines[at] ?? "", mutants);
      const line = sourceLine(first + at, code, mutants, method);
      if (anchors.some((anchor) => Math.abs(anchor - first - at) <= CONTEXT))
        box.append(...folded(far.splice(0)), line);
      else far.push(line);
    });
  }
  return [sum(parts, ({ first, last }) => last - first) > SCREENFUL && jumps(box), box];
}
