// How C# spells the header's types, and copies their values.
import { type Code, wrap } from "../code";
import { header } from "../header";
import { pascalCase } from "../names";
import { type Slot, type Type, isPlain, isSized, shownFields, typeNamed } from "../types";

// Unity, Godot or .NET has the bare name of each of these, or a game is likely to.
const prefixed = /^beset_(status|range|plane|side|ray|event|event_type|parameter_info)$/;
const renamed: Record<string, string> = { beset_flags: "EnemyFlags", beset_pull: "BehaviourPull" };

// Unsigned 32-bit numbers are ints, as C# counts and indexes are. The library refuses a negative
// one as too large.
const basics = { whole: "int", long: "ulong", size: "IntPtr", byte: "byte", flag: "bool" };

/** The type that a game sees. */
export function shownType({ name, sort, values }: Type): string {
  if (sort === "real") return name;
  if (sort === "text") return "string";
  if (sort in basics && values.length === 0) return basics[sort as keyof typeof basics];
  const shown = renamed[name] ?? pascalCase(name);
  return sort === "handle" ? `${shown}Handle` : prefixed.test(name) ? `Beset${shown}` : shown;
}

/** The type that has C's layout. */
export function rawType(type: Type): string {
  if (type.sort === "flag") return "int";
  if (type.sort === "text") return "byte*";
  return isPlain(type) ? shownType(type) : `Native.${type.name}`;
}

export function spelledType(spelling: string): string {
  const [, name = "", stars = ""] = /^(\w+)(\**)$/.exec(spelling.replace(/const| /g, "")) ?? [];
  if (name === "beset_world") return `IntPtr${stars.slice(1)}`;
  if (name === "function" || header.callbacks.some((any) => any.name === name)) return "IntPtr";
  return (name === "void" ? name : rawType(typeNamed(name))) + stars;
}

export function literal(value: number, { sort }: Type): string {
  if (Number.isFinite(value)) return `${String(value)}${sort === "real" ? "F" : ""}`;
  return `float.${value > 0 ? "Positive" : "Negative"}Infinity`;
}

export function block(head: string, ...body: Code[]): Code {
  return [head, "{", body, "}"];
}

export function summary(comment: string): Code {
  const escaped = comment.replace(/&/g, "&amp;").replace(/</g, "&lt;");
  const text = `<summary>${escaped.replace(/`(.+?)`/g, "<c>$1</c>")}</summary>`;
  return comment !== "" && wrap(text, "/// ");
}

/** These fields are parameters of the calls that take their definitions. */
export function isHoisted({ owner, name, count }: Slot): boolean {
  const pattern = /^beset_(read_def\.only|query_def\.hits|transforms_def\.\w+)$/;
  return Boolean(count) && pattern.test(`${owner}.${name}`);
}

/** Whether it holds spans, and so lives on the stack. Other definitions' arrays are copied. */
export function isBorrower(type: Type): boolean {
  return shownFields(type).some((any) => (any.isColumn || any.stride) && !isHoisted(any));
}

/** Whether a borrower shows this field as a span. Entries that need converting are in an array. */
export function isSpan({ type }: Slot, owner: Type): boolean {
  return isBorrower(owner) && isPlain(type);
}

export function spanType({ type, isOut, isColumn, stride }: Slot): string {
  return `${isOut ? "" : "ReadOnly"}${isColumn || stride ? "Strided" : "Span"}<${shownType(type)}>`;
}

/** A value for the library to write over. */
export function blank(type: Type): string {
  return isSized(type) ? `${shownType(type)}.Defaults()` : `default(${rawType(type)})`;
}

export function toRaw(type: Type, value: string): string {
  if (type.sort === "flag") return `${value} ? 1 : 0`;
  if (type.sort === "text") return `call.Text(${value})`;
  return isPlain(type) ? value : `${value}.ToRaw(call)`;
}

export function fromRaw(type: Type, value: string): string {
  if (type.sort === "flag") return `${value} != 0`;
  if (type.sort === "text") return `Utf8.Read(${value})`;
  return isPlain(type) ? value : `new ${shownType(type)}(${value})`;
}

export function arrayToRaw(type: Type, array: string): string {
  if (type.sort === "text") return `call.Texts(${array})`;
  if (isPlain(type)) return `(${rawType(type)}*)call.Copy(${array})`;
  return `${shownType(type)}.ToRaw(call, ${array})`;
}

export function arrayFromRaw(type: Type, first: string, count: string, stride = "0"): string {
  if (type.sort === "text") return `Utf8.Read(${first}, ${count})`;
  const copy = isPlain(type) ? `Copy.Out<${rawType(type)}>` : `${shownType(type)}.FromRaw`;
  return `${copy}(${first}, ${count}, ${stride})`;
}

/** C's count for an array of this length. */
export function countFor({ name, factor }: Slot, length: string): string {
  return factor > 1 ? `Require.Threes(${length}, "${name}")` : length;
}
