// What the header's types and annotations mean, in terms that belong to no language.
import { type Constant, type Declared, type Member, header, refuse } from "./header";

export type Sort =
  | "real"
  | "whole"
  | "long"
  | "size"
  | "byte"
  | "flag"
  | "enum"
  | "text"
  | "handle"
  | "vector"
  | "struct"
  /** A strided array that the library owns. */
  | "view"
  /** The world, a function, or a struct that holds one. Only written code can pass it. */
  | "opaque";

export interface Type extends Declared {
  sort: Sort;
  values: Constant[];
  fields: Slot[];
}

/** A parameter or a field, with what its annotation says. */
export interface Slot extends Member {
  owner: string;
  /** Of its value, or of what it points to. */
  type: Type;
  isPointer: boolean;
  isOut: boolean;
  isOptional: boolean;
  isBorrowed: boolean;
  /** A beset_array or a beset_input, which holds its own stride. */
  isColumn: boolean;
  /** It is worked out from an array, or filled by the library, so a caller never sees it. */
  isDerived: boolean;
  fallback?: number;
  /** The members that give an array's length, its room and its stride. */
  count?: string;
  capacity?: string;
  stride?: string;
  /** The length is `count` times this, which is 3 for the corners of triangles, or times `rows`. */
  factor: number;
  rows?: string;
  /** Of the arrays that share a count, the one whose length sets it. */
  lead?: Slot;
  /** The `has_` field without which this one is ignored. */
  guard?: string;
}

const types = new Map<string, Type>();

function define(sort: Sort, { name, comment }: Declared, values: Constant[] = []): Type {
  const type = { name, comment, sort, values, fields: [] };
  types.set(name, type);
  return type;
}

export function typeNamed(name: string, where = name): Type {
  return types.get(name) ?? refuse(where, `the bindings have no type for "${name}"`);
}

export function refuseSlot({ owner, name }: Slot, why: string): never {
  refuse(`${owner}, ${name}`, why);
}

function readFallback(text: string, where: string): number {
  const macro = header.macros.find(({ name }) => name === text);
  const value = macro?.value ?? Number(text.replace("INFINITY", "Infinity"));
  return Number.isNaN(value) ? refuse(where, `"${text}" is not a number or a macro`) : value;
}

const extent = /\[(?:(3) \* )?(\w+)(?: \* (\w+)| of (\w+))?(?:, (\w+))?\]/.source;
const grammar = RegExp(`^(optional )?(borrowed )?(?:(in|out)(?:${extent})? )?(?:= (\\S+) )?$`);

function readSlot(member: Member, owner: string): Slot {
  const where = `${owner}, ${member.name}`;
  const words = `${member.annotation} `.replace(/^(calls back)? $/, "");
  const [, optional, borrowed, way, factor, count, rows, capacity, stride, fallback] =
    grammar.exec(words) ?? refuse(where, `"${member.annotation}" is not an annotation`);
  const isText = member.spelling === "const char*" && !count;
  const isPointer = member.spelling.endsWith("*") && !isText;
  const entry = isPointer ? member.spelling.replace(/( const)?\*$/, "") : member.spelling;
  const isColumn = /^beset_(array|input)$/.test(entry);
  const name = entry.endsWith("*") ? entry : entry.replace("const ", "");
  const slot: Slot = {
    ...member,
    ...{ owner, isPointer, isColumn, count, rows, capacity, stride },
    // The comment on a column starts with the type of its entries.
    type: typeNamed(isColumn ? member.comment.replace(/\W.*/, "") : name, where),
    isOut: way === "out" || entry === "beset_array",
    isOptional: Boolean(optional) || isColumn,
    isBorrowed: Boolean(borrowed),
    isDerived: false,
    fallback: fallback ? readFallback(fallback, where) : undefined,
    factor: Number(factor ?? 1),
  };
  if (isColumn) slot.count = slot.isOut ? "capacity" : "count";
  if (way && !member.length && (!isPointer || slot.isOut === isConstant(slot))) {
    refuseSlot(slot, `"${way}" needs a pointer that is ${slot.isOut ? "not " : ""}const`);
  }
  return slot;
}

export function isConstant({ spelling }: Member): boolean {
  return /^const \w+\*$|const\*$/.test(spelling);
}

/** Reads a function's parameters or a struct's fields, and ties each array to its lengths. */
export function readSlots(members: Member[], owner: string): Slot[] {
  const slots = members.map((member) => readSlot(member, owner));
  for (const slot of slots) {
    for (const name of [slot.count, slot.capacity, slot.stride, slot.rows].filter(Boolean)) {
      const length = slots.find((any) => any.name === name);
      if (!length || !["whole", "size"].includes(length.type.sort)) {
        refuseSlot(slot, `there is no uint32_t or size_t named "${String(name)}"`);
      }
      // The sides of a grid cannot be told from its area.
      length.isDerived ||= !slot.rows;
    }
    slot.lead = slots.find(({ count }) => count && count === slot.count);
    const guard = `has_${slot.name.replace(/_(min|max)$/, "")}`;
    slot.guard = slots.find(({ name }) => name === guard)?.name;
  }
  return slots;
}

/** Unless it is lent, such a struct has an init function for its size and its defaults. */
export function isSized({ fields }: Type): boolean {
  return fields[0]?.name === "size";
}

/** Whether its bytes mean the same wherever they are copied to. */
export function isPlain(type: Type): boolean {
  const holdsPlain = (field: Slot) =>
    !field.isPointer && !field.isColumn && !field.length && isPlain(field.type);
  return !/text|opaque/.test(type.sort) && !isSized(type) && type.fields.every(holdsPlain);
}

/** Whether the library lends it to a callback. */
export function isLent({ name }: Type): boolean {
  return header.structs
    .flatMap(({ fields }) => fields.flatMap(({ signature }) => signature?.parameters ?? []))
    .some(({ spelling }) => spelling === `const ${name}*`);
}

export function hasColumns({ fields }: Type): boolean {
  return fields.some(({ isColumn }) => isColumn);
}

/** The fields that a caller sees, and that generated code can pass. */
export function shownFields({ fields }: Type): Slot[] {
  return fields.filter(
    ({ isDerived, isPointer, length, count, type }) =>
      !isDerived && !/opaque|size/.test(type.sort) && (count ?? !(isPointer || length)),
  );
}

function sortOf(name: string, fields: Member[]): Sort {
  const names = fields.map((field) => field.name).join(" ");
  if (names === "slot generation") return "handle";
  if (names === "first count stride") return "view";
  if (/^beset_(vec3|quat)$/.test(name)) return "vector";
  return fields.some(({ signature }) => signature) ? "opaque" : "struct";
}

const basics = {
  real: ["float", "double"],
  whole: ["uint32_t"],
  long: ["uint64_t"],
  size: ["size_t"],
  byte: ["uint8_t", "char"],
  // The header spells a yes or no, and nothing else, as a bare int32_t.
  flag: ["int32_t"],
  text: ["const char*"],
  opaque: ["void", "function", "beset_world", "beset_world*"],
};
for (const [sort, names] of Object.entries(basics)) {
  for (const name of names) define(sort as Sort, { name, comment: "" });
}

export const aliases = header.aliases.map((alias) =>
  define(alias.spelling === "int32_t" ? "enum" : "whole", alias, alias.values),
);

export const structs = header.structs.map((any) => define(sortOf(any.name, any.fields), any));
for (const { name, fields } of header.structs) {
  const type = typeNamed(name);
  type.fields = readSlots(fields, name);
  for (const field of type.fields) {
    field.isDerived &&= !isLent(type);
    field.isDerived ||= field.name === "size";
  }
}
