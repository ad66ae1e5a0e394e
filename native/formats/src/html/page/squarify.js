// Divides a rectangle into nearly square parts, after Bruls, Huizing and van Wijk.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * @template {{size: number}} T
 * @param {T[]} items Largest first.
 * @param {Box} box
 */
export function squarify(items, { x, y, width, height }) {
  const perUnit = (width * height) / items.reduce((total, item) => total + item.size, 0);
  const areaAt = (/** @type {number} */ at) => (items[at]?.size ?? 0) * perUnit;
  /** @type {[T, Box][]} */
  const placed = [];
  while (placed.length < items.length) {
    const [start, side, upright] = [placed.length, Math.min(width, height), width >= height];
    /** @type {(area: number, last: number) => number} How far from square a row's worst part is. */
    const badness = (area, last) => Math.max(areaAt(start) * (side / area) ** 2, (area / side) ** 2 / areaAt(last));
    let [end, area] = [start + 1, areaAt(start)];
    while (end < items.length && badness(area + areaAt(end), end) <= badness(area, end - 1)) area += areaAt(end++);
    const thickness = area / side;
    let along = 0;
    for (const item of items.slice(start, end)) {
      const length = (item.size * perUnit) / thickness;
      const column = { x, y: y + along, width: thickness, height: length };
      placed.push([item, upright ? column : { x: x + along, y, width: length, height: thickness }]);
      along += length;
    }
    if (upright) [x, width] = [x + thickness, width - thickness];
    else [y, height] = [y + thickness, height - thickness];
  }
  return placed;
}
