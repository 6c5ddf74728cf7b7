// The methods of BesetWorld and BesetLibrary.
import { type Argument, type Role, describeCopying, entryOf, foundIn } from "../calls";
import { type Code, Method, type Passed, Place, passedByName } from "../code";
import { type NamedCall, camelCase, pascalCase } from "../names";
import { type Slot, isPlain, isSized, refuseSlot, shownFields } from "../types";
import * as cs from "./spelling";
import { block, rawType, shownType, summary } from "./spelling";

class CsMethod extends Method<{ name: string; type: string; value: string }> {
  readonly pins: string[] = [];
  /** What the method keeps in the world from call to call. */
  readonly fields: string[] = [];
}

function declareSpan(slot: Slot, method: CsMethod): string {
  const [name, type] = [camelCase(slot.name), cs.spanType(slot)];
  const place = slot.isOut ? Place.Output : Place.Input;
  const mayLack = slot.isOptional && slot.lead !== slot;
  method.declare(`${type} ${name}`, mayLack ? `default(${type})` : undefined, place);
  return name;
}

/** Lends the library the game's own memory. `lead` is the span whose length is the count. */
function lend(slot: Slot, span: string, lead: string, method: CsMethod): Passed {
  const [name, entry] = [`${camelCase(slot.name)}First`, rawType(slot.type)];
  const isStrided = slot.isColumn || Boolean(slot.stride);
  const count = `${lead}.Length`;
  if (span !== lead) {
    const check = `Require.${slot.isOut ? "Room" : "Entries"}(${span}.Length, ${count}, nameof(${span}));`;
    const isGiven = isStrided ? `${span}.IsGiven` : `!${span}.IsEmpty`;
    method.before.push(slot.isOptional ? `if (${isGiven}) ${check}` : check);
  }
  // A bool has one byte, and C's flag has four.
  if (slot.type.sort === "flag") {
    const made = slot.isOut ? `(int*)call.Allocate(${count}, sizeof(int))` : `call.Flags(${span})`;
    method.before.push(`int* ${name} = ${made};`);
    const loop = `for (int at = 0; at < ${count} && at < ${span}.Length; ++at)`;
    if (slot.isOut) method.after.push(`${loop} ${span}[at] = ${name}[at] != 0;`);
  } else {
    const first = isStrided ? `${span}.First` : `MemoryMarshal.GetReference(${span})`;
    method.pins.push(`fixed (${entry}* ${name} = &${first})`);
  }
  const mayBeNull = slot.isOptional && !isStrided && (slot.isOut || span !== lead);
  const data = mayBeNull ? `${span}.IsEmpty ? null : ${name}` : name;
  const stride = slot.type.sort === "flag" ? "IntPtr.Zero" : `${span}.Stride`;
  return { data, count: cs.countFor(slot, count), stride };
}

/** The arrays of a definition that are not copied with it. */
function lendFields({ name, type }: Argument, raw: string, method: CsMethod): void {
  const fields = shownFields(type).filter(
    (field) => field.count && (cs.isSpan(field, type) || cs.isHoisted(field)),
  );
  const spanOf = (field: Slot) =>
    cs.isHoisted(field) ? camelCase(field.name) : `${camelCase(name)}.${pascalCase(field.name)}`;
  const fillsColumns = fields.some(({ isColumn, isOut }) => isColumn && isOut);
  const chosen = fillsColumns && fields.find(({ isOut }) => !isOut);
  if (fillsColumns) method.before.push("int room = int.MaxValue;");
  for (const field of fields) {
    if (cs.isHoisted(field)) declareSpan(field, method);
    const span = spanOf(field);
    const passed = lend(field, span, fillsColumns ? span : spanOf(field.lead ?? field), method);
    const target = `${raw}.${field.name}`;
    if (field.isColumn && field.isOut) {
      method.before.push(`${target} = ${span}.At(${passed.data}, ref room);`);
    } else if (field.isColumn) {
      method.before.push(`${target}.data = ${passed.data};`);
      method.before.push(`${target}.stride = ${String(passed.stride)};`);
    } else {
      const all = passedByName(field, passed);
      method.before.push(all.map(([key, value]) => `${raw}.${key} = ${value};`));
    }
  }
  if (!fillsColumns) return;
  const exactly = chosen && `Require.Room(room, ${spanOf(chosen)}.Length, "an array")`;
  const room = chosen ? `${raw}.${chosen.name} != null ? ${String(exactly)} : room` : "room";
  method.before.push(`${raw}.capacity = ${room};`);
  // To the library, an empty span can look like one that was left out.
  method.after.push('Require.Room(room, count, "an array");');
}

function passInput(argument: Argument, method: CsMethod): Passed {
  const [name, type] = [camelCase(argument.name), shownType(argument.type)];
  const raw = `raw${pascalCase(name)}`;
  if (argument.isOptional) {
    method.declare(`${type}? ${name}`);
    method.before.push(`var ${raw} = ${name}.GetValueOrDefault();`);
    return { data: `${name}.HasValue ? &${raw} : null` };
  }
  if (foundIn(argument.type)) method.declare(`${type} ${name}`, `default(${type})`, Place.Last);
  else method.declare(`${type} ${name}`);
  if (isPlain(argument.type)) return { data: `&${name}` };
  method.before.push(`var ${raw} = ${name}.ToRaw(call);`);
  lendFields(argument, raw, method);
  return { data: `&${raw}` };
}

function passSpan(argument: Argument, method: CsMethod): Passed {
  const lead = camelCase(argument.lead?.name ?? "");
  return lend(argument, declareSpan(argument, method), lead, method);
}

const ways: Record<Role, (argument: Argument, method: CsMethod) => Passed> = {
  value({ name, type, fallback }, method) {
    const text = `${shownType(type)} ${camelCase(name)}`;
    if (fallback === undefined) method.declare(text);
    else method.declare(text, cs.literal(fallback, type), Place.Last);
    return { data: cs.toRaw(type, camelCase(name)) };
  },
  in: passInput,
  search: passInput,
  out({ name, type }, method) {
    const raw = name === "count" ? name : `raw${pascalCase(name)}`;
    method.before.push(`var ${raw} = ${cs.blank(type)};`);
    method.results.push({ name, type: shownType(type), value: cs.fromRaw(type, raw) });
    return { data: `&${raw}` };
  },
  "in array"(argument, method) {
    const { type, lead, isOptional } = argument;
    if (isPlain(type)) return passSpan(argument, method);
    if (cs.isBorrower(type)) refuseSlot(argument, `C# cannot keep a ${type.name} in an array`);
    const name = camelCase(argument.name);
    const isLast = method.call.arguments.at(-1) === argument;
    method.declare(`${isLast ? "params " : ""}${shownType(type)}[] ${name}`);
    const count = `${camelCase(lead?.name ?? "")}.Length`;
    const check = `if (${name} != null) Require.Entries(${name}.Length, ${count}, "${name}");`;
    method.before.push(
      !isOptional && `Require.Given(${name}, "${name}");`,
      lead !== argument && check,
    );
    const data = `${isOptional ? `${name} == null ? null : ` : ""}${cs.arrayToRaw(type, name)}`;
    return { data, count, stride: "IntPtr.Zero" };
  },
  "out array": passSpan,
  list({ name, type }, method) {
    const raw = rawType(type);
    method.before.push(`int count = 0;`);
    method.between.push(
      `var rawList = (${raw}*)call.Allocate(count, sizeof(${raw}));`,
      isSized(type) && `for (int at = 0; at < count; ++at) rawList[at] = ${cs.blank(type)};`,
    );
    const value = cs.arrayFromRaw(type, "rawList", "count");
    method.results.push({ name, type: `${shownType(type)}[]`, value });
    return { data: "rawList", capacity: "count", count: "&count" };
  },
  room(argument, method) {
    const { data, count } = passSpan(argument, method);
    method.before.push("int count = 0;");
    method.results.push({ name: "count", type: "int", value: "count" });
    return { data, capacity: count, count: "&count" };
  },
  view(argument, method) {
    const { name, type } = argument;
    const [entry, shown] = [entryOf(argument), shownType(entryOf(argument))];
    const parts = ["view.first", "view.count", "view.stride"] as const;
    const kept = `kept${pascalCase(method.call.name)}`;
    method.before.push(`${rawType(type)} view;`);
    if (isPlain(entry)) {
      method.fields.push(`private ${shown}[] ${kept} = new ${shown}[256];`, "");
      const value = `Copy.Into(ref ${kept}, ${parts.join(", ")})`;
      method.results.push({ name, type: `ReadOnlySpan<${shown}>`, value });
    } else {
      method.results.push({ name, type: `${shown}[]`, value: cs.arrayFromRaw(entry, ...parts) });
    }
    return { data: "&view" };
  },
};

export function printCall(call: NamedCall): Code {
  const method = new CsMethod(call).lower(ways);
  const { world, result } = call;
  const invoke = (passed: string[]) =>
    `Native.${call.name}(${[...(world === "none" ? [] : ["call.World"]), ...passed].join(", ")})`;
  // The last result is returned, and the others are out parameters.
  const last = method.results.pop();
  for (const { name, type, value } of method.results) {
    method.declare(`out ${type} ${camelCase(name)}`, undefined, Place.Output);
    method.after.push(`${camelCase(name)} = ${value};`);
  }
  const measuring = method.measuring("null");
  const invoked = invoke(method.passing());
  const begin = { none: "Call.WithNoWorld()", reads: "Look()", changes: "Change()" }[world];
  const body = block(
    [`using (var call = ${begin})`, ...method.pins].join("\n"),
    method.before,
    measuring && [`${invoke(measuring)};`, method.between],
    result ? `return ${cs.fromRaw(result, invoked)};` : `${invoked};`,
    method.after,
    last && `return ${last.value};`,
  );
  const access = `${call.isPrivate ? "internal" : "public"}${world === "none" ? " static" : ""}`;
  const head = `${access} ${result ? shownType(result) : (last?.type ?? "void")} ${pascalCase(call.method)}`;
  const isProperty = result && call.arguments.length === 0 && world !== "changes";
  return [
    method.fields,
    summary(describeCopying(call)),
    isProperty
      ? block(head, block("get", body))
      : block(`${head}(${method.parameters.join(", ")})`, body),
  ];
}
