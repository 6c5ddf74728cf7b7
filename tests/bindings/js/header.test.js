// The generated modules are checked against beset.h. These check them against the compiler and the binding.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as library from "../../../build/npm/beset/index.js";
import * as layouts from "../../../build/npm/beset/structs.generated.js";
import * as types from "../../../build/npm/beset/types.generated.js";
import { read, root } from "../../web/support.js";

const structs = Object.entries(layouts);

test("every size and offset is the C compiler's", () => {
  const inC = (key) => key.replace(/[A-Z]|3d/g, (word) => `_${word.toLowerCase()}`);
  const claims = structs.flatMap(([, { name, size, at }]) => [
    `sizeof(${name}) == ${size}`,
    ...Object.entries(at).map(([key, offset]) => `offsetof(${name}, ${inC(key)}) == ${offset}`),
  ]);
  const input = claims.map((claim) => `_Static_assert(${claim}, "");`).join("\n");
  const options = ["-fsyntax-only", "-include", "include/beset/beset.h", "-xc", "-"];
  execFileSync("emcc", options, { cwd: root, input });
});

test("the binding reaches every field and constant", () => {
  const folder = "bindings/js/src";
  const files = readdirSync(join(root, folder))
    .filter((name) => name !== "structs.generated.ts")
    .map((name) => read(`${folder}/${name}`));
  const moves = structs.map(([, { read, write }]) => `${read}${write}`);
  const lacking = structs.flatMap(([struct, { at, keys }], index) => {
    const users = [...files, ...moves].filter((text) => text.includes(struct));
    // A List is given all of a view's offsets.
    const isNamed = (key) =>
      users.some((text) => RegExp(`at\\.${key}\\b|${struct}\\.at,`).test(text));
    const isMoved = (key) => keys.includes(key) || moves[index].includes(`(at + ${at[key]})`);
    return Object.keys(at)
      .filter((key) => users.length === 0 || !(isMoved(key) || isNamed(key)))
      .map((key) => `${struct.replace("Struct", "")}.${key}`);
  });
  // A module has one memory and one thread, and the binding packs its arrays.
  // A column's address is that of its data.
  const meaningless =
    /^(allocator\.|threads\.|worldDef\.(allocator|threads)$|(array|input)\.|(mesh|surface)Def\.stride$)/;
  const unexplained = lacking.filter((name) => !meaningless.test(name));
  assert.deepEqual(unexplained, []);
  assert.deepEqual(
    Object.keys(types).filter((name) => !(name in library)),
    [],
  );
});
