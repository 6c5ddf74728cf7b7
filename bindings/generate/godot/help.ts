// The header's comments as the help that Godot's editor shows.
import { type Argument, type Call, entryOf, foundIn } from "../calls";
import { header } from "../header";
import { callsIn, shortName } from "../names";
import { type Slot, type Type, aliases, isLent, shownFields } from "../types";

const methods = new Map(callsIn("godot").map(({ name, method }) => [name, method]));
for (const name of ["create", "load", "reload", "save", "restore"]) {
  methods.set(`beset_world_${name}`, name);
}
methods.set("beset_enemies_read", "read");

const constants = [...header.macros, ...aliases.flatMap(({ values }) => values)];

/** A sentence with one of these is about C's memory, which a script never sees. */
const aboutMemory =
  /points? into the world|lead into the world|lasts? (as in|until)|init function|NULL (world|list)|for NULL|`(hit_)?count` gets|`stride` bytes|`curve_count`/;

function linkTo(name: string): string {
  const method = methods.get(name);
  if (method) return `[method ${method}]`;
  if (constants.some((any) => any.name === name)) return `[constant ${shortName(name)}]`;
  return `[code]${shortName(name)}[/code]`;
}

export function markUp(comment: string): string {
  return comment
    .split(/(?<=\.) /)
    .filter((sentence) => !aboutMemory.test(sentence))
    .join(" ")
    .replace(/\[|\]/g, (bracket) => (bracket === "[" ? "[lb]" : "[rb]"))
    .replace(/`(.*?)`/g, "[code]$1[/code]")
    .replace(/\bbeset_\w+/gi, linkTo)
    .replace(/\bNULL\b/g, "null")
    .replace(/\bINFINITY\b/g, "INF");
}

const single: Partial<Record<string, string>> = {
  real: "float",
  flag: "bool",
  text: "String",
  struct: "Dictionary",
  beset_vec3: "Vector3",
  beset_quat: "Quaternion",
  beset_range: "Vector2",
};

function typeOf({ type, count }: Slot): string {
  const name = `[${single[type.name] ?? single[type.sort] ?? "int"}]`;
  const prefix = type.values[0] && shortName(type.values[0].name).replace(/_.*/, "");
  const one = prefix ? `a [code]${prefix}_[/code] constant` : name;
  if (type.name === "beset_range") return "a number, or a [Vector2] of the least and the most";
  return count ? `a list, each ${one}` : one;
}

function isDictionary({ sort, name }: Type): boolean {
  return sort === "struct" && name !== "beset_range";
}

/** A field's comment ends with its default, as in "top speed; 3", or is only that. */
function spellOutDefault(comment: string): string {
  const value = /(^|[;.] )(-?\d[\d,.]*(?: to \d+)?|all|none|NULL|INFINITY|BESET_\w+|"\w+")$/;
  return comment.replace(value, (_, before: string, given: string) =>
    before ? `. Default: ${given}.` : `Default: ${given}.`,
  );
}

function describeField(field: Slot): string {
  // A column's comment starts with its type in C.
  const comment = field.isColumn ? field.comment.replace(/^\w+[:,.]? ?/, "") : field.comment;
  const text = markUp(spellOutDefault(comment));
  return `- [code]${field.name}[/code] (${typeOf(field)})${text && `: ${text}`}`;
}

export function describeFields(fields: Slot[], lead: string): string {
  const nested = fields
    .filter(({ type }) => isDictionary(type))
    .map(({ name, type }) => describeKeys(type, `Each of [code]${name}[/code] has:`));
  return [lead, ...fields.map(describeField), ...nested].join("\n");
}

/** The keys that a script gives or gets, without the arrays that the extension makes for it. */
export function describeKeys(type: Type, lead: string): string {
  const isOwn = (field: Slot) =>
    field.isOut && (field.isColumn || field.isPointer) && !isLent(type);
  const fields = shownFields(type).filter((field) => !isOwn(field));
  return describeFields(fields, [markUp(type.comment), lead].join(" ").trim());
}

function describeInput(argument: Argument): string {
  const { name, type, count } = argument;
  if (isDictionary(type))
    return describeKeys(type, `${count ? "Each of " : ""}[param ${name}] has:`);
  return count ? `[param ${name}] is ${typeOf(argument)}, or one alone.` : "";
}

function describeOutput(argument: Argument): string {
  const { name, role, type } = argument;
  const entry =
    role === "view" ? entryOf(argument) : (role === "search" && foundIn(type)?.type) || type;
  if (!isDictionary(entry)) return `It returns [code]${name}[/code].`;
  if (role === "out") return describeKeys(entry, `It returns [code]${name}[/code], which has:`);
  if (role === "list") return describeKeys(entry, "Each entry has:");
  return describeKeys(entry, "The result has a packed array for each of these:");
}

export function describeCall(call: Call): string {
  const searches = call.arguments.filter(({ role }) => role === "search");
  const inputs = call.arguments.filter((any) => !any.isOut && !searches.includes(any));
  const outputs = searches.length > 0 ? searches : call.arguments.filter(({ isOut }) => isOut);
  const changesSome = call.getter && !inputs.some(({ count }) => count);
  return [
    markUp(call.comment),
    ...[...inputs, ...searches].map(describeInput),
    changesSome && "A key that is left out stays as it is.",
    ...outputs.map(describeOutput),
  ]
    .filter(Boolean)
    .join("\n");
}
