// generated_calls.lua: the methods of a world, and the module's functions that need none.
import { type Argument, type Role, describeCopying, entryOf, foundIn } from "../calls";
import { type Code, Method, type Passed, Place, linesOf, notice, spaced, wrap } from "../code";
import { type NamedCall, callsIn } from "../names";
import { type Type, isPlain, refuseSlot } from "../types";
import { codecOf, literal, luaType } from "./types";

// A parameter is declared as LuaLS annotates it, so its name is the first word.
type LuaMethod = Method<{ shown: string; value: string }>;

function has({ call }: LuaMethod, codec: string): Argument[] {
  return call.arguments.filter(({ type }) => codecOf(type) === codec);
}

/** Where the names of kinds and states in a definition are looked up. */
function scopeFor({ fields }: Type, method: LuaMethod): string {
  const hasNames = fields.some(({ type }) => /^(kind|state)$/.test(codecOf(type)));
  const kind = has(method, "kind").find(({ role }) => role === "value");
  if (!hasNames || method.call.world === "none") return "";
  return `, call.scope(self${kind ? `, ${kind.name}` : ""})`;
}

function structFor(argument: Argument, method: LuaMethod): string {
  const codec = codecOf(argument.type);
  if (has(method, codec).filter(({ count }) => !count).length > 1) {
    refuseSlot(argument, `Lua can pass only one ${argument.type.name} in a call`);
  }
  return `structs.${codec}`;
}

function passVector(argument: Argument, method: LuaMethod): Passed {
  const { name, type, isOptional } = argument;
  const mark = isOptional ? "?" : "";
  const inputs = has(method, "vec3").filter(({ role }) => role === "in");
  if (inputs.length === 1 && inputs[0] === argument) {
    for (const axis of [`x${mark}`, `y${mark}`, "z?"]) {
      method.declare(`${axis} number`, undefined, Place.Output);
    }
    return { data: `call.${isOptional ? "optional_" : ""}vector("${name}", x, y, z)` };
  }
  method.declare(`${name}${mark} ${luaType(type, true)}`);
  const address = `lists.matching("${codecOf(type)}", ${name}, "${name}", 1).address`;
  return { data: isOptional ? `${name} and ${address} or nil` : address };
}

function passInput(argument: Argument, method: LuaMethod): Passed {
  const { name, type, role } = argument;
  if (type.sort === "vector") return passVector(argument, method);
  if (type.fields.some(({ isColumn, isOut }) => isColumn && isOut)) {
    refuseSlot(argument, "in Lua, written code must fill columns");
  }
  const [struct, scope] = [structFor(argument, method), scopeFor(type, method)];
  const { getter, arguments: all } = method.call;
  if (!getter) {
    method.declare(
      `${name}? ${luaType(type)}`,
      undefined,
      role === "search" ? Place.Last : Place.Input,
    );
    method.before.push(`${struct}:fill(${name}${scope})`);
  } else {
    const isOneOfMany = all.filter((any) => any.role === "in").length > 1;
    method.declare(
      `${name}${isOneOfMany ? "?" : ""} ${luaType(type)} what it leaves out stays as it is`,
    );
    method.before.push(`${struct}:fill()`);
    method.between.push(`${struct}:change(${name}${isOneOfMany ? " or {}" : ""}${scope})`);
  }
  return { data: `${struct}.address` };
}

/** Takes an array to fill, and gives it back. */
function passOutput({ name, type }: Argument, room: string, method: LuaMethod): string {
  method.declare(`${name}? beset.Array of ${codecOf(type)}, to fill`, undefined, Place.Last);
  method.before.push(`${name} = lists.output("${codecOf(type)}", ${name}, ${room})`);
  method.results.push({ shown: `beset.Array ${name}`, value: name });
  return `${name}.address`;
}

const written = 'call.read("uint32", 1)';

const ways: Record<Role, (argument: Argument, method: LuaMethod) => Passed> = {
  value({ name, type, fallback, isOptional }, method) {
    const codec = codecOf(type);
    const kind = has(method, "kind").find(({ role }) => role === "value");
    const isNamed = method.call.world !== "none" && kind && /^(kind|state)$/.test(codec);
    const mark = isOptional || fallback !== undefined ? "?" : "";
    const value = mark ? `${name} or ${literal(fallback ?? 0)}` : name;
    method.declare(`${name}${mark} ${luaType(type, Boolean(isNamed))}`);
    if (isNamed) {
      const owner = codec === "state" ? `${kind.name}, ` : "";
      method.before.push(`${name} = call.${codec}(self, ${owner}${name})`);
      return { data: name };
    }
    if (type.sort === "handle") {
      method.before.push(`local ${name}_handle = call.handle("${codec}", ${value}, "${name}")`);
      return { data: `${name}_handle` };
    }
    if (type.sort === "text") {
      const checked = `checks.name(${name}, "${name}")`;
      return { data: isOptional ? `${name} and ${checked} or nil` : checked };
    }
    if (type.sort === "enum") return { data: `codecs.${codec}.encode(${name}, "${name}")` };
    const check = { real: "number", flag: "boolean", long: "long" }[type.sort as string] ?? "whole";
    return { data: `checks.${check}(${value}, "${name}")` };
  },
  in: passInput,
  search(argument, method) {
    const [{ name }, found] = [argument, foundIn(argument.type) ?? argument];
    const passed = passInput(argument, method);
    const given = `${name} and ${name}.${found.name}`;
    method.before.push(`local found = lists.output("${codecOf(found.type)}", ${given}, 0)`);
    method.results.push({
      shown: `beset.Array ${found.name} \`${name}.${found.name}\`, or a new one`,
      value: "found",
    });
    return passed;
  },
  out(argument, method) {
    const { name, type } = argument;
    if (method.call.arguments.some(({ role }) => role === "search")) return { data: "call.result" };
    const [shown, place] = [`${luaType(type)} ${name}`, String(method.results.length + 1)];
    if (type.sort === "struct") {
      const struct = structFor(argument, method);
      method.results.push({ shown, value: `${struct}:to_table()` });
      return { data: `${struct}:fill()` };
    }
    const isAlone = method.call.arguments.filter(({ isOut }) => isOut).length === 1;
    const axes =
      type.sort === "vector" && isAlone && type.fields.map((axis) => `number ${axis.name}`);
    const value = `call.${axes ? "unpack" : "read"}("${codecOf(type)}", ${place})`;
    method.results.push({ shown: axes ? axes.join(", ") : shown, value });
    return { data: `call.results[${place}].address` };
  },
  "in array"(argument, method) {
    const { name, type, lead, isOptional } = argument;
    const [list, codec] = [`${name}_list`, codecOf(type)];
    method.declare(`${name}${isOptional ? "?" : ""} beset.List of ${luaType(type)}`);
    let made = `lists.take("${codec}", ${name}, "${name}"${scopeFor(type, method)})`;
    const count = `${String(lead?.name)}_list.count`;
    if (lead !== argument) made = `lists.matching("${codec}", ${name}, "${name}", ${count})`;
    if (!argument.stride) made = `lists.packed(${made}, "${name}")`;
    method.before.push(`local ${list} = ${isOptional ? `${name} and ${made} or nil` : made}`);
    if (!isOptional) return { data: `${list}.address`, count, stride: `${list}.stride` };
    return { data: `${list} and ${list}.address`, stride: `${list} and ${list}.stride or 0` };
  },
  "out array"(argument, method) {
    const count = `${String(argument.lead?.name)}_list.count`;
    method.after.push(`${argument.name}.count = ${count}`);
    return { data: passOutput(argument, count, method) };
  },
  list({ name, type }, method) {
    method.between.push(`local list = lists.blank("${codecOf(type)}", ${written})`);
    method.results.push({ shown: `${luaType(type)}[] ${name}`, value: "list:to_table()" });
    return { data: "list.address", capacity: "list.count", count: "call.result" };
  },
  room(argument, method) {
    method.declare("most integer");
    method.after.push(`${argument.name}.count = ${written}`);
    const data = passOutput(argument, 'checks.whole(most, "most")', method);
    return { data, capacity: "most", count: "call.result" };
  },
  view(argument, method) {
    const [{ name }, entry, view] = [argument, entryOf(argument), structFor(argument, method)];
    const parts = ["first", "count", "stride"].map((key) => `${view}:get("${key}")`).join(", ");
    if (!isPlain(entry)) {
      const value = `lists.to_table("${codecOf(entry)}", ${parts})`;
      method.results.push({ shown: `${luaType(entry)}[] ${name}`, value });
    } else if (method.call.world === "reads") {
      const value = `lists.copy(call.kept(self, "${codecOf(entry)}"), ${parts})`;
      method.results.push({ shown: `beset.Array ${name} which the next call refills`, value });
    } else {
      passOutput({ ...argument, type: entry }, "0", method);
      method.after.push(`lists.copy(${name}, ${parts})`);
    }
    return { data: `${view}.address` };
  },
};

function converted(type: Type, value: string): string {
  if (type.sort === "flag") return `${value} ~= 0`;
  if (type.sort === "text") return `ffi.string(${value})`;
  if (type.sort === "long") return `tonumber(${value}) --[[@as integer]]`;
  return type.sort === "enum" ? `codecs.${codecOf(type)}.decode(${value})` : value;
}

function printCall(call: NamedCall): Code {
  const method: LuaMethod = new Method(call);
  method.lower(ways);
  const { world, result, getter } = call;
  const listOf = (passed = method.passing()) =>
    [world !== "none" && "world", ...passed, !result && "call.error"].filter(Boolean).join(", ");
  const invoked = `C.${call.name}(${listOf()})`;
  const measuring = method.measuring("nil");
  const search = call.arguments.find(({ role }) => role === "search");
  let statement = `call.check(${invoked})`;
  if (call.callsBack) statement = `run_ticks(self, C.${call.name}, ${listOf()})`;
  if (search) {
    const lent = `structs.${codecOf(search.type)}:lend("${String(foundIn(search.type)?.name)}", found)`;
    statement = `repeat ${lent}\nuntil call.has_fitted(found, ${invoked})`;
  }
  if (result) method.results.push({ shown: luaType(result), value: converted(result, invoked) });
  const body = [
    world !== "none" && `local world = call.${world === "reads" ? "readable" : "writable"}(self)`,
    method.before,
    (getter ?? measuring) && `call.check(C.${(getter ?? call).name}(${listOf(measuring)}))`,
    [method.between, !result && statement, method.after],
    method.results.length > 0 && `return ${method.results.map(({ value }) => value).join(", ")}`,
  ];
  const names = method.parameters.map((text) => text.replace(/\W.*/, ""));
  let owner = world === "none" ? "library." : "World:";
  if (call.isPrivate) owner = `private${world === "none" ? "." : ":"}`;
  return [
    wrap(describeCopying(call), "--- "),
    method.parameters.map((text) => `---@param ${text}`),
    method.results.map(({ shown }) => `---@return ${shown}`),
    `function ${owner}${call.method}(${names.join(", ")})`,
    linesOf(body).map((line) => wrap(line, "  ", "    ", 96)),
    "end",
  ];
}

const modules = ["call", "checks", "codecs", "lists", "structs"];

export const luaCalls = spaced([
  [
    `-- ${notice}`,
    'local folder = (...):match("^(.*[./])")',
    'local ffi = require("ffi")',
    'local C = require(folder .. "library")',
    modules.map(
      (name) => `local ${name} = require(folder .. "${name}") ---@module "beset.${name}"`,
    ),
    'local run_ticks = require(folder .. "behaviours").run_ticks',
  ],
  "---@class beset.World\nlocal World = {}",
  "---@class beset\nlocal library = {}",
  "---What written code wraps.\n---@class beset.Private: beset.World\nlocal private = {}",
  ...callsIn("lua").map(printCall),
  "return { World = World, library = library, private = private }",
]);
