// Finds methods by name or place, as IDEs, Javadoc, PIT, stack traces and the console write them.

/** @import { Method } from "./model.js" */

/** As in `Cart.java:41`, `Cart.java:41:7` and `Cart.java#L41`. */
const PLACE = /^(.+?)(?::|#l)(\d+)(?::\d+)?:?$/;

/**
 * Folders, packages, nested classes and members are all parted by a dot.
 * @param {string} text
 */
const dotted = (text) => text.toLowerCase().replace(/::|[#$/\\]/g, ".");

/** @type {Map<Method, {names: string, homes: string[]}>} */
const spellings = new Map();

/** @param {Method} method */
function spellingsOf(method) {
  const { packageName, label, parameters, className, name, file } = method;
  const found = spellings.get(method) ?? {
    names: dotted(`${packageName}.${label}${parameters} ${className}.${name} ${file}`),
    homes: [file, className].filter(Boolean).map((home) => `.${dotted(home)}`),
  };
  spellings.set(method, found);
  return found;
}

/**
 * @param {string} term
 * @returns {(method: Method) => boolean}
 */
function termTest(term) {
  const [, path, line] = PLACE.exec(term) ?? [];
  if (!path) {
    const part = dotted(term);
    return (method) => spellingsOf(method).names.includes(part);
  }
  const [wanted, number] = [`.${dotted(path)}`, Number(line)];
  // A path may be shorter than the report's, or absolute.
  return (method) =>
    method.spans.some(({ first, last }) => first <= number && number <= last) &&
    spellingsOf(method).homes.some((home) => home.endsWith(wanted) || wanted.endsWith(home));
}

/**
 * @param {string} query
 * @returns {(method: Method) => boolean} Whether a method has every part of the query.
 */
export function searchFor(query) {
  const tests = query
    .toLowerCase()
    // A stack frame begins with "at", and perhaps with its class loader and module.
    .replace(/^\s*at\s+(\S*\/)?(?=\S+\()/, "")
    // The report knows parameters by their simple names.
    .replace(/\([^():]*\)/g, (parameters) => parameters.replaceAll("...", "[]").replace(/\w+\./g, ""))
    .split(/[\s(),]+/)
    .filter(Boolean)
    .map(termTest);
  return (method) => tests.every((test) => test(method));
}
