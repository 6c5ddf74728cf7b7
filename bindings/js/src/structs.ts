// Passing the structs that structs.generated.ts describes.
import type { Heap } from "./heap.js";
import type { Given } from "./values.js";

export interface Struct<Value> {
  readonly name: string;
  readonly size: number;
  readonly keys: readonly string[];
  init?(heap: Heap, at: number): void;
  read(heap: Heap, at: number, into?: Value): Value;
  write(heap: Heap, at: number, from: Given<Value>): void;
}

const none: readonly string[] = [];

/** A definition that leaves every field out. */
export const nothing = {};

/** `count` of them, with their defaults, in scratch memory. */
export function putDefaults<Value>(heap: Heap, struct: Struct<Value>, count = 1): number {
  const at = heap.scratch.zeros(struct.size * count);
  for (let index = 0; index < count; index++) struct.init?.(heap, at + index * struct.size);
  return at;
}

/** `more` are the keys that the caller deals with. */
export function write<Value>(
  heap: Heap,
  struct: Struct<Value>,
  at: number,
  given: Given<Value>,
  more = none,
): number {
  // A misspelt field would otherwise change nothing, and say nothing.
  for (const key in given) {
    if (!struct.keys.includes(key) && !more.includes(key)) {
      throw new TypeError(`"${key}" is not one of ${[...struct.keys, ...more].join(", ")}`);
    }
  }
  struct.write(heap, at, given);
  return at;
}

export function put<Value>(
  heap: Heap,
  struct: Struct<Value>,
  given: Given<Value>,
  more = none,
): number {
  return write(heap, struct, putDefaults(heap, struct), given, more);
}

export type OneOrMany<Value> = Value | readonly Value[];
type Shapes<Value> = OneOrMany<Given<Value>>;

function isBatch<Value>(shapes: Shapes<Value>): shapes is readonly Given<Value>[] {
  return Array.isArray(shapes);
}

export function countShapes<Value>(shapes: Shapes<Value>): number {
  return isBatch(shapes) ? shapes.length : 1;
}

export function putShapes<Value>(heap: Heap, struct: Struct<Value>, shapes: Shapes<Value>): number {
  const count = countShapes(shapes);
  const at = putDefaults(heap, struct, count);
  for (let index = 0; index < count; index++) {
    write(heap, struct, at + index * struct.size, isBatch(shapes) ? (shapes[index] ?? {}) : shapes);
  }
  return at;
}

export function putEach<Value>(
  heap: Heap,
  list: readonly Value[],
  size: number,
  writeOne: (at: number, value: Value) => void,
): number {
  const at = heap.scratch.take(size * list.length);
  list.forEach((value, index) => {
    writeOne(at + index * size, value);
  });
  return at;
}

export function readEach<Value>(
  at: number,
  count: number,
  size: number,
  readOne: (at: number) => Value,
): Value[] {
  return Array.from({ length: count }, (_, index) => readOne(at + index * size));
}

/** Fills the objects that `into` has, and adds any that it lacks. Returns `count`. */
export function readInto<Value>(
  heap: Heap,
  struct: Struct<Value>,
  into: Value[],
  at: number,
  count: number,
  stride: number,
): number {
  for (let index = 0; index < count; index++) {
    into[index] = struct.read(heap, at + index * stride, into[index]);
  }
  return count;
}
