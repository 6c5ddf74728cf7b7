// The header's comments as the help that Godot's editor shows.
import { type Call, entryOf, foundIn } from "../calls";
import { header } from "../header";
import { callsIn, shortName } from "../names";
import { type Slot, type Type, aliases, shownFields } from "../types";

const methods = new Map(callsIn("godot").map(({ name, method }) => [name, method]));
for (const name of ["create", "load", "reload", "save", "restore"]) {
  methods.set(`beset_world_${name}`, name);
}
methods.set("beset_enemies_read", "read");

const constants = [...header.macros, ...aliases.flatMap(({ values }) => values)];

/** A sentence with one of these is about C's memory, which a script never sees. */
const aboutMemory =
  /points? into the world|lead into the world|lasts? (as in|until)|init function|NULL (world|list)|for NULL|`(hit_)?count` gets|`stride` bytes/;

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

export function describeFields(fields: Slot[], lead: string): string {
  const lines = fields.map((field) => {
    const comment = markUp(field.isColumn ? field.comment.replace(/^\w+[:,.]? ?/, "") : field.comment);
    return `- [code]${field.name}[/code] (${typeOf(field)})${comment && `: ${comment}`}`;
  });
  const nested = fields
    .filter(({ type }) => isDictionary(type))
    .map(({ name, type }) => describeKeys(type, `Each of [code]${name}[/code] has:`));
  return [lead, ...lines, ...nested].join("\n");
}

export function describeKeys(type: Type, lead: string): string {
  const fields = shownFields(type).filter((field) => field !== foundIn(type) || !field.count || type.name === "beset_batch");
  return describeFields(fields, [markUp(type.comment), lead].join(" ").trim());
}

export function describeCall(call: Call): string {
  const parts = [markUp(call.comment)];
  const isSearch = call.arguments.some(({ role }) => role === "search");
  for (const argument of call.arguments) {
    const { name, role, type, isOut } = argument;
    const entry = role === "view" ? entryOf(argument) : type;
    const columns = "The result has a packed array for each of these:";
    if (isDictionary(entry) && !isOut) {
      parts.push(describeKeys(entry, `${argument.count ? "Each of " : ""}[param ${name}] has:`));
    } else if (isDictionary(entry)) {
      const lead = role === "list" ? "Each entry has:" : `It returns [code]${name}[/code], which has:`;
      parts.push(describeKeys(entry, /view|array/.test(role) ? columns : lead));
    } else if (isOut && !isSearch) {
      parts.push(`It returns [code]${name}[/code].`);
    } else if (role === "in array") {
      parts.push(`[param ${name}] is ${typeOf(argument)}, or one alone.`);
    }
    const found = role === "search" && foundIn(type);
    if (found) parts.push(describeKeys(found.type, columns));
  }
  if (call.getter && !call.arguments.some(({ count }) => count)) {
    parts.push("A key that is left out stays as it is.");
  }
  return parts.filter(Boolean).join("\n");
}
