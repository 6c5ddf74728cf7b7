// The generator, on copies of beset.h that have more functions.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folderFor, read, root } from "../../web/support.js";

/** Generates a copy of the bindings, from a header that ends with these declarations. */
function generate(context, declarations) {
  const cwd = folderFor(context);
  for (const path of ["include", "bindings", "tsconfig.base.json", ".luacheckrc"]) {
    cpSync(join(root, path), join(cwd, path), { recursive: true });
  }
  const header = join(cwd, "include/beset/beset.h");
  const end = "#ifdef __cplusplus\n}";
  writeFileSync(header, read("include/beset/beset.h").replace(end, `${declarations}\n${end}`));
  const env = { ...process.env, BESET_HEADER: header, BESET_OUTPUT: cwd };
  const run = (program, ...words) => spawnSync(program, words, { cwd, env, encoding: "utf8" });
  const generated = run(join(root, "bindings/generate/run.sh"));
  return { ...generated, run, textOf: (path) => readFileSync(join(cwd, path), "utf8") };
}

const call = (name, parameters, world = "beset_world* world") =>
  `BESET_API beset_status beset_${name}(${world}, ${parameters}, beset_error* error);\n`;

test("a new function appears in all five languages, by rule and with its comment", (context) => {
  const parameters = `beset_target target, const beset_vec3* points /* in[count, stride] */,
    size_t stride, uint32_t count, float* paces /* out[count] */`;
  const added = `/* Counts paces. */\n${call("target_measure_paces", parameters)}`;
  const { status, stderr, textOf } = generate(context, added);
  assert.equal(status, 0, stderr);
  const expected = {
    "include/beset/calls.generated.hpp":
      "Status measure_target_paces(Target target, std::span<const Vec3> points, float* paces) {",
    "bindings/csharp/Runtime/Generated.cs":
      "void MeasureTargetPaces(TargetHandle target, ReadOnlyStrided<Vec3> points, Span<float> paces)",
    "bindings/js/src/calls.generated.ts":
      "measurePaces(target: Target, points: Numbers, paces?: Float32Array, count = ",
    "bindings/lua/beset/generated_calls.lua":
      "function World:measure_target_paces(target, points, paces)",
    "bindings/godot/src/api/schema.generated.cpp": "invoke<beset_target_measure_paces>",
  };
  for (const [path, signature] of Object.entries(expected)) {
    const text = textOf(path);
    const at = text.indexOf(signature);
    assert.ok(at > 0, `${path} lacks ${signature}`);
    assert.match(text.slice(at - 300, at), /Counts paces\./, path);
  }
});

test("a name is built from its subject, its other nouns and its verb", (context) => {
  const names = ["targets_remove", "ground_wall_add", "lamp_light", "enemies_wake", "world_nap"];
  const { textOf } = generate(context, names.map((name) => call(name, "float value")).join(""));
  const lua = textOf("bindings/lua/beset/generated_calls.lua");
  for (const name of ["remove_targets", "add_ground_wall", "light_lamp", "wake", "nap"]) {
    assert.ok(lua.includes(`function World:${name}(value)`), name);
  }
  const js = textOf("bindings/js/src/calls.generated.ts").split("export ");
  const parts = { Targets: "removeMany", Grounds: "addWall", Lamps: "light", HordeCalls: "wake" };
  for (const [part, name] of Object.entries(parts)) {
    const own = js.find((text) => text.includes(`class ${part} `));
    assert.ok(own.includes(`  ${name}(value: number)`), name);
  }
  assert.match(textOf("bindings/js/src/world.generated.ts"), /lamps = new Lamps[^]* nap\(/);
});

/** A function for each way of passing each sort of type. */
function everyForm() {
  const numbers = ["float", "uint32_t", "uint64_t", "beset_kind", "beset_flags", "beset_wall"];
  const vectors = ["beset_vec3", "beset_quat"];
  const [flag, text, plain] = ["int32_t", "const char*", "beset_sweep"];
  const defs = ["beset_blast_def", "beset_wall_def", "beset_wave_def", "beset_hunt"];
  const borrowed = (type) => (/char|wall_def|wave|hunt|mesh/.test(type) ? "borrowed " : "");
  const pointer = (type) => (type === text ? "const char* const*" : `const ${type}*`);
  const lead = "const beset_wall* walls /* in[count] */, uint32_t count";
  const room = "uint32_t capacity, uint32_t* count";
  const entries = [...numbers, ...vectors, flag, plain];
  const forms = [
    [[...numbers, flag, text, "double", "beset_side"], (type) => `${type} one, ${type} other`],
    [[text, "beset_wall"], (type) => `${type} one /* optional */`],
    [["float", "uint32_t"], (type) => `${type} one /* = 2 */`],
    [[...vectors, plain, ...defs, "beset_mesh_def"], (type) => `const ${type}* one`],
    [vectors, (type) => `const ${type}* one /* optional */, const ${type}* other`],
    [
      [...entries, ...defs, "beset_side", "beset_mesh_def"],
      (type) => `${type}* one /* ${borrowed(type)}out */`,
    ],
    [entries, (type) => `float* one /* out */, ${type}* other /* optional out */`],
    [
      [...entries, text, ...defs],
      (type) => `${pointer(type)} all /* in[count] */, uint32_t count`,
      (type) => `${lead}, ${pointer(type)} all /* optional in[count, stride] */, size_t stride`,
      (type) => `${lead}, ${pointer(type)} all /* optional in[count] */`,
    ],
    [
      entries,
      (type) => `${lead}, ${type}* all /* out[count] */`,
      (type) => `${lead}, ${type}* all /* optional out[count] */`,
    ],
    [
      [...numbers, ...vectors, plain, text, ...defs],
      (type) => `${type}* all /* optional ${borrowed(type)}out[count of capacity] */, ${room}`,
    ],
    [[...numbers, ...vectors], (type) => `${type}* all /* out[count of capacity] */, ${room}`],
    [["beset_events"], (type) => `uint32_t since, ${type}* all /* borrowed out */`],
  ];
  const lists = forms.flatMap(([types, ...ways]) => ways.flatMap((way) => types.map(way)));
  const results = ["float", "uint32_t", "uint64_t", "beset_side", flag, text];
  return [
    ...lists.map((list, index) => call(`lamp_try${index}`, list)),
    ...results.map((type, index) => `BESET_API ${type} beset_lamp_ask${index}(float seconds);\n`),
  ].join("");
}

test("every way of passing every sort of type compiles", async (context) => {
  const { status, stderr, run } = generate(context, everyForm());
  assert.equal(status, 0, stderr);
  const commands = [
    "g++ -std=c++20 -fsyntax-only -Wall -Wextra -Werror -Iinclude -xc++ include/beset/beset.hpp",
    "mcs -langversion:7.2 -unsafe -warnaserror -t:library -out:Beset.dll -recurse:bindings/csharp/Runtime/*.cs",
    "tsc -p bindings/js --outDir out",
    "luacheck -q --no-color bindings/lua",
  ];
  for (const [name, ...words] of commands.map((command) => command.split(" "))) {
    await context.test(name, (inner) => {
      const done = run(name === "tsc" ? join(root, "node_modules/.bin/tsc") : name, ...words);
      if (done.error?.code === "ENOENT") inner.skip(`${name} is not installed`);
      else assert.equal(done.status, 0, done.stdout + done.stderr);
    });
  }
});

test("what cannot be passed safely stops it, with the function and the parameter", (context) => {
  const faults = {
    "float* glow": /glow: it needs "out"/,
    "float* glow /* output */": /glow: "output" is not an annotation/,
    "const float* glow /* out */": /glow: "out" needs a pointer that is not const/,
    "const beset_vec3* points, uint32_t count": /count: no array's annotation names it/,
    "const float* glow /* in[total] */, uint32_t count": /glow: there is no .* named "total"/,
    "float* glow /* out[count] */, uint32_t count": /glow: the first array .* required input/,
    "beset_kind_def* def /* out */": /def: "borrowed" must mark/,
    "int16_t glow": /glow: the bindings have no type for "int16_t"/,
    "beset_vec3 place": /place: a beset_vec3 cannot be passed as "value"/,
    "const beset_batch* batch": /batch: its field parameters needs a length/,
    "float end": /end: that name is taken/,
  };
  for (const [parameters, cause] of Object.entries(faults)) {
    const { status, stderr } = generate(context, call("lamp_light", parameters));
    assert.equal(status, 1, parameters);
    assert.match(stderr, /^beset\.h: beset_lamp_light, /);
    assert.match(stderr, cause);
  }
  const broken = call("lamp_light", "float glow").replace("status ", "status\n");
  assert.match(generate(context, broken).stderr, /beset_lamp_light: its name must be on the line/);
  const clash = generate(context, call("enemies_step", "float glow"));
  assert.match(clash.stderr, /beset_enemies_step: in godot, beset_world_step has the name "step"/);
});
