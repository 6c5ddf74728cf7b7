// The header's functions as a caller sees them: each argument has one of a few roles, and a back
// end needs only a way to pass each role.
import { type Declared, type Signature, header, refuse } from "./header";
import { type Slot, type Type, hasColumns, isConstant, isPlain, readSlots } from "./types";
import { refuseSlot, shownFields, typeNamed } from "./types";

/** The sorts of type that each role can have. */
const roles = {
  value: "real whole long flag enum text handle",
  in: "vector struct",
  /** A definition with an array for the call to fill, whose length it writes to another argument. */
  search: "struct",
  out: "real whole long flag enum handle vector struct",
  "in array": "real whole long flag text handle vector struct",
  "out array": "real whole long flag handle vector struct",
  /** The call says how many entries there are, and a second call gets them. */
  list: "real whole long text handle vector struct",
  /** The call fills as much of the caller's array as it can. */
  room: "real whole long handle vector",
  view: "view",
};
export type Role = keyof typeof roles;

export interface Argument extends Slot {
  role: Role;
}

export interface Call extends Declared {
  /** What it does to the world that is its first parameter. */
  world: "none" | "reads" | "changes";
  callsBack: boolean;
  /** What it returns, if that is not a status. */
  result?: Type;
  /** Without the world and the error. */
  parameters: Slot[];
  /** Those that are not derived. */
  arguments: Argument[];
  /** Of a `*_set`: the `*_get` that gives the definitions that it replaces. */
  getter?: Call;
}

/** These make or free a world, or move raw bytes, which each language does in its own way. */
const written =
  /^beset_(world_(create|load|reload|destroy|save|restore)|surface_(save|load)|event_at|\w+_init)$/;

/** Keywords in one language or another, and the generated code's own variables. */
const reserved = `and arrays at base call checks class codecs default delete end error event fixed
  found function heap in into is library list lists local lock most new nil not null object or out
  params private ref repeat room self status string structs then this until var view whole with world`.split(
  /\s+/,
);

/** The array of a definition that a search fills. */
export function foundIn({ fields }: Type): Slot | undefined {
  return fields.find(({ isOut, isPointer }) => isOut && isPointer);
}

function roleOf({ type, isPointer, isOut, isOptional, count, capacity }: Slot): Role {
  if (capacity) return isOptional ? "list" : "room";
  if (count) return isOut ? "out array" : "in array";
  if (isOut) return type.sort === "view" ? "view" : "out";
  if (!isPointer) return "value";
  return foundIn(type) ? "search" : "in";
}

function holdsPointers({ sort, fields }: Type): boolean {
  const isOwn = (field: Slot) => field.type.sort === "opaque";
  return sort === "text" || fields.some((f) => !isOwn(f) && (f.isPointer || holdsPointers(f.type)));
}

/** Why no binding could pass it safely, if so. */
function faultOf(argument: Argument): string | undefined {
  const { name, type, role, lead, isOut } = argument;
  if (reserved.includes(name)) return "that name is taken in one of the languages";
  if (argument.isPointer && !isOut && !isConstant(argument)) return 'it needs "out", or const';
  if (!isOut && /(^|_)(count|capacity|stride)$/.test(name)) return "no array's annotation names it";
  if (!roles[role].includes(type.sort) || (type.name === "double" && role !== "value")) {
    return `a ${type.name} cannot be passed as "${role}"`;
  }
  if (argument.isBorrowed !== (isOut && holdsPointers(type))) {
    return '"borrowed" must mark the outputs that hold pointers, and only those';
  }
  if (argument.rows || argument.factor > 1) return "only a field's length can be a product";
  if (argument.stride && isOut) return "only an input can have a stride";
  if (role.endsWith("array") && (lead?.isOut || lead?.isOptional)) {
    return `the first array of "${String(argument.count)}" entries must be a required input`;
  }
  if (role !== "in" && hasColumns(type)) return "a struct with columns must be one input";
  if (type.sort === "struct" && !isOut && !lead && argument.isOptional)
    return "a struct cannot be optional";
  if (role === "out array" && !isPlain(type))
    return "its entries must hold no pointers and no size";
  if (argument.fallback !== undefined && (role !== "value" || !/real|whole/.test(type.sort))) {
    return "only a number can have a default";
  }
  const loose = type.fields.find(({ isPointer, count }) => isPointer && !count);
  return loose && role !== "view" ? `its field ${loose.name} needs a length` : undefined;
}

function readCall({ name, comment, result, parameters: members }: Declared & Signature): Call {
  const parameters = readSlots(members, name);
  const first = parameters[0]?.type.name === "beset_world" ? parameters.shift() : undefined;
  const canFail = result === "beset_status";
  if (canFail && parameters.pop()?.spelling !== "beset_error*") {
    refuse(name, "it returns a status, so its last parameter must be a beset_error*");
  }
  const returned = canFail ? undefined : typeNamed(result, name);
  if (returned && (!roles.value.includes(returned.sort) || returned.sort === "handle")) {
    refuse(name, `it must return a status, a number or a text, not ${result}`);
  }
  const given = parameters.filter(({ isDerived }) => !isDerived);
  const all = given.map((slot) => Object.assign(slot, { role: roleOf(slot) }));
  const outputs = all.filter(({ isOut }) => isOut);
  for (const argument of all) {
    const fault = faultOf(argument);
    if (fault) refuseSlot(argument, fault);
    if (argument.isOut && !canFail)
      refuseSlot(argument, "a function with an output needs a status");
    if (/list|room|view|search/.test(argument.role) && outputs.length !== 1) {
      refuseSlot(argument, `a function with a ${argument.role} must have exactly one output`);
    }
  }
  const world = !first ? "none" : isConstant(first) ? "reads" : "changes";
  const callsBack = first?.annotation === "calls back";
  return { name, comment, world, callsBack, result: returned, parameters, arguments: all };
}

export const calls = header.functions.filter(({ name }) => !written.test(name)).map(readCall);

function namesIn({ parameters }: Call): string {
  return parameters.map(({ name, type }) => `${type.name} ${name}`).join();
}

for (const call of calls.filter(({ name }) => name.endsWith("_set"))) {
  const getter = calls.find(({ name }) => name === call.name.replace(/set$/, "get"));
  if (getter && namesIn(getter) === namesIn(call)) call.getter = getter;
}

/** Whether a call passes it, alone or inside another type. */
export function isPassed(type: Type): boolean {
  const holds = (slot: Slot): boolean => slot.type === type || shownFields(slot.type).some(holds);
  const entries = ({ type: { sort, fields } }: Slot) => (sort === "view" ? fields : []);
  return calls.some((call) => call.arguments.some((any) => [any, ...entries(any)].some(holds)));
}

/** Its comment, for a language that copies what C would borrow. */
export function describeCopying({ comment, arguments: all }: Call): string {
  const copies = all.some(({ isBorrowed, role }) => isBorrowed && role !== "view");
  return `${comment}${copies ? " This binding gives a copy, which lasts." : ""}`.trim();
}

export function entryOf(view: Slot): Type {
  return view.type.fields[0]?.type ?? view.type;
}
