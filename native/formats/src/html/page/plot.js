// Complexity against mutation score, with the limit as a curve.
import { html, onWidth, refill, rove, svg } from "./dom.js";
import { addressOf } from "./history.js";
import { grouped, included, overview, STANDINGS, standingsAmong } from "./model.js";
import { walking } from "./panel.js";
import { card, counted, describe } from "./widgets.js";

/** @import { Method, Standing } from "./model.js" */
/** @typedef {{x: (complexity: number) => number, y: (share: number) => number, widest: number, strips: string[]}} Scale */

const MARGIN = { left: 70, right: 14, top: 26, bottom: 42 };
const PLOT_HEIGHT = 372;
/** The height of a strip under the axis, for methods that have no mutation score. */
const STRIP = 26;
/** Methods within one cell share a marker, so the number of markers does not grow with the project. */
const CELL = 9;
const MAX_CURVES = 4;

/** @type {Record<Standing, string>} */
const SHAPES = {
  fail: "M0-1.3L1.25 1H-1.25Z",
  undecided: "M-1-1H1V1H-1Z",
  warn: "M0 1.3L1.25-1H-1.25Z",
  known: "M0-1.3L1.3 0L0 1.3L-1.3 0Z",
  pass: "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  none: "M-1.2-.4H1.2V.4H-1.2Z",
};

/**
 * @param {Standing} standing
 * @param {number} size
 * @param {boolean} hollow
 */
const marker = (standing, size, hollow = false) =>
  svg("path", {
    class: `marker ${standing}${hollow ? " hollow" : ""}`,
    d: SHAPES[standing],
    transform: `scale(${size})`,
  });

/** @type {(low: number, high: number) => SVGElement} */
const whisker = (low, high) => svg("path", { class: "range", d: `M-3 ${low}h6M0 ${low}V${high}m-3 0h6` });

/**
 * The strip of a method about whose tests nothing is known. On the axis it would look untested.
 * @param {Method} method
 */
function stripOf({ counted, open, skipped }) {
  if (counted + open > 0) return null;
  return skipped > 0 ? "not run" : "no mutant";
}

/** @param {Method} method */
const hasWhisker = (method) => method.unsure > 0 && !stripOf(method);

/** @type {(strip: string, scale: Scale) => number} */
const heightOf = (strip, { y, strips }) => y(0) + STRIP * (strips.indexOf(strip) + 1) - 3;

/**
 * The score's formula, solved for the share of mutants that must be detected.
 * @param {number} limit
 * @param {Scale} scale
 */
function limitCurve(limit, { x, y, widest }) {
  const end = Math.min(limit, widest);
  const start = Math.min(end, (Math.sqrt(1 + 4 * limit) - 1) / 2);
  const steps = 48;
  const points = Array.from({ length: steps + 1 }, (_, step) => {
    // The curve is steepest at its end, so the steps shorten towards it.
    const complexity = end - (end - start) * (1 - step / steps) ** 3;
    return `${x(complexity)} ${y(Math.max(0, 1 - Math.cbrt((limit - complexity) / complexity ** 2)))}`;
  });
  return `M${points.join("L")}`;
}

/**
 * @param {number[]} limits
 * @param {Scale} scale
 */
function limitLayer(limits, scale) {
  const { x, y, widest } = scale;
  const drawn = limits.filter((limit) => limit < widest);
  const highest = Math.max(...limits);
  const zone =
    highest < widest && svg("path", { class: "zone", d: `${limitCurve(highest, scale)}H${x(widest)}V${y(0)}Z` });
  const curves = limits.map((limit) => svg("path", { class: "curve", d: limitCurve(limit, scale) }));
  const labels = drawn.map((limit) =>
    svg("text", { class: "curve-name", x: x(limit), y: y(1) - 13 }, `limit ${limit}`),
  );
  const split = highest < widest && x(widest) - x(highest) > 80;
  const divider = split && svg("path", { class: "divider", d: `M${x(highest)} ${y(1)}V${y(0)}` });
  /** @type {(text: string, from: number, to: number) => SVGElement} */
  const hint = (text, from, to) => svg("text", { class: "hint", x: (x(from) + x(to)) / 2, y: y(0.12) }, text);
  const hints = [highest < widest && hint("test more", highest / 3, highest), split && hint("split", highest, widest)];
  return svg("g", {}, zone, divider, curves, labels, hints);
}

/** @param {Scale} scale */
function axes(scale) {
  const { x, y, widest, strips } = scale;
  const [left, right, bottom] = [MARGIN.left, x(widest), PLOT_HEIGHT - MARGIN.bottom];
  const rows = [0, 0.25, 0.5, 0.75, 1].flatMap((share) => [
    svg("path", { class: "grid", d: `M${left} ${y(share)}H${right}` }),
    svg("text", { class: "end", x: left - 8, y: y(share) + 4 }, `${share * 100}%`),
  ]);
  let free = 0;
  const ticks = [1, 2, 3, 5, 10, 15, 20, 30, 50, 100, 200, 500, 1000, 2000, 5000].map((complexity) => {
    if (complexity > widest || x(complexity) < free) return null;
    free = x(complexity) + 28;
    return svg("text", { x: x(complexity), y: bottom + 21 }, String(complexity));
  });
  return svg(
    "g",
    { "aria-hidden": "true" },
    rows,
    ticks,
    strips.map((strip) => svg("text", { class: "end", x: left - 8, y: heightOf(strip, scale) + 4 }, strip)),
    svg("text", { x: (left + right) / 2, y: PLOT_HEIGHT - 4 }, "complexity"),
    svg("text", { transform: `translate(11 ${y(0.5)}) rotate(-90)` }, "mutants detected"),
  );
}

/**
 * A method with unsure mutants spans a range, and its marker sits on the end that decides its gate.
 * @param {Method} method
 * @param {Scale} scale
 */
function spotOf(method, scale) {
  const { x, y } = scale;
  const [all, strip] = [method.counted + method.unsure, stripOf(method)];
  const [low, high] = strip
    ? [heightOf(strip, scale), heightOf(strip, scale)]
    : [y(method.detected / all), y((method.detected + method.unsure) / all)];
  const at = method.standing === "fail" ? high : method.standing === "undecided" ? (low + high) / 2 : low;
  return { method, across: x(method.complexity ?? 1), at, low, high };
}

/**
 * @param {Method[]} plotted
 * @param {Scale} scale
 */
function markers(plotted, scale) {
  const spots = plotted.map((method) => spotOf(method, scale));
  const cells = grouped(
    spots,
    (it) => `${Math.round(it.across / CELL)} ${Math.round(it.at / CELL)} ${it.method.standing} ${it.method.unsure > 0}`,
  );
  return Array.from(cells.values(), (cell) => {
    const { method, across, at } = cell[0];
    const low = cell.reduce((most, spot) => Math.max(most, spot.low), at);
    const high = cell.reduce((least, spot) => Math.min(least, spot.high), at);
    const title = describe(method) + (cell.length > 1 ? `, and ${counted(cell.length - 1, "more method")} here` : "");
    const link = svg(
      "a",
      { href: addressOf(method), class: method.standing, transform: `translate(${across} ${at})`, "aria-label": title },
      svg("title", {}, title),
      hasWhisker(method) && whisker(low - at, high - at),
      marker(
        method.standing,
        4.2 + (5 * Math.log(cell.length)) / Math.log(Math.max(100, plotted.length)),
        method.unsure > 0,
      ),
    );
    const list = cell.map((spot) => spot.method);
    return walking(link, method, list);
  });
}

/** @param {Method[]} plotted */
function limitsOf(plotted) {
  // A recorded method's limit is its own score, and gets no curve.
  const plain = plotted.filter((method) => method.debtStatus === "" || method.debtStatus === "new");
  const byUse = [...grouped(plain, (method) => Number(method.limit))].sort((a, b) => b[1].length - a[1].length);
  return byUse.length > 0 ? byUse.slice(0, MAX_CURVES).map(([limit]) => limit) : [overview.limit];
}

export function plotSection() {
  const plotted = included.filter((method) => method.complexity !== null);
  if (plotted.length === 0) return null;
  const limits = limitsOf(plotted).sort((a, b) => a - b);
  const highest = plotted.reduce((most, method) => Math.max(most, method.complexity ?? 0), 1);
  const widest = 1.15 * Math.max(highest, Math.min(Math.max(...limits), 4 * highest + 20));
  const strips = ["not run", "no mutant"].filter((strip) => plotted.some((method) => stripOf(method) === strip));
  const chart = html("div", { class: "chart" });
  chart.style.height = `${PLOT_HEIGHT}px`;
  onWidth(chart, (width) => {
    const [across, down] = [width - MARGIN.left - MARGIN.right, PLOT_HEIGHT - MARGIN.top - MARGIN.bottom];
    // A few very complex methods would squeeze all others into a corner of a linear axis.
    const root = (/** @type {number} */ complexity) => Math.sqrt(complexity) - 0.85;
    /** @type {Scale} */
    const scale = {
      x: (complexity) => MARGIN.left + (root(complexity) / root(widest)) * across,
      y: (share) => MARGIN.top + (1 - share) * (down - STRIP * strips.length),
      widest,
      strips,
    };
    const links = markers(plotted, scale);
    rove(links);
    const label = "Methods by complexity and mutants detected. The arrow keys move between them, worst first.";
    const layers = [axes(scale), limitLayer(limits, scale), ...[...links].reverse()];
    refill(chart, svg("svg", { width, height: PLOT_HEIGHT, role: "group", "aria-label": label }, layers));
  });

  const icon = { width: 14, height: 14, viewBox: "-7 -7 14 14", "aria-hidden": "true" };
  const keys = standingsAmong(plotted).map((it) =>
    html("li", {}, svg("svg", icon, marker(it, 4.5)), STANDINGS[it].name),
  );
  /** @type {(sign: SVGElement, text: string) => HTMLElement} */
  const note = (sign, text) => html("li", {}, svg("svg", { ...icon, class: "none" }, sign), text);
  const notes = [
    plotted.some((method) => method.unsure > 0) &&
      note(
        marker("pass", 4.5, true),
        "A hollow mark has mutants that did not run or are open, so its score is a range.",
      ),
    plotted.some(hasWhisker) &&
      note(whisker(6, -6), "Its whisker runs from none of these being detected to all of them."),
  ];
  return card(
    "plot",
    "Complexity against tests",
    "larger marks hold more methods",
    chart,
    html("ul", { class: "legend" }, keys),
    notes.some(Boolean) && html("ul", { class: "legend remarks" }, notes),
  );
}
