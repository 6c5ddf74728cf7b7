// generated.lua: beset.h for LuaJIT's FFI, a description of its types for the written layer to
// walk, and LuaLS classes for the tables that stand for its structs.
import { type Code, notice, spaced, wrap } from "../code";
import { header } from "../header";
import { pascalCase, shortName, shortNames } from "../names";
import { type Slot, type Type, aliases, isLent, shownFields, structs } from "../types";

/** The name of its codec: "vec3" for a beset_vec3, and "uint32" for a uint32_t. */
export function codecOf({ name, sort }: Type): string {
  if (sort === "flag") return "boolean";
  return sort === "text" ? "string" : shortName(name).replace(/(\d)_t$/, "$1");
}

export function luaType(type: Type, isInput = false): string {
  const [name, codec] = [`beset.${pascalCase(type.name)}`, codecOf(type)];
  if (type.sort === "real") return "number";
  if (codec.startsWith("uint")) return "integer";
  if (codec === "string" || codec === "char") return "string";
  if (!type.name.startsWith("beset_")) return codec === "boolean" ? codec : "any";
  if (isInput && type.sort === "vector") return `${name}|number[]`;
  if (isInput && codec === "range") return `${name}|number[]|number`;
  return isInput && (codec === "kind" || codec === "state") ? `${name}|string` : name;
}

export function literal(value: number): string {
  return String(value).replace("Infinity", "math.huge");
}

function isDerived({ isDerived, owner, name }: Slot): boolean {
  return isDerived || `${owner}.${name}` === "beset_behaviour_def.context";
}

function describeField(field: Slot, owner: Type): Code {
  const { isColumn, isPointer, isOut, fallback } = field;
  const entry = codecOf(field.type);
  // The structs module moves these arrays to and from Lua lists.
  const isList = shownFields(owner).includes(field) && !isLent(owner) && (!isOut || field.length);
  const facts = {
    name: field.name,
    type: isColumn ? shortName(field.spelling) : `${entry}${isPointer ? "*" : ""}`,
    entry: isColumn && entry,
    length: field.length,
    derived: isDerived(field),
    switch: field.guard,
    ...(isList && { count: field.count, rows: field.rows, stride: field.stride }),
    threes: field.factor === 3,
    required: isList && Boolean(field.count) && !field.isOptional,
  };
  const given = Object.entries(facts).filter(([, value]) => value);
  const parts = given.map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
  if (fallback !== undefined) parts.push(`fallback = ${literal(fallback)}`);
  return wrap(`{ ${parts.join(", ")} },`, "    ", "      ");
}

function wordsOf({ values }: Type): string[] {
  return shortNames(values).map((name) => name.toLowerCase());
}

function describeEnum(type: Type): Code {
  const words = wordsOf(type);
  const pairs = type.values.map(
    ({ value }, at) => `    { "${words[at] ?? ""}", ${String(value)} },`,
  );
  return pairs.length > 0 && [`  ${codecOf(type)} = {`, pairs, "  },"];
}

function fieldType(field: Slot, owner: Type, isInput: boolean): string {
  const { type, isPointer, isColumn } = field;
  if (codecOf(type) === "link_sort" && field.name === "links") return `${luaType(type)}[]`;
  if (isLent(owner) && field.name === "parameters") return "table<string, number>";
  if (field.length && type.sort === "struct") return `${luaType(type)}[]`;
  if (!(isPointer || isColumn) || type.name === "void") return luaType(type, isInput);
  if (field.isOut || isLent(owner)) return "beset.Array";
  return isInput ? "beset.List" : "any[]";
}

function annotateStruct(type: Type): Code {
  if (type.sort === "handle") return `---@alias ${luaType(type)} integer`;
  if (type.sort === "view" || /^beset_(array|input)$/.test(type.name)) return false;
  const isInput = /_(def|query|sweep|ray|hunt|threads|allocator)$/.test(type.name);
  const fields = type.fields.filter((field) => !isDerived(field));
  return [
    `---@class ${luaType(type)}`,
    fields.map((field) => {
      const mayLack = (isInput || /\b(none|NULL)\b/.test(field.comment)) && !isLent(type);
      const line = `---@field ${field.name}${mayLack ? "?" : ""} ${fieldType(field, type, isInput)}`;
      return [wrap(field.comment, "--- "), line];
    }),
  ];
}

function annotateAlias(type: Type): Code {
  const start = `---@alias ${luaType(type)}`;
  if (type.sort !== "enum" && codecOf(type) !== "link_sort") return `${start} integer`;
  return [start, wordsOf(type).map((word) => `---| "${word}"`)];
}

function table(name: string, entries: Code): Code {
  return [`generated.${name} = {`, entries, "}"];
}

const handles = structs.filter(({ sort }) => sort === "handle");
const described = structs.map((type) => [
  `  ${codecOf(type)} = {`,
  type.fields.map((field) => describeField(field, type)),
  "  },",
]);

export const luaTypes = spaced([
  [`-- ${notice}`, "local generated = {}"],
  ["generated.declarations = [[", header.declarations.map((any) => wrap(any, "", "  ")), "]]"],
  table(
    "macros",
    header.macros.map(({ name, value }) => `  ${shortName(name)} = ${String(value)},`),
  ),
  table(
    "functions",
    header.functions.map(({ name }) => `  "${name}",`),
  ),
  table("enums", aliases.map(describeEnum)),
  table(
    "handles",
    handles.map((type) => `  "${codecOf(type)}",`),
  ),
  table("structs", described),
  ...aliases.map(annotateAlias),
  ...structs.map(annotateStruct),
  "return generated",
]);
