// What a reviewer sees first: new suppressions, and the undetected mutants on changed lines.
import { html } from "./dom.js";
import { grouped, methodsNamed, mutantsOf, overview } from "./model.js";
import { mutantItem } from "./mutant.js";
import { methodLink } from "./panel.js";
import { capitalised, card, growing, nameOf, placeOf } from "./widgets.js";

/** @import { Child } from "./dom.js" */

/** A review should seldom need a click to see it all. */
const REVIEWED = 20;

export function suppressedSection() {
  const whole = methodsNamed(overview.suppressedWhole);
  const comments = overview.change?.suppressions ?? [];
  /** @type {Child[][]} */
  const items = [
    ...comments.map(([place, text]) => [html("code", { class: "muted" }, place), " ", html("span", {}, text)]),
    ...whole.map((method) => [
      methodLink(method, whole, {}, nameOf(method)),
      `${method.complexity === null ? "" : `, with complexity ${method.complexity},`} has every mutant suppressed`,
    ]),
  ];
  const title = overview.change ? "Suppressed in this change" : "Suppressed whole";
  const list = growing(items, (item) => item, REVIEWED);
  return items.length > 0 && card("suppressed", title, "these mutants count for nothing", list);
}

export function changedSection() {
  if (!overview.change) return null;
  const { totals, undetected } = overview.change;
  const positions = grouped(undetected, ([id]) => id);
  const touched = methodsNamed([...positions.keys()]);
  const entries = touched.flatMap((method) => {
    const all = mutantsOf(method);
    const own = positions.get(method.id)?.flatMap(([, at]) => all[at] ?? []) ?? [];
    return own.map((mutant, at) => ({ method, mutant, isFirst: at === 0 }));
  });
  const list = growing(
    entries,
    ({ method, mutant, isFirst }) => [
      isFirst && html("h3", {}, methodLink(method, touched, {}, nameOf(method))),
      html(
        "code",
        { class: "muted" },
        placeOf({ ...method, line: mutant.line })
          .split("/")
          .at(-1),
      ),
      html("ul", {}, mutantItem(mutant)),
    ],
    REVIEWED,
  );
  const title = entries.length > 0 ? "Undetected on changed lines" : "Changed lines";
  return card("changed", title, capitalised(totals), entries.length > 0 && list);
}
