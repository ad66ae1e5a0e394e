// Reads what `data.rs` embeds.

/** @typedef {"fail" | "undecided" | "known" | "pass" | "none"} Standing */
/** @typedef {[source: number, first: number, last: number]} Excerpt */
/**
 * @typedef {[
 *   fingerprint: string,
 *   label: string,
 *   texts: number[],
 *   gate: [standing: Standing, debtStatus: string | null, weak: number, atLeast: number],
 *   line: number | null,
 *   complexity: number | null,
 *   counts: [detected: number, counted: number, uncovered: number, unsure: number],
 *   excerpt: Excerpt | null,
 *   linesAndKinds: number[],
 * ]} Row
 */
/**
 * @typedef {object} Overview
 * @property {"PASSED" | "FAILED" | "UNDECIDED" | "PARTIAL"} verdict
 * @property {string} sentence
 * @property {string} scope
 * @property {string} policy
 * @property {number} limit
 * @property {{mutcrap: string, pit: string | null, jacoco: string | null}} versions
 * @property {boolean} hasBaseline
 * @property {boolean} isShard
 * @property {string[]} problems
 * @property {string[]} warnings
 * @property {{title: string, text: string}[]} totals
 * @property {{file: string, line: number, mutators: string[], reason: string, mutants: number}[]} suppressions
 */
/** @typedef {ReturnType<typeof methodOf>} Method */
/** @typedef {ReturnType<typeof mutantsOf>[number]} Mutant */

/** @param {string} id */
function embedded(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}

/** @type {Overview} */
export const overview = embedded("overview");
/** @type {string[]} */
const texts = embedded("texts");
/** @type {number[][]} */
const kinds = embedded("kinds");

/** @param {number | undefined} number */
const textAt = (number) => texts[number ?? -1] ?? "";

/** The most urgent comes first. */
export const STANDINGS = /** @type {const} */ ({
  fail: { rank: 0, mark: "✕", name: "above the limit" },
  undecided: { rank: 1, mark: "?", name: "undecided" },
  known: { rank: 2, mark: "◆", name: "known debt" },
  pass: { rank: 3, mark: "✓", name: "within the limit" },
  none: { rank: 4, mark: "–", name: "not gated" },
});

export const ALL_STANDINGS = /** @type {Standing[]} */ (Object.keys(STANDINGS));

/** @param {Row} row */
function methodOf([id, label, own, gate, line, complexity, counts, excerpt, linesAndKinds]) {
  return {
    id,
    label,
    module: textAt(own[0]),
    className: textAt(own[1]),
    file: textAt(own[2]),
    parameters: textAt(own[3]),
    state: textAt(own[4]),
    score: textAt(own[5]).replace("..", "–"),
    limit: textAt(own[6]),
    advice: textAt(own[7]),
    debt: textAt(own[8]),
    notes: textAt(own[9]),
    standing: gate[0],
    debtStatus: gate[1] ?? "",
    weak: gate[2] > 0,
    atLeast: gate[3],
    line,
    complexity,
    detected: counts[0],
    counted: counts[1],
    survived: counts[1] - counts[0] - counts[2],
    uncovered: counts[2],
    /** Mutants that are open or did not run. */
    unsure: counts[3],
    excerpt,
    linesAndKinds,
  };
}

/** Worst first. */
export const methods = /** @type {Row[]} */ (embedded("methods"))
  .map(methodOf)
  .sort((a, b) => STANDINGS[a.standing].rank - STANDINGS[b.standing].rank || b.atLeast - a.atLeast);

export const included = methods.filter((method) => method.state !== "EXCLUDED");

/** @param {Method[]} some */
export const standingsAmong = (some) => ALL_STANDINGS.filter((it) => some.some((method) => method.standing === it));

/** @param {Method} method */
export function mutantsOf({ linesAndKinds }) {
  return Array.from({ length: linesAndKinds.length / 2 }, (_, at) => {
    const kind = kinds[linesAndKinds[2 * at + 1] ?? -1] ?? [];
    const line = linesAndKinds[2 * at] ?? 0;
    return { line, fate: textAt(kind[0]), why: textAt(kind[1]), change: textAt(kind[2]), mutator: textAt(kind[3]) };
  });
}

/** @param {Excerpt} excerpt */
export function sourceOf([source, first, last]) {
  return /** @type {string} */ (embedded(`source-${source}`)).split("\n").slice(first - 1, last);
}

/**
 * @template T, K
 * @param {T[]} items
 * @param {(item: T) => K} keyOf
 */
export function grouped(items, keyOf) {
  /** @type {Map<K, [T, ...T[]]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} of
 */
export const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);
