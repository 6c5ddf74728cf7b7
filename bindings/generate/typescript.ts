// Prints the part of the JavaScript binding that mirrors beset.h, as it is laid out in wasm32.
import { type Alias, type Member, type Struct, pascalCase, readApi, shortNames } from "./header";

const api = readApi();

/** A type, and the Heap's method for it. */
type Form = readonly [type: string, method: string];

const handles = api.structs.filter(({ fields }) => fields[1]?.name === "generation");
const forms = new Map<string, Form>([
  ["float", ["number", "float"]],
  ["uint32_t", ["number", "word"]],
  ["int32_t", ["boolean", "flag"]],
  ["uint64_t", ["number", "long"]],
  ["const char*", ["string", "string"]],
  ["beset_vec3", ["Vec3", "vec3"]],
  ["beset_quat", ["Quat", "quat"]],
  ["beset_range", ["NumberRange", "range"]],
  ...api.aliases.map(({ name }): [string, Form] => [name, [pascalCase(name), "word"]]),
  ...handles.map(({ name }): [string, Form] => [name, [pascalCase(name), "handle"]]),
]);

function camelCase(name: string): string {
  return pascalCase(name).replace(/^./, (letter) => letter.toLowerCase());
}

function comment(text: string, indent = ""): string[] {
  return text === "" ? [] : [`${indent}/** ${text} */`];
}

interface Layout {
  size: number;
  alignment: number;
  offsets: number[];
}

function layOut(type: string): Layout {
  const struct = api.structs.find(({ name }) => name === type);
  if (!struct) {
    const size = { uint64_t: 8, double: 8, char: 1 }[type] ?? 4;
    return { size, alignment: size, offsets: [] };
  }
  const layout: Layout = { size: 0, alignment: 1, offsets: [] };
  const padded = (alignment: number) => Math.ceil(layout.size / alignment) * alignment;
  for (const field of struct.fields) {
    const { size, alignment } = layOut(field.type);
    layout.offsets.push(padded(alignment));
    layout.size = padded(alignment) + size * (field.length ?? 1);
    layout.alignment = Math.max(layout.alignment, alignment);
  }
  return { ...layout, size: padded(layout.alignment) };
}

/** None for an array or its length, which the written part of the binding deals with. */
function formOf(field: Member, struct: Struct): Form | undefined {
  const hasArrays = struct.fields.some(({ type }) => !forms.has(type));
  const isLength = /^(\w+_count|count|stride|columns|rows)$/.test(field.name);
  const isRoom = field.name === "capacity" && struct.name !== "beset_world_def";
  if (hasArrays && (isLength || isRoom)) return undefined;
  if (field.name === "seed") return ["bigint", "big"];
  if (field.type === "const char*" && field.comment.includes("NULL")) {
    return ["string | null", "optionalString"];
  }
  return forms.get(field.type);
}

function printAlias({ name, comment: about, values }: Alias): string[] {
  const type = pascalCase(name);
  const names = shortNames(values).map(pascalCase);
  const isChoice = values.length > 0 && name !== "beset_flags";
  const members = values.flatMap((value, index) => [
    ...comment(value.comment, "  "),
    `  ${names[index] ?? ""}: ${String(value.value)},`,
  ]);
  return [
    ...comment(about),
    `export type ${type} = ${isChoice ? `(typeof ${type})[keyof typeof ${type}]` : "number"};`,
    ...(values.length > 0 ? [`export const ${type} = {`, ...members, "} as const;"] : []),
  ];
}

function printStruct(struct: Struct): string[] {
  const { size, offsets } = layOut(struct.name);
  const fields = struct.fields
    .map((field, index) => ({
      ...field,
      key: camelCase(field.name),
      offset: String(offsets[index]),
      form: formOf(field, struct),
    }))
    .filter(({ name }) => name !== "size");
  const plain = fields.flatMap(({ form, ...field }) => (form ? [{ ...field, form }] : []));
  const at = `at: { ${fields.map(({ key, offset }) => `${key}: ${offset}`).join(", ")} },`;
  const start = [`export const ${camelCase(struct.name)}Struct = {`, `  name: "${struct.name}",`];
  start.push(`  size: ${String(size)},`, `  ${at}`);
  start.push(`  keys: [${plain.map(({ key }) => `"${key}"`).join(", ")}],`);
  if (api.functions.some(({ name }) => name === `${struct.name}_init`)) {
    const call = `heap.api.${struct.name}_init(at, ${String(size)})`;
    start.push(`  init: (heap: Heap, at: number): void => ${call},`);
  }
  if (plain.length === 0) return [...start, "} as const;"];

  // The DOM has an Event of its own.
  const type = struct.name === "beset_event" ? "WorldEvent" : pascalCase(struct.name);
  return [
    ...comment(struct.comment),
    `export interface ${type} {`,
    ...plain.flatMap(({ key, form, comment: about }) => [
      ...comment(about, "  "),
      `  ${key}: ${form[0]};`,
    ]),
    "}",
    ...start,
    `  read(heap: Heap, at: number, into = {} as ${type}): ${type} {`,
    ...plain.map(({ key, offset, form: [fieldType, method] }) => {
      const reused = ["vec3", "quat", "range"].includes(method) ? `, into.${key}` : "";
      const cast = method === "word" && fieldType !== "number" ? ` as ${fieldType}` : "";
      return `    into.${key} = heap.${method}(at + ${offset}${reused})${cast};`;
    }),
    "    return into;",
    "  },",
    `  write(heap: Heap, at: number, from: Given<${type}>): void {`,
    ...plain.map(({ key, offset, form: [, method] }) => {
      const call = `set${pascalCase(method.replace("optionalS", "s"))}`;
      return `    if (from.${key} !== undefined) heap.${call}(at + ${offset}, from.${key}, "${key}");`;
    }),
    "  },",
    "} as const;",
  ];
}

function printFunctions(): string[] {
  const lines = api.functions.map(({ name, parameters, result }) => {
    const list = parameters.map((parameter) => `${camelCase(parameter.name)}: number`).join(", ");
    return `  ${name}(${list}): ${{ void: "void", uint64_t: "bigint" }[result] ?? "number"};`;
  });
  return ["/** The C functions. A handle is passed by its address. */"].concat(
    "export interface Functions {",
    lines,
    "}",
  );
}

const parts = [
  [
    "// Generated from beset.h by ./dev generate. Do not edit.",
    'import type { Heap } from "./heap.js";',
    'import type { Given, NumberRange, Quat, Vec3 } from "./values.js";',
  ],
  api.macros.map(({ name, value }) => `export const ${name.slice(6)} = ${String(value)};`),
  handles.flatMap(({ name }) => [
    "/** A handle. 0 is none. */",
    `export type ${pascalCase(name)} = number;`,
  ]),
  ...api.aliases.map(printAlias),
  ...api.structs.filter(({ name }) => !forms.has(name)).map(printStruct),
  printFunctions(),
];
console.log(parts.map((lines) => lines.join("\n")).join("\n\n"));
