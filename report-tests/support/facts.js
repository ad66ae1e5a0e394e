// Writes a source file and the facts about it in one go, so that their lines agree.

/** @typedef {{mutator: string, description: string, outcome: unknown, site?: object}} Change */
/** @typedef {[code: string, ...changes: Change[]]} Statement */
/**
 * @typedef {object} Member
 * @property {string} name
 * @property {number} [complexity]
 * @property {string} [descriptor]
 * @property {string} [declaration]
 * @property {object} [facts] Overrides what is derived from the source.
 * @property {Statement[]} body
 */
/** @typedef {{file: string, source: string, methods: object[]}} Unit */

/** @type {(status: string, kill?: string) => unknown} */
const reported = (status, kill) => ({ reported: { status, kill } });

const OUTCOMES = {
  killed: reported("KILLED", "assertion"),
  crashed: reported("KILLED", "exception"),
  timedOut: reported("TIMED_OUT", "deadline"),
  survived: reported("SURVIVED"),
  uncovered: reported("NO_COVERAGE"),
  nonViable: reported("NON_VIABLE", "build-failed"),
  runError: reported("RUN_ERROR"),
  contradicted: "contradicted",
  skipped: { unrun: "fast" },
};

/**
 * @param {string} mutator
 * @param {string} description
 * @returns {(outcome: keyof typeof OUTCOMES, more?: Partial<Change>) => Change}
 */
const change = (mutator, description) => (outcome, more) => ({
  mutator: `org.pitest.mutationtest.engine.gregor.mutators.${mutator}Mutator`,
  description,
  outcome: OUTCOMES[outcome],
  ...more,
});

export const negate = change("NegateConditionals", "negated conditional");
export const boundary = change("ConditionalsBoundary", "changed conditional boundary");
export const math = change("Math", "Replaced integer addition with subtraction");
export const call = change("VoidMethodCall", "removed call to kotlin/jvm/internal/Intrinsics::checkNotNull");

/**
 * @param {string} module
 * @param {string} className
 * @param {Member[]} members
 * @param {{file?: string, moved?: number}} options `moved` puts that many lines above the class.
 * @returns {Unit}
 */
export function unit(module, className, members, { file, moved = 0 } = {}) {
  file ??= `${module}/src/main/java/${className.replaceAll(".", "/")}.java`;
  const lines = [...Array(moved).fill("// moved"), `class ${className.split(".").at(-1)} {`];
  const methods = members.map(({ name, complexity, descriptor = "(I)I", declaration, facts, body }) => {
    lines.push("", `    ${declaration ?? `int ${name}(int n)`} {`);
    const own = body.map(([code]) => lines.push(`        ${code}`));
    lines.push("    }");
    const changes = body.flatMap(([, ...changes], at) => changes.map((it) => ({ ...it, line: own[at] })));
    return {
      facts: {
        module,
        id: { class: className, name, descriptor },
        file,
        line: own[0],
        lines: own,
        complexity,
        ...facts,
      },
      mutants: changes.map(({ outcome, ...mutation }, at) => ({ mutation: { ...mutation, indexes: [at] }, outcome })),
    };
  });
  return { file, source: `${lines.join("\n")}\n}\n`, methods };
}
