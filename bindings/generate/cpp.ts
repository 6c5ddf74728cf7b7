// The calls of the C++ wrapper, and its names for the header's types.
import { type Argument, type Role, entryOf, isPassed } from "./calls";
import { type Code, Method, type Passed, indented, notice, spaced, wrap } from "./code";
import { type NamedCall, callsIn, pascalCase } from "./names";
import { type Type, isLent, isPlain, isSized, structs, typeNamed } from "./types";

const calls = callsIn("cpp");
const passedDirectly = calls.flatMap((call) => call.arguments.map(({ type }) => type));
const views = calls.flatMap((call) => call.arguments.filter(({ role }) => role === "view"));

const aliased = [typeNamed("beset_kind"), typeNamed("beset_state")].concat(
  structs.filter(
    (type) =>
      (isSized(type) && !isLent(type)) ||
      (isPlain(type) && isPassed(type)) ||
      [...passedDirectly, ...views.map(entryOf)].includes(type),
  ),
);

function nameOf(type: Type): string {
  return aliased.includes(type) ? pascalCase(type.name) : type.name;
}

function printAlias(type: Type): Code {
  const { name, sort, fields } = type;
  if (sort === "view")
    return `using ${nameOf(type)} = List<${String(fields[0]?.type.name)}, ${name}>;`;
  if (!isSized(type)) return `using ${nameOf(type)} = ${name};`;
  return `using ${nameOf(type)} = Def<${name}, ${name}_init>;`;
}

/** A definition is taken as its C struct, so that one from C code will do. */
function referenceTo({ type, name }: Argument): string {
  return `${isSized(type) ? type.name : nameOf(type)}& ${name}`;
}

function passPointer({ name, type, isOut, isOptional }: Argument, method: Method): Passed {
  const entry = isOut ? nameOf(type) : constant(type);
  method.declare(`${entry}* ${name}`, isOptional ? "nullptr" : undefined);
  return { data: name, stride: `sizeof(${nameOf(type)})` };
}

function constant(type: Type): string {
  return type.sort === "text" ? "const char* const" : `const ${nameOf(type)}`;
}

function passInput(argument: Argument, method: Method): Passed {
  if (argument.isOptional) return passPointer(argument, method);
  method.declare(`const ${referenceTo(argument)}`);
  return { data: `&${argument.name}` };
}

function passRoom({ name, type, count }: Argument, method: Method): Passed {
  method.declare(`std::span<${nameOf(type)}> ${name}`);
  method.declare(`uint32_t* ${String(count)}`);
  return { data: `${name}.data()`, capacity: `detail::size_of(${name})` };
}

const ways: Record<Role, (argument: Argument, method: Method) => Passed> = {
  value({ name, type, fallback }, method) {
    const given = fallback
      ?.toString()
      .replace("Infinity", "std::numeric_limits<float>::infinity()");
    method.declare(`${type.sort === "flag" ? "bool" : nameOf(type)} ${name}`, given);
    return { data: type.sort === "flag" ? `${name} ? 1 : 0` : name };
  },
  in: passInput,
  search: passInput,
  out(argument, method) {
    if (!isSized(argument.type)) return passPointer(argument, method);
    method.declare(referenceTo(argument));
    return { data: `&${argument.name}` };
  },
  "in array"(argument, method) {
    const { name, type, lead } = argument;
    if (lead !== argument) return passPointer(argument, method);
    method.declare(`std::span<${constant(type)}> ${name}`);
    return {
      data: `${name}.data()`,
      count: `detail::size_of(${name})`,
      stride: `sizeof(${nameOf(type)})`,
    };
  },
  "out array": passPointer,
  list: passRoom,
  room: passRoom,
  view(argument, method) {
    const { name, type } = argument;
    method.before.push(`${type.name} ${name}_view{};`);
    const list = `${nameOf(type)}(${name}_view)`;
    // With a world and no other argument, reading a list cannot fail.
    if (method.call.world === "reads" && method.call.arguments.length === 1) {
      method.results.push(nameOf(type));
      method.after.push(`return ${list};`);
    } else {
      method.declare(referenceTo(argument));
      method.after.push(`${name} = ${list};`, "return status;");
    }
    return { data: `&${name}_view` };
  },
};

function printCall(call: NamedCall): Code {
  const method = new Method(call).lower(ways);
  const { name, world, result } = call;
  const passed = [...(world === "none" ? [] : ["world_"]), ...method.passing()];
  const isFlag = result?.sort === "flag";
  const returned = isFlag ? "bool" : result ? nameOf(result) : method.results[0];
  const checked = `Status::of(${[name, ...passed].join(", ")})`;
  const each = call.arguments.filter((any) => /array/.test(any.role) && any.lead !== any);
  const notes = each.map(
    (any) => `\`${any.name}\` has one for each of \`${String(any.lead?.name)}\`.`,
  );
  const start = `${returned ? "[[nodiscard]] " : ""}${world === "none" ? "static " : ""}`;
  const end = world === "reads" ? " const" : "";
  let statement =
    method.after.length > 0 ? `const Status status = ${checked};` : `return ${checked};`;
  if (returned) statement = `${name}(${[...passed, "nullptr"].join(", ")});`;
  if (result) statement = `return ${name}(${passed.join(", ")})${isFlag ? " != 0" : ""};`;
  return [
    wrap([call.comment, ...notes].join(" "), "// "),
    `${start}${returned ?? "Status"} ${call.method}(${method.parameters.join(", ")})${end} {`,
    [method.before, statement, method.after],
    "}",
  ];
}

function printCalls(which: (call: NamedCall) => boolean): Code {
  return spaced(calls.filter(which).map(printCall));
}

const classes = [
  "// The calls that need no world.",
  ["struct Library {", printCalls(({ world }) => world === "none"), "};", ""],
  "// The calls of a World.",
  ["class WorldCalls {", "public:"],
  printCalls(({ world, isPrivate }) => world !== "none" && !isPrivate),
  ["", "protected:", printCalls(({ isPrivate }) => isPrivate), ""],
  ["beset_world* world_ = nullptr;", "};"],
];

export const cpp = spaced([
  [`// ${notice}`, "// clang-format off"],
  ["#ifndef BESET_CALLS_GENERATED_HPP", "#define BESET_CALLS_GENERATED_HPP"],
  ["#include <limits>", "#include <span>"],
  '#include "beset/support.hpp"',
  "namespace beset {",
  aliased.map(printAlias),
  indented(classes, "  ").map((line) => line.replace(/^ ( \w+:)$/, "$1")),
  "}  // namespace beset",
  "#endif",
]);
