// What the back ends share: laying out text, and gathering the pieces of one method.
import type { Argument, Call, Role } from "./calls";
import type { Slot } from "./types";

/** Lines, nested to any depth. Anything false is left out. */
export type Code = string | false | undefined | Code[];

export const notice = "Generated from beset.h by ./dev generate. Do not edit.";

export function linesOf(code: Code): string[] {
  if (Array.isArray(code)) return code.flatMap(linesOf);
  return typeof code === "string" ? code.split("\n") : [];
}

/** Breaks at spaces. The first line starts with `first`, and the others with `rest`. */
export function wrap(text: string, first: string, rest = first, width = 90): string[] {
  const lines = text.match(RegExp(`\\S.{0,${String(width - 1)}}(?=\\s|$)|\\S+`, "g")) ?? [];
  return lines.map((line, at) => (at === 0 ? first : rest) + line);
}

/** With an empty line between each two. */
export function spaced(parts: Code[]): Code {
  const full = parts.map(linesOf).filter((lines) => lines.length > 0);
  return full.map((lines, at) => [at > 0 && "", lines]);
}

/** Indents each line by the braces that are open before it. */
export function indented(code: Code, step: string): string[] {
  let depth = 0;
  let last = "";
  return linesOf(code).map((given) => {
    const line = given.trim();
    const isBody = /^(if|for) \(.*\)$/.test(last) && line !== "{";
    last = line;
    const isComment = /^(\/[/*]|\*)/.test(line);
    const at = depth + Number(isBody) - Number(line.startsWith("}"));
    if (!isComment) depth += line.split("{").length - line.split("}").length;
    return line && step.repeat(at) + (line.startsWith("*") ? " " : "") + line;
  });
}

/** What C is given for a slot, and for the members that its annotation names. */
export interface Passed {
  data: string;
  count?: string;
  capacity?: string;
  stride?: string;
}

export function passedByName(slot: Slot, passed: Passed): [string, string][] {
  return (["data", "count", "capacity", "stride"] as const).flatMap((key) => {
    const [name, value] = [key === "data" ? slot.name : slot[key], passed[key]];
    return name && value ? [[name, value] as [string, string]] : [];
  });
}

/** Where a parameter goes, since a language may not keep C's order. */
export enum Place {
  Input,
  Output,
  Last,
}

export class Method<Result = string> {
  /** The statements before and after the C call. */
  readonly before: Code[] = [];
  readonly after: Code[] = [];
  /** Those after a first call, which gets a list's length, or the definitions to change. */
  readonly between: Code[] = [];
  readonly results: Result[] = [];
  private readonly declared: { text: string; fallback?: string; place: Place }[] = [];
  private readonly passed = new Map<string, string>();

  constructor(readonly call: Call) {}

  /** Passes each argument in the way that its role asks for. */
  lower(ways: Record<Role, (argument: Argument, method: this) => Passed>): this {
    for (const argument of this.call.arguments) {
      const passed = passedByName(argument, ways[argument.role](argument, this));
      for (const [name, value] of passed) this.passed.set(name, value);
    }
    return this;
  }

  declare(text: string, fallback?: string, place = Place.Input): void {
    this.declared.push({ text, fallback, place });
  }

  /** Only those at the end can keep their defaults. */
  get parameters(): string[] {
    const all = [...this.declared].sort((one, other) => one.place - other.place);
    return all.map(({ text, fallback }, at) =>
      all.slice(at).every((later) => later.fallback) ? `${text} = ${String(fallback)}` : text,
    );
  }

  /** C's arguments, between the world and the error. */
  passing(instead: Record<string, string> = {}): string[] {
    return this.call.parameters.map(({ name }) => instead[name] ?? this.passed.get(name) ?? name);
  }

  /** The same for the call that asks only for a list's length, if there is a list. */
  measuring(none: string, zero = "0"): string[] | undefined {
    const list = this.call.arguments.find(({ role }) => role === "list");
    return list && this.passing({ [list.name]: none, [String(list.capacity)]: zero });
  }
}
