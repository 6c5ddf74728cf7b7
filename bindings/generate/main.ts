// Writes the generated files. With --check, fails if one is out of date.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { linesOf } from "./code";
import { cpp } from "./cpp";
import { csharp } from "./csharp/file";
import { godot } from "./godot/schema";
import { js } from "./js/files";
import { luaCalls } from "./lua/calls";
import { luaTypes } from "./lua/types";

const files = {
  "include/beset/calls.generated.hpp": cpp,
  "bindings/csharp/Runtime/Generated.cs": csharp,
  "bindings/lua/beset/generated.lua": luaTypes,
  "bindings/lua/beset/generated_calls.lua": luaCalls,
  "bindings/godot/src/api/schema.generated.cpp": godot,
  ...js,
};

for (const [name, code] of Object.entries(files)) {
  const path = join(process.env.BESET_OUTPUT ?? ".", name);
  const text = `${linesOf(code).join("\n")}\n`;
  // Leaving a file alone saves rebuilding what includes it.
  if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
  if (process.argv.includes("--check")) {
    console.error(`${name} does not match beset.h: run ./dev generate`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
