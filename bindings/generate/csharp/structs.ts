// The types that a game sees in place of the header's structs.
import { calls } from "../calls";
import { type Code, spaced } from "../code";
import { camelCase, pascalCase } from "../names";
import { type Slot, type Type, isPlain, isSized, shownFields, structs } from "../types";
import * as cs from "./spelling";
import { block, shownType, summary } from "./spelling";

function handleMembers(type: string): Code {
  return `
    public bool IsNone => Slot == 0 && Generation == 0;
    public bool Equals(${type} other) => Slot == other.Slot && Generation == other.Generation;
    public override bool Equals(object obj) => obj is ${type} other && Equals(other);
    public override int GetHashCode() => Slot ^ (Generation << 20);
    public override string ToString() => Slot + ":" + Generation;
    public static bool operator ==(${type} left, ${type} right) => left.Equals(right);
    public static bool operator !=(${type} left, ${type} right) => !left.Equals(right);`;
}

function member({ name, comment }: Slot, type: string, rest: string): Code {
  return [summary(comment), `public ${type} ${pascalCase(name)}${rest}`];
}

/** One that C# shows just as it is. */
export function printPlain(type: Type): Code {
  const name = shownType(type);
  const isHandle = type.sort === "handle";
  return [
    summary(type.comment),
    `[Serializable, Mirrors("${type.name}")]`,
    block(
      `public partial struct ${name}${isHandle ? ` : IEquatable<${name}>` : ""}`,
      type.fields.map((field) => member(field, cs.rawType(field.type), ";")),
      isHandle && handleMembers(name),
    ),
  ];
}

/** A copy of a field of `given`. */
function copyOf(field: Slot): string {
  const { name, type, count, rows, factor, stride } = field;
  if (!count) return cs.fromRaw(type, `given.${name}`);
  const length = `given.${count} * ${rows ? `given.${rows}` : String(factor)}`.replace(" * 1", "");
  const first = field.length ? `&given.${name}_0` : `given.${name}`;
  const copy = cs.arrayFromRaw(type, first, length, stride && `(int)given.${stride}`);
  return field.isOptional ? `${first} == null ? null : ${copy}` : copy;
}

/** Puts an array that is a property into `made`. */
function putArray(field: Slot): Code {
  const { name, type, count = "", rows } = field;
  const array = pascalCase(name);
  const area = `(long)made.${count} * made.${String(rows)}`;
  return [
    rows
      ? `if (${array} != null) Require.Entries(${array}.Length, ${area}, nameof(${array}));`
      : `made.${count} = ${cs.countFor(field, `${array}?.Length ?? 0`)};`,
    `made.${name} = ${cs.arrayToRaw(type, array)};`,
  ];
}

/** What turns one, or an array, to and from C's layout. */
function conversions(type: Type, toRaw: Code | false, names = ""): Code[] {
  const [name, raw] = [shownType(type), cs.rawType(type)];
  const hasArrays = !cs.isBorrower(type);
  return [
    isSized(type) &&
      `internal static ${raw} Defaults()
      {
        ${raw} made;
        ${raw}_init(&made, (IntPtr)sizeof(${raw}));
        return made;
      }`,
    toRaw && block(`internal ${raw} ToRaw(Call call)`, toRaw, "return made;"),
    toRaw &&
      hasArrays &&
      `internal static ${raw}* ToRaw(Call call, ${name}[] all)
      {
        int count = all?.Length ?? 0;
        var made = (${raw}*)call.Allocate(count, sizeof(${raw}));
        for (int at = 0; at < count; ++at) made[at] = all[at].ToRaw(call);
        return made;
      }`,
    hasArrays &&
      block(
        `internal static ${name}[] FromRaw(${raw}* first, int count, int stride)`,
        `var all = new ${name}[count];`,
        names !== "" && "var names = new Dictionary<long, string>();",
        `long step = stride > 0 ? stride : sizeof(${raw});`,
        "for (int at = 0; at < count; ++at)",
        `all[at] = new ${name}(*(${raw}*)((byte*)first + (at * step))${names});`,
        "return all;",
      ),
  ];
}

function printProperty(field: Slot): Code {
  const { name, type } = field;
  const [get, set] =
    type.sort === "text"
      ? [`${camelCase(name)} ?? Utf8.Read(Raw.${name})`, `${camelCase(name)} = value`]
      : [cs.fromRaw(type, `Raw.${name}`), `raw = Raw; raw.${name} = ${cs.toRaw(type, "value")}`];
  return member(field, shownType(type), `\n{\nget { return ${get}; }\nset { ${set}; }\n}`);
}

/** A C# struct starts as zeros, so a size of 0 stands for the library's defaults. */
export function printDef(type: Type): Code {
  const [name, raw, borrows] = [shownType(type), cs.rawType(type), cs.isBorrower(type)];
  const fields = shownFields(type).filter((field) => !cs.isHoisted(field));
  const arrays = fields.filter(({ count }) => count);
  const values = fields.filter(({ count }) => !count);
  const texts = values.filter((field) => field.type.sort === "text").map((field) => field.name);
  const members = [
    [`private ${raw} raw;`, texts.map((text) => `private string ${camelCase(text)};`)],
    !fields.some(({ isColumn }) => isColumn) &&
      block(
        `internal ${name}(${raw} given) : this()`,
        "raw = given;",
        texts.map((text) => `${camelCase(text)} = Utf8.Read(given.${text});`),
        texts.map((text) => `raw.${text} = Defaults().${text};`),
        arrays.map((field) => `${pascalCase(field.name)} = ${copyOf(field)};`),
      ),
    ...values.map(printProperty),
    ...arrays.map((field) =>
      cs.isSpan(field, type)
        ? member(field, cs.spanType(field), ";")
        : member(field, `${shownType(field.type)}[]`, " { get; set; }"),
    ),
    `internal ${raw} Raw => raw.size != 0 ? raw : Defaults();`,
    ...conversions(type, [
      "var made = Raw;",
      texts.map(
        (any) => `if (${camelCase(any)} != null) made.${any} = call.Text(${camelCase(any)});`,
      ),
      arrays.filter((field) => !cs.isSpan(field, type)).map(putArray),
    ]),
  ];
  return [
    summary(`A ${type.name}, which starts with its defaults. ${type.comment}`.trim()),
    "[StructLayout(LayoutKind.Auto)]",
    block(`public unsafe ${borrows ? "ref " : ""}partial struct ${name}`, spaced(members)),
  ];
}

const inputs = [...calls.flatMap((call) => call.arguments), ...structs.flatMap(shownFields)]
  .filter(({ isOut, isPointer }) => isPointer && !isOut)
  .map(({ type }) => type);

/** One that cannot change once it is made. */
export function printRecord(type: Type): Code {
  const [name, raw, isInput] = [shownType(type), cs.rawType(type), inputs.includes(type)];
  const all = shownFields(type);
  const fields = all.filter((field) => !all.some(({ guard }) => guard === field.name));
  const typeOf = ({ type: entry, count, guard }: Slot) =>
    count ? `IReadOnlyList<${shownType(entry)}>` : `${shownType(entry)}${guard ? "?" : ""}`;
  const valueOf = (field: Slot) =>
    field.guard
      ? `given.${field.guard} != 0 ? ${copyOf(field)} : default(${typeOf(field)})`
      : copyOf(field).replace(/^(Utf8.Read\([^,]*)\)$/, "$1, names)");
  const parameters = fields.map((field, at) => {
    const hasDefault = fields.slice(0, at + 1).some(({ fallback }) => fallback !== undefined);
    const fallback = hasDefault ? ` = ${cs.literal(field.fallback ?? 0, field.type)}` : "";
    return `${typeOf(field)} ${camelCase(field.name)}${fallback}`;
  });
  const toRaw = isInput && [
    `var made = ${cs.blank(type)};`,
    fields.map((any) => `made.${any.name} = ${cs.toRaw(any.type, pascalCase(any.name))};`),
  ];
  const members = [
    isInput &&
      block(
        `public ${name}(${parameters.join(", ")})`,
        fields.map((field) => `${pascalCase(field.name)} = ${camelCase(field.name)};`),
      ),
    block(
      `internal ${name}(${raw} given, Dictionary<long, string> names = null)`,
      fields.map((field) => `${pascalCase(field.name)} = ${valueOf(field)};`),
    ),
    ...fields.map((field) => member(field, typeOf(field), " { get; }")),
    ...conversions(type, toRaw, ", names"),
  ];
  const kind = isSized(type) ? "sealed unsafe partial class" : "readonly unsafe partial struct";
  return [summary(type.comment), block(`public ${kind} ${name}`, spaced(members))];
}

/** A window on the library's own memory, for a callback. Its written part has the pointer. */
export function printLent(type: Type): Code {
  const members = shownFields(type)
    .filter((field) => isPlain(field.type))
    .map((field) => {
      const [entry, value] = [shownType(field.type), `raw->${field.name}`];
      if (!field.count) return member(field, entry, ` => ${value};`);
      return member(
        field,
        cs.spanType(field),
        ` => new Span<${entry}>(${value}, raw->${field.count});`,
      );
    });
  const head = `public readonly unsafe ref partial struct ${shownType(type)}`;
  return [summary(type.comment), block(head, spaced(members))];
}
