// One mutant: its fate, what it changes in its line, and what the tests did or lack.
import { html } from "./dom.js";

/** @import { Edit, Mutant } from "./model.js" */

/** @type {Record<string, {kind: string, sign: string}>} The most urgent comes first. */
export const FATES = {
  survived: { kind: "fail", sign: "✕" },
  uncovered: { kind: "uncovered", sign: "○" },
  open: { kind: "undecided", sign: "?" },
  killed: { kind: "pass", sign: "✓" },
};
const UNCOUNTED = { kind: "none", sign: "–" };

/** Characters of code on either side of a change: enough to tell it from a like one on its line. */
const AROUND = { undetected: 44, other: 14 };

/** @param {Mutant} mutant */
export const isUndetected = (mutant) => mutant.fate !== "killed" && mutant.fate in FATES;

/**
 * The change within its line, as in `if (total > → >= free) {`.
 * @param {Edit} edit
 * @param {number} room
 */
function editedLine({ line, at, from, to }, room) {
  const [head, tail] = [[...line.slice(0, at).trimStart()], [...line.slice(at + from.length).trimEnd()]];
  const lead =
    head.length > room
      ? `…${head
          .slice(-room)
          .join("")
          .replace(/^\w+\b(?=.*\S)/, "")}`
      : head.join("");
  const rest =
    tail.length > room
      ? `${tail
          .slice(0, room)
          .join("")
          .replace(/(?<=\S.*)\b\w+$/, "")}…`
      : tail.join("");
  const becomes = to ? html("ins", {}, to) : html("i", {}, "removed");
  const change = html(
    "span",
    { class: "edit" },
    from && [html("del", {}, from), " → "],
    becomes,
    !from && html("i", {}, " added"),
  );
  return html("code", {}, lead, change, rest);
}

/** @param {Mutant} mutant */
export function mutantItem(mutant) {
  const { fate, change, mutator, edit, why, gap, tests } = mutant;
  const { kind, sign } = FATES[fate] ?? UNCOUNTED;
  const undetected = isUndetected(mutant);
  const what = edit ? editedLine(edit, undetected ? AROUND.undetected : AROUND.other) : change;
  const names = tests.flatMap((test, at) => [at > 0 && ", ", html("code", {}, test)]);
  return html(
    "li",
    { class: `mutant ${kind}` },
    html("span", { class: "fate" }, html("span", { class: "mark", "aria-hidden": "true" }, sign), fate),
    html(
      "span",
      { class: undetected ? "story long" : "story" },
      html("span", { title: `${change} (${mutator})` }, what),
      why && [" ", html("span", { class: "why" }, gap && [html("small", { class: "tag" }, gap), " "], why)],
      tests.length > 0 && [" ", html("span", { class: "tests" }, "Best placed to detect it: ", names)],
    ),
  );
}
