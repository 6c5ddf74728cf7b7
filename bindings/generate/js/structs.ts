// For each struct, an interface, and an object that knows its layout and reads and writes it.
import { type Code } from "../code";
import { camelCase } from "../names";
import { type Slot, type Type, hasColumns, isLent, isSized, shownFields } from "../types";
import * as js from "./spelling";

/** An array with an entry for each enemy. Written code moves these, by the table of them. */
function isColumn(field: Slot, owner: Type): boolean {
  return field.isColumn || (isLent(owner) && Boolean(field.count));
}

function fieldsOf(type: Type): Slot[] {
  const isWritten = ({ isPointer, isOut }: Slot) => isPointer && (isOut || hasColumns(type));
  if (type.sort === "view") return [];
  return shownFields(type).filter((field) => isColumn(field, type) || !isWritten(field));
}

// A double cannot hold every seed.
const isBig = ({ name }: Slot) => name === "seed";
const mayBeNull = ({ type, comment }: Slot) => type.sort === "text" && comment.includes("NULL");

function fieldType(field: Slot, owner: Type): string {
  const { type, count } = field;
  if (field.isColumn && !field.isOut) return "Numbers";
  if (isColumn(field, owner) || (count && js.isFlat(field))) return js.formOf(type).array;
  if (count) return `${js.tsType(type)}[]`;
  return isBig(field) ? "bigint" : `${js.tsType(type)}${mayBeNull(field) ? " | null" : ""}`;
}

export function printInterface(type: Type): Code {
  const fields = fieldsOf(type).map((field) => [
    js.doc(field.comment),
    `${camelCase(field.name)}: ${fieldType(field, type)};`,
  ]);
  return (
    fields.length > 0 && [
      js.doc(type.comment),
      `export interface ${js.tsType(type)} {`,
      fields,
      "}",
    ]
  );
}

export function printStruct(type: Type): Code {
  const { size, offsets } = js.layOut(type);
  const offsetOf = (name?: string) =>
    String(offsets[type.fields.findIndex((f) => f.name === name)]);
  const at = (name?: string) => `at + ${offsetOf(name)}`;
  const word = (name?: string) => `heap.word(${at(name)})`;
  const lengthOf = ({ count, rows, factor }: Slot) =>
    `${word(count)} * ${rows ? word(rows) : String(factor)}`.replace(/ \* 1$/, "");

  function read(field: Slot): string {
    const { name, type: entry } = field;
    if (isBig(field)) return `heap.big(${at(name)})`;
    if (mayBeNull(field)) return `heap.optionalString(${at(name)})`;
    // A large handle that a call returns is boxed, unless the engine happens to inline the call.
    if (!field.count && entry.sort === "handle") {
      return `heap.word(${at(name)} + 4) * SLOTS + heap.word(${at(name)})`;
    }
    if (!field.count) return js.readOne(entry, at(name), `into.${camelCase(name)}`);
    const first = field.length ? at(name) : word(name);
    if (!js.isFlat(field)) return js.readEach(entry, first, lengthOf(field));
    return `arrays.copiedOut(heap, ${js.formOf(entry).column}, ${first}, ${lengthOf(field)})`;
  }

  function write(field: Slot): Code {
    const { name, count, rows } = field;
    const key = camelCase(name);
    const from = `from.${key}`;
    if (!count) {
      const set = js.writeOne(field.type, at(name), from, key);
      return `if (${from} !== undefined) ${isBig(field) ? set.replace("setLong", "setBig") : set};`;
    }
    const cause = `${key} must hold ${count} times ${String(rows)}`;
    return [
      rows &&
        `arrays.requireArea(${from}?.length ?? ${key}Before, ${lengthOf(field)}, "${cause}");`,
      `if (${from}) {`,
      !rows && `heap.setWord(${at(count)}, ${js.countEntries(field, from)});`,
      `heap.setWord(${at(name)}, ${js.putEntries(field, from, lengthOf(field))});`,
      "}",
    ];
  }

  const name = js.tsType(type);
  const all = fieldsOf(type);
  const columns = all.filter((field) => isColumn(field, type));
  const fields = all.filter((field) => !isColumn(field, type));
  const arrays = fields.filter(({ count, isOut }) => count && !isOut);
  const places = type.fields.filter((field) => field.name !== "size");
  const defaults = [
    isSized(type) && !isLent(type) && `heap.api.${type.name}_init(at, ${String(size)});`,
    ...fields.map(
      ({ name, type, fallback }) =>
        fallback !== undefined && `${js.writeOne(type, at(name), String(fallback), name)};`,
    ),
  ].filter(Boolean);
  return [
    `export const ${js.structOf(type)} = {`,
    `name: "${type.name}",`,
    `size: ${String(size)},`,
    `at: { ${places.map((f) => `${camelCase(f.name)}: ${offsetOf(f.name)}`).join(", ")} },`,
    `keys: [${all.map((field) => `"${camelCase(field.name)}"`).join(", ")}],`,
    columns.length > 0 && [
      "columns: [",
      columns.map(({ name, type }) => {
        const column = `${js.formOf(type).column} as arrays.Column<Numbers>`;
        return `{ key: "${camelCase(name)}", at: ${offsetOf(name)}, column: ${column} },`;
      }),
      "],",
    ],
    defaults.length > 0 && ["init(heap: Heap, at: number): void {", defaults, "},"],
    all.length > 0 && [
      `read(heap: Heap, at: number, into = {} as ${name}): ${name} {`,
      fields.map((field) => `into.${camelCase(field.name)} = ${read(field)};`),
      ["return into;", "},"],
      `write(heap: Heap, at: number, from: Given<${name}>): void {`,
      arrays.map((any) => any.rows && `const ${camelCase(any.name)}Before = ${lengthOf(any)};`),
      [...fields.filter(({ count }) => !count), ...arrays].map(write),
      "},",
    ],
    "} as const;",
  ];
}
