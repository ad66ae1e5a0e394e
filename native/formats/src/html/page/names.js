// What tells methods of the same name apart.
import { grouped, methods } from "./model.js";

/** @import { Method } from "./model.js" */

/** @type {Map<Method, string>} */
const distinctions = new Map();

/**
 * The package, module or line of a method, as far as another has the same name. Empty for most.
 * @param {Method} method
 */
export const distinctionOf = (method) => distinctions.get(method) ?? "";

/**
 * Adds a `feature` to the methods that have the same `key`, if they differ in it.
 * @param {(method: Method) => string} key
 * @param {(method: Method, at: number, alike: Method[]) => string} feature
 */
function distinguish(key, feature) {
  for (const alike of grouped(methods, key).values()) {
    const features = alike.map(feature);
    if (features.every((it) => it === features[0])) continue;
    alike.forEach((method, at) => {
      distinctions.set(method, [distinctionOf(method), features[at]].filter(Boolean).join(", "));
    });
  }
}

/** @param {Method} method */
const wholeName = (method) => `${method.label}${method.parameters} ${distinctionOf(method)}`;

distinguish(
  (method) => method.className.slice(method.className.lastIndexOf(".") + 1),
  (method) => method.packageName || "default package",
);
distinguish(
  (method) => method.className,
  (method) => (method.module === "." ? "top project" : `module ${method.module}`),
);
distinguish(wholeName, (method) => (method.line ? `line ${method.line}` : ""));
distinguish(wholeName, (_, at, alike) => `${at + 1} of ${alike.length}`);
