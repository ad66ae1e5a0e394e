// Every method, in a table that searches, filters and sorts. Only one page of it is in the document.
import { button, html, refill } from "./dom.js";
import { methods, overview, STANDINGS } from "./model.js";
import { methodLink } from "./panel.js";
import { searchFor } from "./search.js";
import { badge, bar, card, counted, detectedOf, figure, inWords, mutantShares, nameOf } from "./widgets.js";

/** @import { Child } from "./dom.js" */
/** @import { Method } from "./model.js" */
/**
 * @typedef {object} Column
 * @property {string} title
 * @property {(method: Method) => string | number | null} key Null sorts last, in either direction.
 * @property {(method: Method, list: Method[]) => Child | Child[]} cell
 * @property {1 | -1} first The direction of the first click.
 * @property {string} [kind]
 */

const PAGE = 25;

/** @param {Method} method */
const stateOf = (method) => method.state;

/** @type {Column[]} */
const COLUMNS = [
  { title: "Result", first: 1, key: (it) => STANDINGS[it.standing].rank, cell: (it) => badge(it.standing) },
  {
    title: "Method",
    kind: "wide",
    first: 1,
    key: (it) => it.label.toLowerCase(),
    cell: (it, list) => methodLink(it, list, { title: it.className }, nameOf(it)),
  },
  { title: "Module", first: 1, key: (it) => it.module, cell: (it) => it.module },
  { title: "Score", kind: "right", first: -1, key: (it) => (it.score ? it.atLeast : null), cell: (it) => it.score },
  {
    title: "Complexity",
    kind: "right",
    first: -1,
    key: (it) => it.complexity,
    cell: (it) => String(it.complexity ?? ""),
  },
  {
    title: "Detected",
    kind: "right",
    first: 1,
    key: (it) => (it.counted > 0 ? it.detected / (it.counted + it.unsure) : null),
    cell: (it) => it.counted + it.unsure > 0 && [detectedOf(it) ?? inWords(mutantShares(it)), bar(mutantShares(it))],
  },
  { title: "State", first: 1, key: stateOf, cell: stateOf },
  { title: "Baseline", first: 1, key: (it) => it.debtStatus || null, cell: (it) => it.debtStatus },
];

/**
 * @param {Column} column
 * @param {number} direction
 */
function sortedBy(column, direction) {
  const keyed = methods.map((method) => ({ method, key: column.key(method) }));
  keyed.sort(({ key: a }, { key: b }) => {
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return direction * (Number(a > b) - Number(a < b));
  });
  return keyed.map(({ method }) => method);
}

/**
 * @param {string} title
 * @param {(method: Method) => string} of
 */
function filterBy(title, of) {
  const values = [...new Set(methods.map(of))].filter(Boolean).sort();
  const options = values.map((value) => html("option", { value }, value));
  const select = html("select", { "aria-label": title }, html("option", { value: "" }, `${title}: all`), options);
  const test = () => {
    const wanted = select.value;
    return (/** @type {Method} */ method) => wanted === "" || of(method) === wanted;
  };
  return { control: select, test };
}

function searchBox() {
  const input = html("input", {
    type: "search",
    placeholder: "Search: Cart.price, Cart#price or Cart.java:41",
    "aria-label": "Search",
  });
  return { control: input, test: () => searchFor(input.value) };
}

/** What the states in the table mean, unless all methods are simply scored. */
function stateKey() {
  const entries = overview.states.flatMap(([name, meaning]) => [html("dt", {}, name), html("dd", {}, meaning)]);
  return methods.some((method) => method.state !== "scored") && html("dl", { class: "states" }, entries);
}

export function tableSection() {
  if (methods.length === 0) return null;
  const severalModules = methods.some((method) => method.module !== methods[0]?.module);
  /** @param {string} title */
  const applies = (title) =>
    ({ Module: severalModules, Baseline: overview.hasBaseline, Change: overview.change !== null })[title] ?? true;
  const columns = COLUMNS.filter((column) => applies(column.title));
  /** @type {[string, (method: Method) => string][]} */
  const choices = [
    ["Result", (method) => STANDINGS[method.standing].name],
    ["Module", (method) => method.module],
    ["State", stateOf],
    ["Baseline", (method) => method.debtStatus],
    ["Change", (method) => (method.changedLines.length > 0 ? "changed" : "unchanged")],
  ];
  const filters = [
    searchBox(),
    ...choices.filter(([title]) => applies(title)).map(([title, of]) => filterBy(title, of)),
  ];
  let [sorted, matching, start] = [methods, methods, 0];

  const rows = html("tbody");
  const status = html("span", { class: "muted", role: "status" });
  const previous = button({}, () => showFrom(start - PAGE), "Previous");
  const next = button({}, () => showFrom(start + PAGE), "Next");
  /** @param {number} position */
  const showFrom = (position) => {
    if (position !== 0 && (position < 0 || position >= matching.length)) return;
    start = position;
    const page = matching.slice(start, start + PAGE);
    const cells = (/** @type {Method} */ it) =>
      columns.map(({ kind, cell }) => html("td", { class: kind }, cell(it, matching)));
    refill(
      rows,
      page.map((method) => html("tr", {}, cells(method))),
    );
    const range = `${figure(start + 1)}–${figure(start + page.length)} of ${counted(matching.length, "method")}`;
    refill(status, page.length > 0 ? range : "No method matches.");
    // A button that is really disabled would drop the keyboard's focus.
    previous.ariaDisabled = String(start === 0);
    next.ariaDisabled = String(start + PAGE >= matching.length);
  };
  const refilter = () => {
    const tests = filters.map((filter) => filter.test());
    matching = sorted.filter((method) => tests.every((test) => test(method)));
    showFrom(0);
  };

  const heads = columns.map((column, at) => {
    const sort = () => {
      const direction = head.ariaSort ? (head.ariaSort === "ascending" ? -1 : 1) : column.first;
      for (const other of heads) other.ariaSort = null;
      head.ariaSort = direction > 0 ? "ascending" : "descending";
      sorted = sortedBy(column, direction);
      refilter();
    };
    /** @type {HTMLElement} */
    const head = html(
      "th",
      { class: column.kind, "aria-sort": at === 0 && "ascending" },
      button({}, sort, column.title),
    );
    return head;
  });
  const controls = html(
    "div",
    { class: "controls", role: "search" },
    filters.map((filter) => filter.control),
  );
  controls.addEventListener("input", refilter);
  showFrom(0);
  const table = html("table", {}, html("thead", {}, html("tr", {}, heads)), rows);
  const pager = html("div", { class: "controls pager" }, status, previous, next);
  return card("table", "All methods", null, controls, html("div", { class: "scroller" }, table), pager, stateKey());
}
