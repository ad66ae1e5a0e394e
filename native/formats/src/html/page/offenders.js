// The lists of methods that need a look.
import { html } from "./dom.js";
import { methods, methodsNamed, overview } from "./model.js";
import { methodLink } from "./panel.js";
import { capitalised, card, FIRST_SHOWN, growing, inWords, mark, mutantShares, nameOf, placeOf } from "./widgets.js";

/** @import { Method, Standing } from "./model.js" */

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

/** @param {Standing[]} wanted */
const standingAs = (...wanted) => methods.filter((method) => wanted.includes(method.standing));

/** The most urgent list that has a method, then those that no other list may push off the page. */
export function offenderSections() {
  const lists = [
    {
      title: overview.isShard ? "At risk in this shard" : "Fix first",
      aside: overview.isShard ? "the merged report decides" : "highest score on top",
      list: standingAs("fail", "undecided"),
    },
    { id: "too-complex", title: "Too complex", aside: "above the limit, but only a warning", list: standingAs("warn") },
    { title: "Known debt", aside: "recorded in the baseline, worst first", list: standingAs("known") },
    {
      id: "most-undetected",
      title: "Most undetected mutants",
      aside: "these pass, yet their tests miss the most",
      list: methodsNamed(overview.mostUndetected),
    },
    { title: "Highest scores", aside: "all within the limit", list: standingAs("pass").slice(0, FIRST_SHOWN) },
  ];
  return lists
    .filter(({ list }) => list.length > 0)
    .flatMap(({ id, title, aside, list }, at) => {
      const own = at === 0 ? "offenders" : id;
      if (!own) return [];
      const section = card(
        own,
        title,
        aside,
        growing(list, (method) => [offender(method, list)]),
      );
      section.classList.add("offenders");
      return section;
    });
}
