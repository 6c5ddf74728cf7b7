// The methods of a world's parts, and of the library.
import { type Argument, type Role, describeCopying, entryOf, foundIn } from "../calls";
import { type Code, Method, type Passed, Place } from "../code";
import { type NamedCall, camelCase } from "../names";
import { type Type, hasColumns, refuseSlot } from "../types";
import * as js from "./spelling";
import { structOf, tsType } from "./spelling";

type JsMethod = Method<{ key: string; type: Type; shown: string; value: string }>;

function yields(method: JsMethod, { name, type }: Argument, shown: string, value: string): void {
  method.results.push({ key: camelCase(name), type, shown, value });
}

/** Declares a constant for the argument's address. */
function place({ name }: Argument, address: string, method: JsMethod): string {
  method.before.push(`const ${camelCase(name)}At = ${address};`);
  return `${camelCase(name)}At`;
}

function blanks(type: Type, count = "1"): string {
  if (type.sort === "struct") return `structs.putDefaults(heap, ${structOf(type)}, ${count})`;
  return `heap.scratch.take(${count} * ${String(js.layOut(type).size)})`;
}

function passInput(argument: Argument, method: JsMethod): Passed {
  const { type, isOptional, role } = argument;
  const [name, struct] = [camelCase(argument.name), structOf(type)];
  if (type.sort === "vector") {
    method.declare(`${name}: ${js.givenType(type)}${isOptional ? " | null" : ""}`);
    return { data: place(argument, `heap.put${tsType(type)}(${name}, "${name}")`, method) };
  }
  if (hasColumns(type)) refuseSlot(argument, "in JavaScript, written code must pass columns");
  if (method.call.getter) {
    const isLater = method.between.length > 0;
    method.declare(`${name}: Given<${tsType(type)}>`, isLater ? "structs.nothing" : undefined);
    method.between.push(`structs.write<${tsType(type)}>(heap, ${struct}, ${name}At, ${name});`);
    return { data: place(argument, blanks(type), method) };
  }
  const fallback = js.requiredIn(type).length === 0 ? "structs.nothing" : undefined;
  const where = role === "search" ? Place.Last : Place.Input;
  method.declare(`${name}: ${js.givenType(type)}`, fallback, where);
  return {
    data: place(argument, `structs.put<${tsType(type)}>(heap, ${struct}, ${name})`, method),
  };
}

/** Fills the objects that the game's array has, and adds any that it lacks. */
function fillObjects(type: Type, into: string, first: string, count: string, stride: string) {
  return `structs.readInto(heap, ${structOf(type)}, ${into}, ${first}, ${count}, ${stride})`;
}

const ways: Record<Role, (argument: Argument, method: JsMethod) => Passed> = {
  value(argument, method) {
    const { type, fallback, isOptional } = argument;
    const name = camelCase(argument.name);
    const text = `${name}: ${tsType(type)}${isOptional && type.sort === "text" ? " | null" : ""}`;
    method.declare(text, fallback?.toString(), fallback === undefined ? Place.Input : Place.Last);
    if (type.sort === "real") return { data: name };
    if (type.sort === "flag") return { data: `Number(${name})` };
    if (type.sort === "long") return { data: `BigInt(${name})` };
    if (type.sort === "whole" || type.sort === "enum") return { data: `whole(${name}, "${name}")` };
    const put = `heap.put${type.sort === "text" ? "Text" : "Handle"}(${name}, "${name}")`;
    const address = text.endsWith("null") ? `${name} === null ? 0 : ${put}` : put;
    return { data: place(argument, address, method) };
  },
  in: passInput,
  search(argument, method) {
    if (foundIn(argument.type)?.owner !== "beset_query_def") {
      refuseSlot(argument, "JavaScript can only collect the hits of a beset_query_def");
    }
    method.declare("hits: Hits", undefined, Place.Output);
    return passInput(argument, method);
  },
  out(argument, method) {
    const { type } = argument;
    const isFirst = method.results.length === 0 && type.sort !== "struct";
    const data = isFirst ? "this.result" : place(argument, blanks(type), method);
    const isAlone = method.call.arguments.filter(({ isOut }) => isOut).length === 1;
    const reuses = js.isObject(type) && isAlone && !argument.isBorrowed;
    if (reuses) method.declare(`into?: ${tsType(type)}`, undefined, Place.Last);
    yields(method, argument, tsType(type), js.readOne(type, data, reuses ? "into" : undefined));
    return { data };
  },
  "in array"(argument, method) {
    const { type, lead, isOptional } = argument;
    const [name, count] = [camelCase(argument.name), camelCase(argument.count ?? "")];
    let shown = js.isFlat(argument) ? "Numbers" : `readonly ${js.givenType(type)}[]`;
    if (type.sort === "handle")
      shown = type.name === "beset_enemy" ? "Enemies" : "number | Numbers";
    if (type.sort === "struct") shown = `structs.OneOrMany<${js.givenType(type)}>`;
    method.declare(
      `${name}: ${shown}${isOptional ? " | null" : ""}`,
      isOptional ? "null" : undefined,
    );
    const entries = js.countEntries(argument, name);
    if (lead === argument && shown === "Numbers" && argument.stride) {
      // A game keeps one long array, and fills the start of it.
      method.declare(count, entries, Place.Last);
      method.before.push(`whole(${count}, "${count}");`);
    } else if (lead === argument) {
      method.before.push(`const ${count} = ${entries};`);
    } else if (shown !== "Numbers") {
      const check = `arrays.requireEntries(${entries}, ${count}, "${name}");`;
      method.before.push(`${isOptional ? `if (${name} !== null) ` : ""}${check}`);
    }
    const put = js.putEntries(argument, name, count);
    const data = place(argument, isOptional ? `${name} === null ? 0 : ${put}` : put, method);
    return { data, count, stride: "0" };
  },
  "out array"(argument, method) {
    const { type, isOptional } = argument;
    const [name, count] = [camelCase(argument.name), camelCase(argument.count ?? "")];
    const { column, array } = js.formOf(type);
    const data = place(argument, blanks(type, count), method);
    if (!column) {
      method.declare(`${name}: ${tsType(type)}[]`, undefined, Place.Output);
      method.after.push(`${fillObjects(type, name, data, count, `${structOf(type)}.size`)};`);
      return { data };
    }
    const fallback = isOptional ? "null" : undefined;
    method.declare(
      isOptional ? `${name}: ${array} | null` : `${name}?: ${array}`,
      fallback,
      Place.Output,
    );
    method.before.push(`if (${name}) arrays.requireRoom(${column}, ${name}, ${count}, "${name}");`);
    if (isOptional)
      method.after.push(`if (${name}) ${column}.copyOut(heap, ${data}, ${name}, ${count});`);
    else
      yields(
        method,
        argument,
        array,
        `arrays.copiedOut(heap, ${column}, ${data}, ${count}, ${name})`,
      );
    return { data };
  },
  list(argument, method) {
    const { type } = argument;
    method.between.push("const count = heap.word(this.result);");
    method.between.push(`const listAt = ${blanks(type, "count")};`);
    yields(method, argument, `${tsType(type)}[]`, js.readEach(type, "listAt", "count"));
    return { data: "listAt", capacity: "count", count: "this.result" };
  },
  room(argument, method) {
    const [name, { column, array }] = [camelCase(argument.name), js.formOf(argument.type)];
    method.declare(`${name}: ${array}`, undefined, Place.Output);
    method.declare("most", `Math.floor(${name}.length / ${column}.width)`, Place.Last);
    method.before.push(`arrays.requireRoom(${column}, ${name}, whole(most, "most"), "${name}");`);
    const data = place(argument, blanks(argument.type, "most"), method);
    method.after.push(`${column}.copyOut(heap, ${data}, ${name}, heap.word(this.result));`);
    yields(method, argument, "number", "heap.word(this.result)");
    return { data, capacity: "most", count: "this.result" };
  },
  view(argument, method) {
    const word = (key: string) => `heap.word(this.result + ${structOf(argument.type)}.at.${key})`;
    const entry = entryOf(argument);
    method.declare(`into: ${tsType(entry)}[]`, undefined, Place.Output);
    yields(
      method,
      argument,
      "number",
      fillObjects(entry, "into", word("first"), word("count"), word("stride")),
    );
    return { data: "this.result" };
  },
};

/** Several results make one object, whose own fields are those of the last if it has any. */
function joined({ results }: JsMethod): { shown: string; value: string } | undefined {
  if (results.length < 2) return results[0];
  const whole = results.at(-1)?.type.sort === "struct" ? results.pop() : undefined;
  const types = results.map(({ key, shown }) => `${key}: ${shown}`).join("; ");
  const values = results.map(({ key, value }) => `${key}: ${value}`).join(", ");
  if (!whole) return { shown: `{ ${types} }`, value: `{ ${values} }` };
  return { shown: `${whole.shown} & { ${types} }`, value: `{ ...${whole.value}, ${values} }` };
}

function converted(type: Type, value: string): string {
  if (type.sort === "flag") return `${value} !== 0`;
  if (type.sort === "text") return `heap.textAt(${value})`;
  if (type.sort === "long") return `Number(BigInt.asUintN(64, ${value}))`;
  return type.sort === "enum" ? `${value} as ${tsType(type)}` : value;
}

export function printCall(call: NamedCall): Code {
  const method: JsMethod = new Method(call);
  method.lower(ways);
  const { world, result, getter } = call;
  const name = camelCase(call.method);
  const invoke = (passed = method.passing(), { name } = call as { name: string }) => {
    const all = [world !== "none" && "world", ...passed, !result && "this.error"];
    return `this.api.${name}(${all.filter(Boolean).join(", ")})`;
  };
  const start = { none: "this.heap.scratch.reset();", reads: "reading", changes: "changing" }[
    world
  ];
  const begin = world === "none" ? start : `const world = this.${start}();`;
  const [first] = call.arguments;
  if (world === "reads" && first?.role === "view" && call.arguments.length === 1) {
    const [entry, view] = [entryOf(first), structOf(first.type)];
    return [
      js.doc(call.comment),
      `readonly ${name} = new List<${tsType(entry)}>(this.heap, ${structOf(entry)}, ${view}.at, () => {`,
      [begin, `this.check(${invoke()});`, "return this.result;", "});"],
    ];
  }
  const search = call.arguments.find(({ role }) => role === "search");
  const def = `${camelCase(search?.name ?? "")}At`;
  const measuring = method.measuring("0");
  const returned = result
    ? { shown: tsType(result), value: converted(result, invoke()) }
    : joined(method);
  const body = [
    [begin, "const { heap } = this;", method.before],
    (getter ?? measuring) && [`this.check(${invoke(measuring, getter)});`, method.between],
    search &&
      `do hits.lend(this.link, ${def});\nwhile (!hits.take(this.link, ${def}, ${invoke()}));`,
    !search && !result && `this.${call.callsBack ? "endStep" : "check"}(${invoke()});`,
    [method.after, returned && `return ${returned.value};`],
  ];
  const isGetter = result && call.arguments.length === 0 && world !== "changes";
  const prefix = `${call.isPrivate ? "protected " : ""}${isGetter ? "get " : ""}`;
  return [
    js.doc(
      `${describeCopying(call)}${getter ? " A field that is left out stays as it is." : ""}`.trim(),
    ),
    `${prefix}${name}(${method.parameters.join(", ")}): ${returned?.shown ?? "void"} {`,
    body,
    "}",
  ];
}
