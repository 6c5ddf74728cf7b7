// How TypeScript spells the header's types, and moves their values through the module's memory.
import { type Code, wrap } from "../code";
import { camelCase, pascalCase } from "../names";
import { type Slot, type Type, shownFields } from "../types";

// The DOM has an Event and a Range of its own.
const renamed: Record<string, string> = {
  beset_tags: "TagMask",
  beset_event: "WorldEvent",
  beset_range: "NumberRange",
  beset_wall_def: "Area",
};

/** For each sort, the Heap's method for one value, and the column for an array. */
const forms: Record<string, [method: string, column: string, array: string] | undefined> = {
  real: ["float", "floats", "Float32Array"],
  whole: ["word", "words", "Uint32Array"],
  enum: ["word", "words", "Uint32Array"],
  flag: ["flag", "words", "Uint32Array"],
  long: ["long", "longs", "Float64Array"],
  handle: ["handle", "handles", "Float64Array"],
  byte: ["", "tiles", "Uint8Array"],
  text: ["string", "", ""],
  beset_vec3: ["vec3", "vectors", "Float32Array"],
  beset_quat: ["quat", "rotations", "Float32Array"],
  beset_range: ["range", "", ""],
};

export function formOf({ name, sort }: Type) {
  const [method = "", column = "", array = ""] = forms[name] ?? forms[sort] ?? [];
  return { method, column: column && `arrays.${column}`, array };
}

export function tsType({ name, sort }: Type): string {
  if (name.startsWith("beset_")) return renamed[name] ?? pascalCase(name);
  return sort === "flag" ? "boolean" : sort === "text" ? "string" : "number";
}

/** The type of one to pass in. */
export function givenType(type: Type): string {
  if (type.name === "beset_vec3") return "Point";
  if (type.sort !== "struct") return tsType(type);
  const needed = requiredIn(type).map(({ name }) => `"${camelCase(name)}"`);
  const pick = needed.length > 0 ? ` & Pick<${tsType(type)}, ${needed.join(" | ")}>` : "";
  return `Given<${tsType(type)}>${pick}`;
}

export function requiredIn(type: Type): Slot[] {
  return shownFields(type).filter(({ comment }) => comment.startsWith("required"));
}

export function structOf({ name }: Type): string {
  return `${camelCase(name)}Struct`;
}

export function doc(text: string): Code {
  const lines = wrap(text, "* ");
  return lines.length > 1 ? ["/**", lines, "*/"] : text !== "" && `/** ${text} */`;
}

/** As it is laid out in wasm32. */
export function layOut(type: Type): { size: number; alignment: number; offsets: number[] } {
  const scalar = { uint64_t: 8, double: 8, char: 1 }[type.name] ?? 4;
  if (type.fields.length === 0) return { size: scalar, alignment: scalar, offsets: [] };
  let [size, alignment] = [0, 1];
  const padded = (to: number) => Math.ceil(size / to) * to;
  const offsets = type.fields.map(({ type: entry, isPointer, isColumn, length }) => {
    const own = isPointer || isColumn ? { size: isColumn ? 8 : 4, alignment: 4 } : layOut(entry);
    const offset = padded(own.alignment);
    size = offset + own.size * (length ?? 1);
    alignment = Math.max(alignment, own.alignment);
    return offset;
  });
  return { size: padded(alignment), alignment, offsets };
}

export function isObject({ sort }: Type): boolean {
  return sort === "vector" || sort === "struct";
}

/** `into` is an object to fill, instead of a new one. */
export function readOne(type: Type, at: string, into?: string): string {
  const { method } = formOf(type);
  const rest = into && isObject(type) ? `${at}, ${into}` : at;
  if (!method) return `${structOf(type)}.read(heap, ${rest})`;
  return `heap.${method}(${rest})${type.sort === "enum" ? ` as ${tsType(type)}` : ""}`;
}

export function readEach(type: Type, first: string, count: string): string {
  const size = String(layOut(type).size);
  return `structs.readEach(${first}, ${count}, ${size}, (entry) => ${readOne(type, "entry")})`;
}

export function writeOne(type: Type, at: string, value: string, label: string): string {
  return `heap.set${pascalCase(formOf(type).method)}(${at}, ${value}, "${label}")`;
}

/** Whether an array of these is flat numbers. If not, each entry is an object or a string. */
export function isFlat({ name, type, stride, isColumn }: Slot): boolean {
  if (type.sort !== "vector") return formOf(type).column !== "";
  return isColumn || Boolean(stride) || name.endsWith("vertices");
}

/** How many entries the game's array has. */
export function countEntries(slot: Slot, array: string): string {
  const { type, factor } = slot;
  const name = camelCase(slot.name);
  if (type.sort === "struct") return `structs.countShapes<${tsType(type)}>(${array})`;
  if (type.sort === "handle") return `arrays.countOf(${array})`;
  if (factor > 1) return `arrays.countThrees(${array}, "${name} must hold 3 for each triangle")`;
  if (type.sort !== "vector" || !isFlat(slot)) return `${array}.length`;
  if (type.name === "beset_quat") return `Math.floor(${array}.length / 4)`;
  return `arrays.countThrees(${array}, "${name} must hold x, y and z for each vector")`;
}

/** Copies the game's array to scratch memory, and gives its address. */
export function putEntries(slot: Slot, array: string, count: string): string {
  const { type } = slot;
  const name = camelCase(slot.name);
  if (type.sort === "handle") return `arrays.putHandles(heap, ${array}, "${name}")`;
  if (isFlat(slot))
    return `arrays.putArray(heap, ${formOf(type).column}, ${array}, ${count}, "${name}")`;
  if (type.sort === "struct")
    return `structs.putShapes<${tsType(type)}>(heap, ${structOf(type)}, ${array})`;
  const write = writeOne(type, "entry", "value", `each of ${name}`);
  return `structs.putEach(heap, ${array}, ${String(layOut(type).size)}, (entry, value) => ${write})`;
}
