// Modules, packages, classes and methods as nested areas. It draws only as deep as there is room, and zooms for more.
import { button, html, onWidth, refill, rove } from "./dom.js";
import { currentZooms, onMove, zoomTo } from "./history.js";
import { grouped, included, STANDINGS, standingsAmong, sum } from "./model.js";
import { methodLink } from "./panel.js";
import { squarify } from "./squarify.js";
import { badge, card, counted, describe, figure } from "./widgets.js";

/** @import { Zoom } from "./history.js" */
/** @import { Method } from "./model.js" */
/** @import { Box } from "./squarify.js" */
/**
 * @typedef {object} Area
 * @property {string} name
 * @property {number} level The position in `LEVELS` of what it is divided by.
 * @property {[Method, ...Method[]]} members Worst first.
 * @property {number} size
 * @property {number} by The position in `LEVELS` of what parts it from its neighbours.
 */

const MAP_HEIGHT = 400;
const TITLE_HEIGHT = 19;
const LINE_HEIGHT = 13;
/** In square pixels. Smaller parts are joined, so the number of tiles does not grow with the project. */
const SMALLEST = 140;

/** @param {string} name */
const lastPart = (name) => name.slice(name.lastIndexOf(".") + 1);

/** @type {((method: Method) => string)[]} */
const LEVELS = [
  (method) => (method.module === "." ? "top project" : method.module),
  ({ packageName }) => packageName || "default package",
  ({ className }) => lastPart(className).replace(/(?<=.)\$.*/, ""),
  (method) => method.id,
];

/** @param {Method} method */
const sizeOf = (method) => method.complexity || 1;

/** @param {Method} method */
const isUrgent = (method) => STANDINGS[method.standing].rank < STANDINGS.pass.rank;

/**
 * @param {string} name
 * @param {number} level
 * @param {[Method, ...Method[]]} members
 * @param {number} by
 * @returns {Area}
 */
const areaOf = (name, level, members, by) => ({ name, level, members, size: sum(members, sizeOf), by });

/**
 * @param {Area} area
 * @returns {Zoom}
 */
const zoomOf = ({ name, level, members, by }) => ({
  name,
  level,
  by,
  among: [...new Set(members.map((it) => LEVELS[by]?.(it) ?? ""))],
});

/**
 * The areas that `zooms` lead through, as far as this report has them.
 * @param {Area} whole
 * @param {Zoom[]} zooms
 */
function trailOf(whole, zooms) {
  const trail = [whole];
  for (const { name, level, by, among } of zooms) {
    const names = new Set(among);
    const [first, ...others] = trail.at(-1)?.members.filter((it) => names.has(LEVELS[by]?.(it) ?? "")) ?? [];
    if (!first) break;
    trail.push(areaOf(name, level, [first, ...others], by));
  }
  return trail;
}

/**
 * @param {Area} area
 * @param {Box} box
 * @returns {Area[]}
 */
function partsOf({ level, members, size }, box) {
  const nameOfPart = LEVELS[level];
  if (!nameOfPart) return [];
  const parts = Array.from(grouped(members, nameOfPart), ([name, own]) => areaOf(name, level + 1, own, level));
  const [only] = parts;
  if (only && parts.length === 1 && only.level < LEVELS.length) return partsOf(only, box);
  parts.sort((a, b) => b.size - a.size);
  const fits = (/** @type {Area} */ part) => (part.size / size) * box.width * box.height >= SMALLEST;
  const small = parts.filter((part) => !fits(part));
  if (small.length < 2) return parts;
  // Small parts are bundled into tiles that a click can hit. Each is smaller than the whole, so zooming ends.
  const bundles = Math.min(12, Math.max(small.length === parts.length ? 2 : 1, Math.round(small.length / 200)));
  const bundleOf = new Map(small.map((part, at) => [part.name, Math.floor((at * bundles) / small.length)]));
  const bundled = grouped(members, (method) => bundleOf.get(nameOfPart(method)));
  bundled.delete(undefined);
  const joined = Array.from(bundled.values(), (own) =>
    areaOf(`${figure(new Set(own.map(nameOfPart)).size)} more`, level, own, level),
  );
  return [...parts.filter(fits), ...joined].sort((a, b) => b.size - a.size);
}

/** @param {Box} box */
const styleOf = ({ x, y, width, height }) => `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;

/**
 * @param {Method} worst
 * @param {string} name
 * @param {Box} box
 */
function tileText(worst, name, box) {
  const room = Math.floor((box.height - 6) / LINE_HEIGHT);
  const sign = isUrgent(worst) && STANDINGS[worst.standing].mark;
  if (room < 1 || box.width < 18) return null;
  if (box.width < (sign ? 46 : 64)) return sign;
  // A name may break before each capital, and loses the lines that do not fit.
  const words = name.split(/(?<=[a-z.])(?=[A-Z])/).flatMap((word) => [word, html("wbr")]);
  return html("span", { style: `max-height:${room * LINE_HEIGHT}px` }, sign && `${sign} `, words);
}

/**
 * @param {Area[]} trail The areas from the whole project down to the one that is divided.
 * @param {Box} whole
 * @param {(trail: Area[]) => void} zoom
 * @returns {HTMLElement[]}
 */
function tiles(trail, whole, zoom) {
  const area = trail.at(-1);
  if (!area) return [];
  return squarify(partsOf(area, whole), whole).flatMap(([part, box]) => {
    const [worst] = part.members;
    const tile = { class: `tile ${worst.standing}`, style: styleOf(box) };
    if (part.level === LEVELS.length) {
      const labels = { title: describe(worst), "aria-label": describe(worst) };
      return methodLink(worst, area.members, { ...tile, ...labels }, tileText(worst, lastPart(worst.label), box));
    }
    const failing = sum(part.members, (method) => Number(method.standing === "fail"));
    const title = `${part.name}: ${counted(part.members.length, "method")}, ${figure(failing)} above the limit`;
    const labels = { title, "aria-label": title };
    // Packages differ at their ends, which is where a narrow tile would cut them.
    const name = box.width < 7 * part.name.length ? lastPart(part.name) : part.name;
    const enter = () => zoom([...trail, part]);
    const inside = {
      x: box.x + 3,
      y: box.y + TITLE_HEIGHT,
      width: box.width - 6,
      height: box.height - TITLE_HEIGHT - 3,
    };
    if (inside.width < 46 || inside.height < 30 || part.level === area.level) {
      const share =
        sum(part.members, (method) => (method.standing === worst.standing ? sizeOf(method) : 0)) / part.size;
      const mixed = isUrgent(worst) && { class: `${tile.class} mixed`, style: `${tile.style};--share:${100 * share}%` };
      return button({ ...tile, ...mixed, ...labels }, enter, tileText(worst, name, box));
    }
    const frame = button({ class: "frame", style: styleOf(box), ...labels }, enter, html("span", {}, name));
    return [frame, ...tiles([...trail, part], inside, zoom)];
  });
}

export function treemapSection() {
  const [first, ...others] = included;
  if (!first) return null;
  const whole = areaOf("All", 0, [first, ...others], 0);
  let [trail, drawn] = [[whole], "[]"];
  const map = html("div", { class: "map", role: "group", "aria-label": "The arrow keys move between the areas." });
  const crumbs = html("nav", { class: "crumbs", "aria-label": "Zoom" });
  const draw = () => {
    const all = tiles(trail, { x: 0, y: 0, width: map.clientWidth, height: MAP_HEIGHT }, zoom);
    rove(all);
    refill(map, all);
    const back = trail
      .slice(0, -1)
      .flatMap((area, at) => [button({}, () => zoom(trail.slice(0, at + 1)), area.name), "›"]);
    refill(crumbs, back, trail.length > 1 && html("b", {}, trail.at(-1)?.name));
    return all[0];
  };
  /** @param {Area[]} to */
  const zoom = (to) => zoomTo(to.slice(1).map(zoomOf));
  onMove(() => {
    // Drawing the same again would take the focus from the tile that a closing panel returns it to.
    const wanted = JSON.stringify(currentZooms());
    if (wanted === drawn) return;
    const hadFocus = [map, crumbs].some((part) => part.contains(document.activeElement));
    [trail, drawn] = [trailOf(whole, currentZooms()), wanted];
    const tile = draw();
    if (hadFocus) tile?.focus({ preventScroll: true });
  });
  map.style.height = `${MAP_HEIGHT}px`;
  onWidth(map, draw);
  const keys = standingsAmong(included).map((standing) => html("li", {}, badge(standing)));
  const legend = html("ul", { class: "legend" }, keys);
  return card("treemap", "Where the risk lies", "area is complexity; click a name to zoom in", crumbs, map, legend);
}
