// Passing the structs that generated.ts describes.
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

/** A misspelt field would otherwise change nothing, and say nothing. */
export function requireKeys(given: object, keys: readonly string[], more = none): void {
  for (const key in given) {
    if (!keys.includes(key) && !more.includes(key)) {
      throw new TypeError(`"${key}" is not one of ${[...keys, ...more].join(", ")}`);
    }
  }
}

/** `count` of them, with their defaults, in scratch memory. */
export function putDefaults(
  heap: Heap,
  struct: Pick<Struct<unknown>, "size" | "init">,
  count = 1,
): number {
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
  requireKeys(given, struct.keys, more);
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

export function putEach<Value>(
  heap: Heap,
  struct: Struct<Value>,
  list: readonly Given<Value>[],
): number {
  const at = putDefaults(heap, struct, list.length);
  for (let index = 0; index < list.length; index++) {
    write(heap, struct, at + index * struct.size, list[index] ?? {});
  }
  return at;
}

/** One shape, or a batch. */
export type Shapes<Value> = Given<Value> | readonly Given<Value>[];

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

export function readEach<Value>(
  heap: Heap,
  struct: Pick<Struct<Value>, "size" | "read">,
  at: number,
  count: number,
): Value[] {
  return Array.from({ length: count }, (_, index) => struct.read(heap, at + index * struct.size));
}

export function readStrings(heap: Heap, at: number, count: number): string[] {
  return Array.from({ length: count }, (_, index) => heap.string(at + 4 * index));
}

export function putStrings(heap: Heap, strings: readonly string[], name: string): number {
  const at = heap.scratch.take(4 * strings.length);
  strings.forEach((text, index) => {
    heap.setString(at + 4 * index, text, name);
  });
  return at;
}
