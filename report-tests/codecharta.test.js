// CodeCharta's validator is not among these tests' tools, so they check the documented rules of cc.json 2.0 themselves.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { analyseAll } from "./support/checks.js";

/** @typedef {{id: string, name: string, type: string, children?: Node[]}} Node */

const all = analyseAll("codecharta");
/** @type {(algorithm: string, text: string) => string} */
const hash = (algorithm, text) => createHash(algorithm).update(text).digest("hex");
/** @type {(node: Node, path?: string) => [string, Node][]} */
const nodesOf = (node, path = "") => [
  [path || "/", node],
  ...(node.children ?? []).flatMap((child) => nodesOf(child, `${path}/${child.name}`)),
];

test("a map has one root, ids made of paths, metrics for each building, and a checksum", () => {
  for (const analysis of Object.values(all)) {
    const [text, { meta, files, lenses, ...unknown }] = [analysis.text("codecharta"), analysis.json("codecharta")];
    const checksum = hash("md5", `{${text.slice(text.indexOf('"files":')).trimEnd()}`);
    assert.deepEqual([meta, files.length, unknown], [{ projectName: "mutcrap", apiVersion: "2.0", checksum }, 1, {}]);
    const nodes = nodesOf(files[0]);
    for (const [path, { id, name, type, children }] of nodes) {
      assert.equal(id, hash("sha256", path).slice(0, 16));
      assert.equal(type, children ? "Folder" : "File");
      assert.doesNotMatch(name, /\//);
    }
    assert.equal(new Set(nodes.map(([path]) => path)).size, nodes.length);
    const buildings = nodes.filter(([, node]) => !node.children).map(([, node]) => node.id);
    assert.deepEqual(Object.keys(lenses.metrics.attributes).sort(), buildings.sort());
    assert.equal(buildings.length, analysis.report().methods.filter((it) => it.state !== "EXCLUDED").length);
  }
});

test("a building has area, height and colour, but no score that was not measured", () => {
  const { attributes, attributeTypes, attributeDescriptors } = all.shop.json("codecharta").lenses.metrics;
  const metricsOf = (/** @type {string} */ name) =>
    attributes[hash("sha256", `/shop/src/main/java/shop/Cart.java/${name}`).slice(0, 16)];
  const price = metricsOf("Cart.price(int, String[])");
  assert.deepEqual(
    [price.rloc, price.complexity, price.mutation_crap.toFixed(2), price.failing_methods],
    [7, 5, "12.41", 1],
  );
  for (const described of [attributeTypes, attributeDescriptors]) {
    assert.deepEqual(Object.keys(described).sort(), Object.keys(price).sort());
  }
  for (const name of ["table", "flaky", "quick"]) assert.ok(!("mutation_crap" in metricsOf(`Cart.${name}(int)`)), name);
});
