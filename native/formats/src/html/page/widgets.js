// Small parts that several sections share.
import { button, html, refill } from "./dom.js";
import { STANDINGS } from "./model.js";
import { distinctionOf } from "./names.js";

/** @import { Child } from "./dom.js" */
/** @import { Method, Standing } from "./model.js" */
/** @typedef {{kind: string, name: string, amount: number}} Share */

export const FIRST_SHOWN = 5;
const MORE_SHOWN = 50;

/** @param {number} number */
export const figure = (number) => number.toLocaleString("en");

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {Method} method */
export const placeOf = (method) => (method.file || method.className) + (method.line ? `:${method.line}` : "");

/** @param {Method} method */
export function describe(method) {
  const score = method.score ? `score ${method.score}` : "no score";
  const distinction = distinctionOf(method);
  const name = distinction ? `${method.label}${method.parameters}, ${distinction}` : method.label;
  return `${name}: ${STANDINGS[method.standing].name}, ${score}, complexity ${method.complexity ?? "unknown"}`;
}

/** @param {Standing} standing */
export const mark = (standing) =>
  html("span", { class: `mark ${standing}`, "aria-hidden": "true" }, STANDINGS[standing].mark);

/** @param {Standing} standing */
export const badge = (standing) =>
  html("span", { class: "badge" }, mark(standing), html("span", {}, STANDINGS[standing].name));

/**
 * A name that, where it must break, does so after a dot.
 * @param {string} name
 */
const breakable = (name) => name.split(/(?<=\.)/).flatMap((part) => [part, html("wbr")]);

/** @param {Method} method */
export const nameOf = (method) => [
  html("b", {}, breakable(method.label)),
  // "Cart (constructor)" and its like already end in brackets.
  html("span", { class: "muted" }, (method.label.endsWith(")") ? " " : "") + method.parameters),
  distinctionOf(method) && " ",
  distinctionOf(method) && html("small", { class: "distinction" }, breakable(distinctionOf(method))),
];

/**
 * How many of a method's mutants are detected, of all that could count. Null if none has a result.
 * @param {Method} method
 */
export const detectedOf = ({ detected, counted, unsure }) =>
  counted > 0 ? `${unsure > 0 ? "at least " : ""}${detected} of ${counted + unsure}` : null;

/**
 * @param {Pick<Method, "detected" | "survived" | "uncovered" | "open" | "skipped">} counts
 * @returns {Share[]}
 */
export const mutantShares = ({ detected, survived, uncovered, open, skipped }) => [
  { kind: "pass", name: "detected", amount: detected },
  { kind: "fail", name: "survived", amount: survived },
  { kind: "uncovered", name: "uncovered", amount: uncovered },
  { kind: "undecided", name: "open", amount: open },
  { kind: "skipped", name: "not run", amount: skipped },
];

/** @param {Share[]} shares */
export const inWords = (shares) =>
  shares
    .filter((share) => share.amount > 0)
    .map((share) => `${figure(share.amount)} ${share.name}`)
    .join(", ");

/**
 * A stacked bar. It only repeats numbers that stand beside it.
 * @param {Share[]} shares
 */
export function bar(shares) {
  const part = (/** @type {Share} */ { kind, amount }) =>
    amount > 0 && html("span", { class: `swatch ${kind}`, style: `flex-grow:${amount}` });
  return html("span", { class: "bar", "aria-hidden": "true", title: inWords(shares) }, shares.map(part));
}

/**
 * @param {string} id
 * @param {string} title
 * @param {Child} aside
 * @param {(Child | Child[])[]} body
 */
export function card(id, title, aside, ...body) {
  const head = html("header", {}, html("h2", { id: `${id}-title` }, title), html("div", { class: "muted" }, aside));
  return html("section", { class: "card", id, "aria-labelledby": `${id}-title` }, head, ...body);
}

/**
 * A list that grows on request.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => Child[]} render
 * @param {number} first How many it begins with.
 */
export function growing(items, render, first = FIRST_SHOWN) {
  const list = html("ol");
  const grow = (/** @type {number} */ by) => {
    const added = items.slice(list.children.length, list.children.length + by).map((it) => html("li", {}, render(it)));
    list.append(...added);
    const left = items.length - list.children.length;
    refill(more, left > MORE_SHOWN ? `Show ${MORE_SHOWN} more of ${figure(left)}` : `Show ${left} more`);
    more.hidden = left === 0;
    return added[0];
  };
  const more = button({ class: "more" }, () => {
    const next = grow(MORE_SHOWN);
    next?.setAttribute("tabindex", "-1");
    (next?.querySelector("a") ?? next)?.focus();
  });
  grow(first);
  return [list, more];
}
