// Checks that several formats share.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { isAbsolute, join } from "node:path";
import { analyse } from "./analysis.js";
import { SMALL } from "./projects.js";

/** @import { Analysis } from "./analysis.js" */

/** Finds and loads the files of installed packages. */
export const installed = createRequire(import.meta.url);

/**
 * The reports of every small project, by its name.
 * @param {string} formats
 */
export function analyseAll(formats) {
  const entries = Object.entries(SMALL).map(([name, project]) => [name, analyse(project(), { formats })]);
  return /** @type {Record<keyof typeof SMALL, Analysis>} */ (Object.fromEntries(entries));
}

/**
 * @param {string} base
 * @param {string} path
 * @param {number} line
 */
export function assertLineExists(base, path, line) {
  assert.ok(!isAbsolute(path) && !path.startsWith("./"), path);
  const lines = readFileSync(join(base, path), "latin1")
    .trimEnd()
    .split(/\r\n|\r|\n/);
  assert.ok(line >= 1 && line <= lines.length, `${path} has no line ${line}`);
}
