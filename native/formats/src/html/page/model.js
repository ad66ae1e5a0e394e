// Reads what `data.rs` embeds.

/** @typedef {"fail" | "undecided" | "warn" | "known" | "pass" | "none"} Standing */
/** @typedef {[texts: number[], tests: number[], edit: [line: number, from: number, to: number, at: number] | null]} Kind */
/** @typedef {{line: string, at: number, from: string, to: string}} Edit In `line`, `from` at `at` becomes `to`. */
/**
 * @typedef {[
 *   fingerprint: string,
 *   label: string,
 *   texts: number[],
 *   gate: [standing: Standing, debtStatus: string | null, weak: number, atLeast: number],
 *   line: number | null,
 *   complexity: number | null,
 *   counts: [detected: number, counted: number, uncovered: number, open: number, skipped: number],
 *   source: number | null,
 *   firstAndLastLines: number[],
 *   linesAndKinds: number[],
 * ]} Row
 */
/**
 * @typedef {object} Change
 * @property {string} totals
 * @property {[fingerprint: string, mutant: number][]} undetected
 * @property {[place: string, text: string][]} suppressions
 * @property {Record<string, number[]>} lines The changed ones, by fingerprint.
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
 * @property {[name: string, meaning: string][]} states Those that occur.
 * @property {Change | null} change
 * @property {string[]} suppressedWhole Fingerprints.
 * @property {string[]} mostUndetected Fingerprints.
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
/** @type {Kind[]} */
const kinds = embedded("kinds");

/** @param {number | undefined} number */
const textAt = (number) => texts[number ?? -1] ?? "";

/** The most urgent comes first. */
export const STANDINGS = /** @type {const} */ ({
  fail: { rank: 0, mark: "✕", name: "above the limit" },
  undecided: { rank: 1, mark: "?", name: "undecided" },
  warn: { rank: 2, mark: "!", name: "too complex" },
  known: { rank: 3, mark: "◆", name: "known debt" },
  pass: { rank: 4, mark: "✓", name: "within the limit" },
  none: { rank: 5, mark: "–", name: "not gated" },
});

export const ALL_STANDINGS = /** @type {Standing[]} */ (Object.keys(STANDINGS));

/** @param {Row} row */
function methodOf([id, label, own, gate, line, complexity, counts, source, bounds, linesAndKinds]) {
  const className = textAt(own[1]);
  return {
    id,
    label,
    module: textAt(own[0]),
    className,
    packageName: className.slice(0, Math.max(0, className.lastIndexOf("."))),
    /** As in the class file. */
    name: textAt(own[10]) || label.slice(label.lastIndexOf(".") + 1),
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
    /** The parts of its file that it consists of. */
    spans: bounds.flatMap((first, at) => (at % 2 === 0 ? [{ first, last: bounds[at + 1] ?? first }] : [])),
    complexity,
    detected: counts[0],
    counted: counts[1],
    survived: counts[1] - counts[0] - counts[2],
    uncovered: counts[2],
    open: counts[3],
    skipped: counts[4],
    /** Mutants that are open or did not run. */
    unsure: counts[3] + counts[4],
    source,
    changedLines: overview.change?.lines[id] ?? [],
    linesAndKinds,
  };
}

/** Worst first. */
export const methods = /** @type {Row[]} */ (embedded("methods"))
  .map(methodOf)
  .sort((a, b) => STANDINGS[a.standing].rank - STANDINGS[b.standing].rank || b.atLeast - a.atLeast);

const byId = new Map(methods.map((method) => [method.id, method]));

/** @param {string[]} ids */
export const methodsNamed = (ids) => ids.flatMap((id) => byId.get(id) ?? []);

export const included = methods.filter((method) => method.state !== "excluded");

/** @param {Method[]} some */
export const standingsAmong = (some) => ALL_STANDINGS.filter((it) => some.some((method) => method.standing === it));

/** @param {Method} method */
export function mutantsOf({ linesAndKinds }) {
  return Array.from({ length: linesAndKinds.length / 2 }, (_, at) => {
    const [own, tests, edit] = kinds[linesAndKinds[2 * at + 1] ?? -1] ?? [[], [], null];
    return {
      line: linesAndKinds[2 * at] ?? 0,
      fate: textAt(own[0]),
      why: textAt(own[1]),
      change: textAt(own[2]),
      mutator: textAt(own[3]),
      gap: textAt(own[4]),
      tests: tests.map(textAt),
      edit: edit && { line: textAt(edit[0]), from: textAt(edit[1]), to: textAt(edit[2]), at: edit[3] },
    };
  });
}

/**
 * The lines of a method's file. Those that no method shows are empty.
 * @param {number} source
 */
export const sourceOf = (source) => /** @type {string} */ (embedded(`source-${source}`)).split("\n");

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
