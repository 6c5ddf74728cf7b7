// Prints bindings/lua/beset/generated.lua: beset.h for LuaJIT's FFI, a description of its types
// for the written layer to walk, and LuaLS classes for the tables that stand for its structs.
import { pascalCase, readApi, shortNames } from "./header";
import type { Alias, Member, Struct } from "./header";

const api = readApi();
const enums = api.aliases.filter(({ values }) => values.length > 0);

/** "const beset_vec3*" gives "vec3*", and "uint32_t" gives "uint32". */
function shortType(type: string): string {
  if (type === "int32_t") return "boolean";
  return type
    .replace("const char*", "string")
    .replace(/const | const|beset_/g, "")
    .replace(/(int\d+)_t/, "$1");
}

function wrap(text: string, first: string, rest: string): string[] {
  const lines = [first];
  for (const word of text.split(" ")) {
    const line = lines.pop() ?? "";
    if (line === first) lines.push(line + word);
    else if (line.length + word.length < 100) lines.push(`${line} ${word}`);
    else lines.push(line, rest + word);
  }
  return lines;
}

function isHandle({ fields }: Struct): boolean {
  return fields.map(({ name }) => name).join() === "slot,generation";
}

function isBulk({ type }: Member): boolean {
  return type === "beset_array" || type === "beset_input";
}

/** Whether the binding works the field out, so that a table does not have it. */
function isDerived({ name }: Member, owner: Struct): boolean {
  const hasArrays = owner.fields.some((field) => isBulk(field) || field.name === "hits");
  if (name === "context") return owner.name === "beset_behaviour_def";
  return /^(size|stride|\w+_count)$/.test(name) || (hasArrays && /^(capacity|count)$/.test(name));
}

function describeField(field: Member, owner: Struct): string {
  const parts = [`name = "${field.name}"`, `type = "${shortType(field.type)}"`];
  // The comment on an untyped array starts with the type of its entries.
  const entry = isBulk(field) ? /^\w+/.exec(field.comment)?.[0] : undefined;
  if (entry) parts.push(`entry = "${shortType(entry)}"`);
  if (field.length) parts.push(`length = ${String(field.length)}`);
  if (isDerived(field, owner)) parts.push("derived = true");
  return `    { ${parts.join(", ")} },`;
}

function wordsOf({ values }: Alias): string[] {
  return shortNames(values).map((name) => name.toLowerCase());
}

function describeEnum(alias: Alias): string[] {
  const words = wordsOf(alias);
  return [
    `  ${shortType(alias.name)} = {`,
    ...alias.values.map(({ value }, at) => `    { "${words[at] ?? ""}", ${String(value)} },`),
    "  },",
  ];
}

function luaType(field: Member, owner: Struct, isInput: boolean): string {
  const type = shortType(field.type);
  const either = (other: string) => (isInput ? `|${other}` : "");
  if (type === "function" || type === "void*") return "any";
  if (type === "string" || type === "char") return "string";
  if (type === "boolean") return type;
  if (type === "float") return "number";
  if (type.startsWith("uint") && !type.endsWith("*")) return "integer";
  if (type === "array" || type === "hit*") return "beset.Array";
  if (owner.name === "beset_batch" && field.name === "parameters") return "table<string, number>";
  if (type === "input" || type.endsWith("*")) {
    if (owner.name === "beset_batch") return "beset.Array";
    return isInput ? "beset.List" : "any[]";
  }
  const name = `beset.${pascalCase(field.type)}`;
  if (field.length) return `${name}[]`;
  if (type === "vec3" || type === "quat") return name + either("number[]");
  if (type === "range") return name + either("number[]|number");
  return type === "kind" || type === "state" ? name + either("string") : name;
}

function annotateStruct(struct: Struct): string[] {
  const name = `beset.${pascalCase(struct.name)}`;
  if (isHandle(struct)) return ["", `---@alias ${name} integer`];
  const isInput = /_(def|query|sweep|ray|hunt|threads|allocator)$/.test(struct.name);
  const fields = struct.fields.filter((field) => !isDerived(field, struct));
  return [
    "",
    `---@class ${name}`,
    ...fields.flatMap((field) => {
      const mayLack = isInput || /\b(none|NULL)\b/.test(field.comment);
      const mark = mayLack && struct.name !== "beset_batch" ? "?" : "";
      return [
        ...(field.comment ? wrap(field.comment, "--- ", "--- ") : []),
        `---@field ${field.name}${mark} ${luaType(field, struct, isInput)}`,
      ];
    }),
  ];
}

function annotateAlias(alias: Alias): string[] {
  const start = `---@alias beset.${pascalCase(alias.name)}`;
  if (alias.type !== "int32_t") return ["", `${start} integer`];
  return ["", start, ...wordsOf(alias).map((word) => `---| "${word}"`)];
}

const lines = [
  "-- Generated from beset.h by bindings/generate/lua.ts. Do not edit.",
  "local generated = {}",
  "",
  "generated.declarations = [[",
  ...api.declarations.flatMap((declaration) => wrap(declaration, "", "  ")),
  "]]",
  "",
  "generated.macros = {",
  ...api.macros.map(({ name, value }) => `  ${name.replace("BESET_", "")} = ${String(value)},`),
  "}",
  "",
  "generated.functions = {",
  ...api.functions.map(({ name }) => `  "${name}",`),
  "}",
  "",
  "generated.enums = {",
  ...enums.flatMap(describeEnum),
  "}",
  "",
  "generated.handles = {",
  ...api.structs.filter(isHandle).map(({ name }) => `  "${shortType(name)}",`),
  "}",
  "",
  "generated.structs = {",
  ...api.structs.flatMap((struct) => [
    `  ${shortType(struct.name)} = {`,
    ...struct.fields.map((field) => describeField(field, struct)),
    "  },",
  ]),
  "}",
  ...api.aliases.flatMap(annotateAlias),
  ...api.structs
    .filter(({ name }) => !/^beset_(array|input|events|rays|debug_shapes)$/.test(name))
    .flatMap(annotateStruct),
  "",
  "return generated",
];
console.log(lines.join("\n"));
