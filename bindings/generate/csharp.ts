// Prints the part of the C# binding that mirrors beset.h.
import { pascalCase, readApi, shortNames } from "./header";
import type { Alias, Declared, Member, Signature, Struct } from "./header";

const api = readApi();

// Unity, Godot or .NET has each of these names, or a game is likely to.
const prefixed = /^beset_(status|range|plane|side|ray|event|event_type)$/;
const handles = /^beset_(enemy|target|wall|ground|obstacle|mesh)$/;

// Definitions that hold spans, and so live on the stack.
const borrowers = /^beset_(read|drive|mesh)_def$/;
// Fields that the written layer works out from the arrays that it is given.
const lengths = /\.(size|stride|\w+_count)$|^beset_(read|transforms|query)_def\.capacity$/;

// Unsigned 32-bit numbers are ints, as C# counts and indexes are. The library refuses a negative
// one as too large.
const basics: Record<string, string> = {
  void: "void",
  char: "byte",
  uint8_t: "byte",
  int32_t: "int",
  uint32_t: "int",
  uint64_t: "ulong",
  size_t: "IntPtr",
  float: "float",
  double: "double",
};

function publicName(name: string): string {
  if (name === "beset_flags") return "EnemyFlags";
  if (handles.test(name)) return `${pascalCase(name)}Handle`;
  return (prefixed.test(name) ? "Beset" : "") + pascalCase(name);
}

function camelCase(name: string): string {
  return pascalCase(name).replace(/^./, (letter) => letter.toLowerCase());
}

/** Whether C# can show it to a game just as it is. */
function isPlain({ type, length, name }: Member): boolean {
  if (length !== undefined || name === "size" || /\*|^function$/.test(type)) return false;
  return api.structs.find((struct) => struct.name === type)?.fields.every(isPlain) ?? true;
}

function typeOf(spelling: string): string {
  const [, name = "", stars = ""] = /^(\w+)(\**)$/.exec(spelling.replace(/const| /g, "")) ?? [];
  if (name === "beset_world") return `IntPtr${stars.slice(1)}`;
  if (name === "function" || api.callbacks.some((any) => any.name === name)) return "IntPtr";
  const alias = api.aliases.find((any) => any.name === name);
  if (alias) return (alias.values.length > 0 ? publicName(name) : typeOf(alias.type)) + stars;
  const struct = api.structs.find((any) => any.name === name);
  if (struct) return (struct.fields.every(isPlain) ? publicName(name) : name) + stars;
  if (!basics[name]) throw new Error(`C# has no type for "${spelling}"`);
  return basics[name] + stars;
}

function block(head: string, lines: string[]): string[] {
  return [head, "{", ...lines.map((line) => line && `    ${line}`), "}"];
}

function spaced(parts: string[][]): string[] {
  return parts.flatMap((part, at) => (at > 0 ? ["", ...part] : part));
}

function summary(comment: string): string[] {
  const escaped = comment.replace(/&/g, "&amp;").replace(/</g, "&lt;");
  return comment ? [`/// <summary>${escaped.replace(/`(.+?)`/g, "<c>$1</c>")}</summary>`] : [];
}

function listOf(parameters: Member[]): string {
  return parameters.map(({ type, name }) => `${typeOf(type)} ${name}`).join(", ");
}

function printEnum({ name, comment, values }: Alias): string[] {
  const isFlags = name === "beset_flags";
  const names = shortNames(values).map(pascalCase);
  const entries = values.flatMap((entry, at) => [
    ...summary(entry.comment),
    `${names[at] ?? ""} = ${String(entry.value)},`,
  ]);
  return [
    ...summary(comment),
    ...(isFlags ? ["[Flags]"] : []),
    ...block(`public enum ${publicName(name)}`, isFlags ? ["None = 0,", ...entries] : entries),
  ];
}

function handleMembers(type: string): string[][] {
  return [
    ["public bool IsNone => Slot == 0 && Generation == 0;"],
    [`public bool Equals(${type} other) => Slot == other.Slot && Generation == other.Generation;`],
    [`public override bool Equals(object obj) => obj is ${type} other && Equals(other);`],
    ["public override int GetHashCode() => Slot ^ (Generation << 20);"],
    ['public override string ToString() => Slot + ":" + Generation;'],
    [`public static bool operator ==(${type} left, ${type} right) => left.Equals(right);`],
    [`public static bool operator !=(${type} left, ${type} right) => !left.Equals(right);`],
  ];
}

function printPlain({ name, comment, fields }: Struct): string[] {
  const type = publicName(name);
  const isHandle = handles.test(name);
  const declared = fields.flatMap((field) => [
    ...summary(field.comment),
    `public ${typeOf(field.type)} ${pascalCase(field.name)};`,
  ]);
  return [
    ...summary(comment),
    `[Serializable, Mirrors("${name}")]`,
    ...block(
      `public partial struct ${type}${isHandle ? ` : IEquatable<${type}>` : ""}`,
      spaced([declared, ...(isHandle ? handleMembers(type) : [])]),
    ),
  ];
}

function printProperty({ name, type, comment }: Member): string[] {
  const property = (shown: string, get: string, set: string): string[] => [
    ...summary(comment),
    ...block(`public ${shown} ${pascalCase(name)}`, [`get { return ${get}; }`, `set { ${set}; }`]),
  ];
  if (type === "const char*") {
    const text = camelCase(name);
    return property("string", `${text} ?? Utf8.Read(Raw.${name})`, `${text} = value`);
  }
  // The header spells a yes or no, and nothing else, as a bare int32_t.
  return type === "int32_t"
    ? property("bool", `Raw.${name} != 0`, `raw = Raw; raw.${name} = value ? 1 : 0`)
    : property(typeOf(type), `Raw.${name}`, `raw = Raw; raw.${name} = value`);
}

/** A C# struct starts as zeros, so a size of 0 stands for the library's defaults. */
function printDef({ name, comment, fields }: Struct): string[] {
  const type = publicName(name);
  const raw = `Native.${name}`;
  const texts = fields.filter((field) => field.type === "const char*").map((field) => field.name);
  const shown = fields.filter((field) => {
    const path = `${name}.${field.name}`;
    const isLength = lengths.test(path) || path === "beset_drive_def.count";
    return texts.includes(field.name) || (isPlain(field) && !isLength);
  });
  const members = [
    [`private ${raw} raw;`, ...texts.map((text) => `private string ${camelCase(text)};`)],
    block(`internal ${type}(${raw} given) : this()`, [
      "raw = given;",
      ...texts.flatMap((text) => [
        `${camelCase(text)} = Utf8.Read(given.${text});`,
        `raw.${text} = Defaults().${text};`,
      ]),
    ]),
    ...shown.map(printProperty),
    [`internal ${raw} Raw => raw.size != 0 ? raw : Defaults();`],
    block(`internal static ${raw} Defaults()`, [
      `${raw} made;`,
      `${raw}_init(&made, (IntPtr)sizeof(${raw}));`,
      "return made;",
    ]),
  ];
  const withText = block(`internal ${raw} WithText(Call call)`, [
    "var made = Raw;",
    ...texts.map((text) => {
      const given = camelCase(text);
      return `if (${given} != null) made.${text} = call.Text(${given});`;
    }),
    "return made;",
  ]);
  return [
    ...summary(`A ${name}, which starts with its defaults. ${comment}`.trim()),
    "[StructLayout(LayoutKind.Auto)]",
    ...block(
      `public unsafe ${borrowers.test(name) ? "ref " : ""}partial struct ${type}`,
      spaced(texts.length > 0 ? [...members, withText] : members),
    ),
  ];
}

function printRawField({ name, type, length }: Member): string[] {
  if (length === undefined) return [`public ${typeOf(type)} ${name};`];
  if (basics[type]) return [`public fixed ${typeOf(type)} ${name}[${String(length)}];`];
  return Array.from({ length }, (_, at) => `public ${typeOf(type)} ${name}_${String(at)};`);
}

function printRaw({ name, fields }: Struct): string[] {
  const declared = fields.flatMap(printRawField);
  return [`[Mirrors("${name}")]`, ...block(`internal struct ${name}`, declared)];
}

function printCallback(name: string, { result, parameters }: Signature): string[] {
  return [
    "[UnmanagedFunctionPointer(CallingConvention.Cdecl)]",
    `internal delegate ${typeOf(result)} ${name}(${listOf(parameters)});`,
  ];
}

/** One that returns a status is wrapped in one that throws. */
function printFunction({ name, result, parameters }: Declared & Signature): string[] {
  const imported = (access: string): string[] => [
    "[DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]",
    `${access} static extern ${typeOf(result)} ${name}(${listOf(parameters)});`,
  ];
  if (result !== "beset_status") return imported("internal");
  const given = parameters.slice(0, -1);
  const needed = given.find((any) => /\* (count|hit_count|size)$/.test(`${any.type} ${any.name}`));
  return [
    ...imported("private"),
    ...block(`internal static void ${name}(${listOf(given)})`, [
      "beset_error error;",
      `if (${name}(${given.map((any) => any.name).join(", ")}, &error) != BesetStatus.Ok)`,
      `    throw BesetException.From(&error, ${needed ? `(long)*${needed.name}` : "0"});`,
    ]),
  ];
}

function printMacro({ name, value }: { name: string; value: number }): string[] {
  const [type, suffix] = name === "BESET_SPEED_OF_KIND" ? ["float", "F"] : ["int", ""];
  return [`public const ${type} ${pascalCase(name)} = ${String(value)}${suffix};`];
}

function isDef({ name, fields }: Struct): boolean {
  return name.endsWith("_def") && fields[0]?.name === "size";
}

const usings = ["using System;", "using System.Runtime.InteropServices;"];
const shownTypes = [
  block("public static partial class BesetLibrary", api.macros.flatMap(printMacro)),
  ...api.aliases.filter(({ values }) => values.length > 0).map(printEnum),
  ...api.structs.filter(({ fields }) => fields.every(isPlain)).map(printPlain),
  ...api.structs.filter(isDef).map(printDef),
];
const nativeMembers = [
  ...api.structs.filter(({ fields }) => !fields.every(isPlain)).map(printRaw),
  ...api.callbacks.map((callback) => printCallback(callback.name, callback)),
  ...api.structs.flatMap((struct) =>
    struct.fields.flatMap(({ name, signature }) =>
      signature ? [printCallback(`${struct.name}_${name}`, signature)] : [],
    ),
  ),
  ...api.functions.map(printFunction),
];

console.log(
  spaced([
    ["// <auto-generated>From beset.h, by bindings/generate/csharp.ts.</auto-generated>"],
    [
      "#pragma warning disable 282 // A definition's own layout does not matter.",
      "#pragma warning disable 649 // The library fills some fields.",
    ],
    block("namespace Beset", spaced([[...usings, "using Beset.Interop;"], ...shownTypes])),
    block(
      "namespace Beset.Interop",
      spaced([usings, block("internal static unsafe partial class Native", spaced(nativeMembers))]),
    ),
  ]).join("\n"),
);
