// generated.ts is checked against beset.h. These check it against the compiler and the binding.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as generated from "../../../build/npm/beset/generated.js";
import * as library from "../../../build/npm/beset/index.js";
import { read, root } from "../../web/support.js";

const structs = Object.entries(generated).filter(([name]) => name.endsWith("Struct"));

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
    .filter((name) => name !== "generated.ts")
    .map((name) => read(`${folder}/${name}`));
  const lacking = structs.flatMap(([struct, { at, keys }]) => {
    const users = files.filter((text) => text.includes(struct));
    const isNamed = (key) => users.some((text) => RegExp(`at\\.${key}\\b|  ${key}: `).test(text));
    return Object.keys(at)
      .filter((key) => users.length === 0 || !(keys.includes(key) || isNamed(key)))
      .map((key) => `${struct.replace("Struct", "")}.${key}`);
  });
  // A module has one memory and one thread, and the binding packs its arrays.
  const meaningless =
    /^(allocator\.|threads\.|worldDef\.(allocator|threads)$|(array|input|meshDef)\.stride$)/;
  // beset_event_at reads these.
  const unexplained = lacking.filter((name) => !meaningless.test(name));
  assert.deepEqual(unexplained, ["events.first", "events.stride"]);
  const constants = Object.keys(generated).filter((name) => !/Struct$|^VERSION/.test(name));
  assert.deepEqual(
    constants.filter((name) => !(name in library)),
    [],
  );
});
