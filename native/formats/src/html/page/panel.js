// One method in a panel over the page. The address names the method, so that a link to it can be shared.
import { button, html, refill } from "./dom.js";
import { addressOf, leaveMethod, onMove, openAddress, showMethod } from "./history.js";
import { methods } from "./model.js";
import { listing } from "./source.js";
import { badge, bar, capitalised, detectedOf, figure, inWords, mutantShares, nameOf, placeOf } from "./widgets.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { Method } from "./model.js" */

const SCROLL_KEYS = ["ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End"];

/** What "previous" and "next" walk through: the list that the reader came from. */
let walk = methods;

/** @param {MouseEvent | KeyboardEvent} event */
const isModified = (event) => event.altKey || event.metaKey || event.ctrlKey || event.shiftKey;

/**
 * Lets a link open its method, from where "previous" and "next" walk through `list`.
 * @template {Element} E
 * @param {E} link
 * @param {Method} method
 * @param {Method[]} list
 */
export function walking(link, method, list) {
  link.addEventListener("click", (event) => {
    if (isModified(/** @type {MouseEvent} */ (event))) return;
    event.preventDefault();
    walk = list;
    showMethod(method);
  });
  return link;
}

/**
 * @param {Method} method
 * @param {Method[]} list
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export const methodLink = (method, list, attributes, ...children) =>
  walking(html("a", { href: addressOf(method), ...attributes }, ...children), method, list);

/** @param {Method} method */
function methodNumbers(method) {
  /** @type {(title: string, value: string, ...more: Child[]) => HTMLElement} */
  const entry = (title, value, ...more) =>
    html("div", {}, html("dt", {}, title), html("dd", {}, html("b", {}, value), more));
  const shares = mutantShares(method);
  const rest = html("span", { class: "muted" }, inWords(shares.slice(1)));
  const measured = method.counted + method.unsure > 0;
  return html(
    "dl",
    { class: "numbers" },
    entry("Score", method.score || "none"),
    entry("Limit", method.limit),
    entry("Complexity", String(method.complexity ?? "unknown")),
    measured && entry("Mutants detected", detectedOf(method) ?? "unknown", rest, bar(shares)),
  );
}

/** @param {Method} method */
function methodDetails(method) {
  const changed = method.changedLines.length > 0 && "A + marks each statement that has changed.";
  const notes = [method.debt && `${capitalised(method.debt)}.`, ...method.notes.split("\n"), changed].filter(Boolean);
  const items = notes.map((note) => html("li", {}, note));
  return [
    html("h2", { id: "panel-title" }, nameOf(method)),
    html("p", { class: "where" }, badge(method.standing), html("code", {}, placeOf(method))),
    method.state !== "excluded" && methodNumbers(method),
    method.advice && html("p", { class: `callout ${method.standing}` }, method.advice),
    items.length > 0 && html("ul", { class: "notes" }, items),
    ...listing(method),
  ];
}

export function methodPanel() {
  let at = 0;
  /** @param {number} by */
  const step = (by) => {
    const method = walk.at((at + by) % walk.length);
    if (method) showMethod(method);
  };
  const copyLink = () =>
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(location.href))
      .then(() => refill(copy, "Copied"))
      .catch(() => refill(copy, "Copy it from the address bar"));
  const copy = button({ "aria-live": "polite" }, copyLink);
  const position = html("span", { class: "muted" });
  const walker = html(
    "span",
    { class: "controls" },
    button({ "aria-label": "Previous method", "aria-keyshortcuts": "ArrowLeft" }, () => step(-1), "←"),
    button({ "aria-label": "Next method", "aria-keyshortcuts": "ArrowRight" }, () => step(1), "→"),
    position,
  );
  const hideKilled = html("input", { type: "checkbox", id: "hide-killed" });
  const close = button({}, () => dialog.close(), "Close");
  const tools = html("span", { class: "controls" }, html("label", {}, hideKilled, "Hide killed"), copy, close);
  const body = html("article", { tabindex: 0, autofocus: true, "aria-labelledby": "panel-title" });
  const dialog = html(
    "dialog",
    { "aria-labelledby": "panel-title" },
    html("div", { class: "tools" }, walker, tools),
    body,
  );

  const follow = () => {
    if (!openAddress()) return dialog.close();
    const method = methods.find((it) => addressOf(it) === openAddress());
    if (method && !walk.includes(method)) walk = methods;
    at = method ? walk.indexOf(method) : -1;
    walker.hidden = !method || walk.length < 2;
    refill(position, `${figure(at + 1)} of ${figure(walk.length)}`);
    refill(copy, "Copy link");
    const missing = html("h2", { id: "panel-title" }, "The linked method is not in this report.");
    refill(body, method ? methodDetails(method) : missing);
    if (!dialog.open) dialog.showModal();
    // The element that had the focus may have gone with the last method.
    if (!dialog.contains(document.activeElement)) body.focus();
    body.scrollTop = 0;
  };
  dialog.addEventListener("close", () => {
    if (!dialog.open) leaveMethod();
  });
  // A press that lands on the dialog itself is on its backdrop.
  dialog.addEventListener("mousedown", (event) => {
    if (event.target !== dialog) return;
    event.preventDefault();
    dialog.close();
  });
  addEventListener("keydown", (event) => {
    if (!dialog.open || isModified(event)) return;
    // The browser scrolls what has the focus, and the buttons lie outside the method's text.
    if (SCROLL_KEYS.includes(event.key) && !body.contains(document.activeElement)) body.focus();
    if (event.key === "ArrowLeft") step(-1);
    if (event.key === "ArrowRight") step(1);
  });
  onMove(follow);
  return dialog;
}
