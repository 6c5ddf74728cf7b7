import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { read, root } from "../../web/support.js";

const folder = "bindings/js/src";

test("no module imports itself through others, even for types", () => {
  const cleared = new Set();
  let imports = 0;
  const visit = (name, path) => {
    assert.ok(!path.includes(name), [...path, name].join(" imports "));
    if (cleared.has(name)) return;
    for (const [, other] of read(`${folder}/${name}`).matchAll(/ from "\.\/(.+)\.js"/g)) {
      imports++;
      visit(`${other}.ts`, [...path, name]);
    }
    cleared.add(name);
  };
  for (const name of readdirSync(join(root, folder))) visit(name, []);
  assert.ok(imports > cleared.size);
});
