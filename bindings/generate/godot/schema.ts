// The tables from which the Godot extension makes BesetWorld's methods and constants.
import { type Argument, entryOf, foundIn } from "../calls";
import { type Code, indented, notice, spaced } from "../code";
import { header } from "../header";
import { type NamedCall, callsIn, pascalCase, shortName } from "../names";
import { type Slot, type Type, aliases, isLent, isSized, shownFields } from "../types";
import { typeNamed } from "../types";
import { describeCall, describeFields, describeKeys, markUp } from "./help";

const calls = callsIn("godot");

const sorts: Partial<Record<string, string>> = {
  double: "seconds",
  beset_kind: "kind",
  beset_state: "state",
  beset_path: "index",
  beset_quat: "quaternion",
  beset_range: "range",
  long: "big",
  enum: "choice",
  struct: "record",
  opaque: "record",
};

function nameOf({ name, sort }: Type): string {
  return `${sort === "byte" || sort === "text" ? sort : shortName(name).replace(/_t$/, "")}_type`;
}

/** Each type, after those that it holds. */
const used = new Set<Type>();
function use(type: Type): string {
  for (const field of type.fields) if (isRecord(type) && !isHidden(field, type)) use(field.type);
  used.add(type);
  return `&${nameOf(type)}`;
}

function isRecord({ name, sort }: Type): boolean {
  return /struct|opaque/.test(sort) && name !== "beset_range";
}

function isHidden(field: Slot, owner: Type): boolean {
  return !shownFields(owner).includes(field);
}

/** A C++ literal. Compilers limit the length of each piece. */
function quoted(text: string): string {
  return text
    .split(/(?<=\n)/)
    .map((line) => JSON.stringify(line))
    .join("\n");
}

function printSlot(
  slot: Slot,
  all: Slot[],
  offset: string,
  role: string,
  type = slot.type,
): string {
  const placeOf = (name?: string) => name && all.findIndex((any) => any.name === name);
  const guard = slot.guard ?? (slot.name.endsWith("_end") ? "has_ends" : undefined);
  const fallback = slot.fallback?.toString().replace("Infinity", "HUGE_VAL");
  const values = {
    name: `"${slot.name}"`,
    type: role === "hidden" ? undefined : use(type),
    offset,
    role: `Role::${role.replace(" ", "_")}`,
    is_optional: slot.isOptional || undefined,
    is_inline: Boolean(slot.length) || undefined,
    count: placeOf(slot.count),
    capacity: placeOf(slot.capacity),
    rows: placeOf(slot.rows),
    guard: placeOf(guard),
    leads: slot.lead === slot || undefined,
    factor: slot.factor > 1 ? slot.factor : undefined,
    has_fallback: fallback && true,
    fallback,
  };
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return `{${given.map(([key, value]) => `.${key} = ${String(value)}`).join(", ")}},`;
}

function roleOfField(field: Slot, owner: Type): string {
  if (isHidden(field, owner)) return "hidden";
  if (field.isColumn && field.isOut) return "column";
  if (!field.count) return "value";
  if (!field.isOut) return "in array";
  return field === foundIn(owner) && !isLent(owner) ? "found" : "out array";
}

function printType(type: Type): Code {
  const { name, fields } = type;
  const own = nameOf(type);
  const sort = sorts[name] ?? sorts[type.sort] ?? type.sort;
  const start = `const Type ${own}{Sort::${sort}, sizeof(${name})`;
  if (!isRecord(type)) return `${start}};`;
  const init = isSized(type) && !isLent(type) ? `, init_def<${name}, ${name}_init>` : "";
  const printField = (field: Slot) =>
    printSlot(field, fields, `offsetof(${name}, ${field.name})`, roleOfField(field, type));
  const list = own.replace(/type$/, "fields");
  return [`const Slot ${list}[] = {`, fields.map(printField), "};", `${start}, ${list}${init}};`];
}

function printParameters({ name, parameters, arguments: all }: NamedCall): Code {
  const print = (slot: Slot, at: number) => {
    const role = all.includes(slot as Argument) ? (slot as Argument).role : "hidden";
    const type = role === "view" ? entryOf(slot) : slot.type;
    return printSlot(slot, parameters, `${String(at)} * sizeof(Word)`, role, type);
  };
  const start = `const Slot ${shortName(name)}_parameters[] = {`;
  return parameters.length > 0 && [start, parameters.map(print), "};"];
}

/** Where a `*_set` is the only way to have such a thing, its definition says whether there is one. */
function switchOf({ name, arguments: all }: NamedCall): string | undefined {
  if (calls.some((call) => call.name === name.replace(/set$/, "add"))) return undefined;
  const fields = all.flatMap(({ type }) => type.fields);
  return fields.find((field) => /^(active|mode)$/.test(field.name))?.name;
}

function printCall(call: NamedCall): Code {
  const { name, method, parameters, result, world } = call;
  const getter = parameters.some(({ count }) => count) ? undefined : call.getter;
  const onSwitch = getter && switchOf(call);
  return [
    `{.name = "${method}",`,
    `.help = ${quoted(describeCall(call))},`,
    `.invoke = invoke<${name}>,`,
    parameters.length > 0 && `.parameters = ${shortName(name)}_parameters,`,
    result && `.result = ${use(result)},`,
    world !== "none" && ".has_world = true,",
    world === "changes" && ".changes = true,",
    getter && `.get = invoke<${getter.name}>,`,
    onSwitch && `.on_switch = "${onSwitch}",`,
    "},",
  ];
}

function printConstants(): Code {
  const print = (group: string, isBit: boolean, name: string, value: number, comment = "") =>
    `{"${group}", "${shortName(name)}", ${String(value)}, ${String(isBit)}, ${quoted(markUp(comment))}},`;
  const enums = aliases.filter(({ name }) => name !== "beset_status");
  return [
    enums.map((type) =>
      type.values.map(({ name, value, comment }) =>
        print(pascalCase(type.name), type.sort === "whole", name, value, comment),
      ),
    ),
    header.macros.map(({ name, value }) => print("", false, name, value)),
  ];
}

/** For a struct that only written code passes. */
function printHelp(name: string, lead: string): string {
  const type = typeNamed(`beset_${name}`);
  const columns = name === "read_def" ? type.fields.filter(({ isColumn }) => isColumn) : [];
  const parts = [
    describeKeys(type, lead),
    columns.length > 0 && describeFields(columns, "The columns are:"),
  ];
  use(type);
  return `const char* const ${name}_help =\n${quoted(parts.filter(Boolean).join("\n"))};`;
}

const parameters = calls.map(printParameters);
const table = calls.map(printCall);
const help = [
  ...["world_def", "read_def", "transforms_def"].map((name) => printHelp(name, "[param def] has:")),
  printHelp("behaviour_def", "Its other keys are:"),
  printHelp("batch", "A batch has:"),
];

export const godot = indented(
  spaced([
    [`// ${notice}`, "// clang-format off"],
    "#include <cmath>",
    '#include "api/schema.h"',
    "namespace beset::godot {",
    [...used].map(printType),
    parameters,
    help,
    ["const Call call_table[] = {", table, "};"],
    ["const Constant constant_table[] = {", printConstants(), "};"],
    "std::span<const Call> generated_calls() { return call_table; }",
    "std::span<const Constant> generated_constants() { return constant_table; }",
    "}  // namespace beset::godot",
  ]),
  "  ",
);
