// Lays a project out in a temporary repository, and has the real engine write its reports.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** @import { Unit } from "./facts.js" */
/**
 * @typedef {object} Project
 * @property {{module: string, units: Unit[], facts?: object}[]} runs
 * @property {Record<string, string>} [settings]
 * @property {Record<string, Record<string, string>>} [modules] The settings of single modules.
 * @property {Record<string, string | Buffer | null>} [files] Further files, or others in place of sources.
 * @property {Record<string, string>} [committed] The files of the commit HEAD.
 */
/** @typedef {ReturnType<typeof analyse>} Analysis */

export const FILES = {
  html: "index.html",
  markdown: "summary.md",
  sarif: "mutcrap.sarif",
  gitlab: "gl-code-quality.json",
  junit: "junit.xml",
  codecharta: "mutcrap.cc.json",
  stryker: "mutation.json",
};

/** The top project's folder in its repository. */
export const TOP = "back end";

const scratch = mkdtempSync(join(tmpdir(), "mutcrap-reports-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/**
 * @param {string} path
 * @param {string | Buffer} content
 */
export function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/**
 * @param {string} root
 * @param {Record<string, string>} files
 */
function commit(root, files) {
  for (const [file, content] of Object.entries(files)) write(join(root, file), content);
  const settings = ["user.name=mutcrap", "user.email=mutcrap@example.invalid", "commit.gpgSign=false"];
  const git = ["-C", root, ...settings.flatMap((it) => ["-c", it])];
  execFileSync("git", [...git, "add", "--all"]);
  execFileSync("git", [...git, "commit", "--quiet", "--message", "Before"]);
}

export const newFolder = () => mkdtempSync(join(scratch, "case-"));

/**
 * @param {Project} project
 * @param {{formats?: string, env?: Record<string, string>, git?: boolean}} options
 */
export function analyse(project, { formats = Object.keys(FILES).join(), env, git = true } = {}) {
  const conclude = process.env.MUTCRAP_CONCLUDE;
  if (!conclude) throw new Error("MUTCRAP_CONCLUDE is not set. Run these tests with scripts/test-reports.");
  const repository = newFolder();
  const [root, out] = [join(repository, TOP), join(repository, TOP, "target/mutcrap")];
  if (git) execFileSync("git", ["init", "--quiet", repository]);
  if (git && project.committed) commit(root, project.committed);
  const sources = project.runs.flatMap((run) => run.units.map(({ file, source }) => [file, source]));
  for (const [file, content] of Object.entries({ ...Object.fromEntries(sources), ...project.files })) {
    if (content !== null) write(join(root, file), content);
  }
  const runs = project.runs.map(({ module, units, facts }) => {
    return { module, pit: "1.30.2", jacoco: "0.8.16", methods: units.flatMap((it) => it.methods), ...facts };
  });
  const request = {
    root,
    out,
    settings: { ...(formats && { formats }), ...project.settings },
    modules: project.modules,
  };
  const inputs = [request, runs].map((input, at) => write(join(repository, `${at}.json`), JSON.stringify(input)));
  const printed = execFileSync(conclude, inputs, {
    encoding: "utf8",
    env: { ...process.env, GITHUB_STEP_SUMMARY: "", ...env },
  });
  const path = (/** @type {keyof typeof FILES} */ format) => join(out, FILES[format]);
  const text = (/** @type {keyof typeof FILES} */ format) => readFileSync(path(format), "utf8");
  return {
    repository,
    root,
    out,
    printed,
    path,
    text,
    json: (/** @type {keyof typeof FILES} */ format) => JSON.parse(text(format)),
    /** @returns {{verdict: string, methods: ReportedMethod[]}} */
    report: () => JSON.parse(readFileSync(join(out, "report.json"), "utf8")),
  };
}

/**
 * @typedef {object} ReportedMethod
 * @property {string} label
 * @property {string} fingerprint
 * @property {string} state
 * @property {string} gate
 * @property {number} [score]
 * @property {number} detected
 * @property {number} counted
 * @property {unknown[]} mutants
 */
