// Copying whole arrays to and from the module's memory. These are loops, since `subarray` would
// make garbage.
import type { Heap } from "./heap.js";
import { type Enemies, type Numbers, SLOTS } from "./values.js";

/** One sort of array entry: how the game holds it, and how C does. */
export interface Column<Out> {
  readonly type: new (length: number) => Out;
  /** Numbers in the game's array, and bytes in C's, for each entry. */
  readonly width: number;
  readonly size: number;
  copyOut(heap: Heap, at: number, into: Out, count: number): void;
  copyIn(heap: Heap, at: number, from: Numbers, count: number): void;
}

function floatColumn(width: number): Column<Float32Array> {
  return {
    type: Float32Array,
    width,
    size: 4 * width,
    copyOut({ floats }, at, into, count) {
      for (let index = 0, from = at >> 2; index < count * width; index++) {
        into[index] = floats[from + index] ?? 0;
      }
    },
    copyIn({ floats }, at, from, count) {
      for (let index = 0, to = at >> 2; index < count * width; index++) {
        floats[to + index] = from[index] ?? NaN;
      }
    },
  };
}

export const floats = floatColumn(1);
export const vectors = floatColumn(3);
export const rotations = floatColumn(4);

export const words: Column<Uint32Array> = {
  type: Uint32Array,
  width: 1,
  size: 4,
  copyOut(heap, at, into, count) {
    const from = heap.words;
    for (let index = 0; index < count; index++) into[index] = from[(at >> 2) + index] ?? 0;
  },
  copyIn(heap, at, from, count) {
    for (let index = 0; index < count; index++) {
      heap.setWord(at + 4 * index, from[index] ?? NaN, "each entry");
    }
  },
};

/** A tile's number in an atlas may be a multiple of 256, so each becomes 0 or 1. */
export const tiles: Column<Uint8Array> = {
  type: Uint8Array,
  width: 1,
  size: 1,
  copyOut({ bytes }, at, into, count) {
    into.set(bytes.subarray(at, at + count));
  },
  copyIn({ bytes }, at, from, count) {
    for (let index = 0; index < count; index++) bytes[at + index] = Number(from[index] !== 0);
  },
};

/** Two words in C, and one number here. */
function pairColumn(scale: number, what: string): Column<Float64Array> {
  return {
    type: Float64Array,
    width: 1,
    size: 8,
    copyOut(heap, at, into, count) {
      const from = heap.words;
      for (let index = 0, low = at >> 2; index < count; index++, low += 2) {
        into[index] = (from[low + 1] ?? 0) * scale + (from[low] ?? 0);
      }
    },
    copyIn(heap, at, from, count) {
      const into = heap.words;
      for (let index = 0, low = at >> 2; index < count; index++, low += 2) {
        const value = from[index] ?? NaN;
        if (!(value >= 0 && value <= Number.MAX_SAFE_INTEGER && value === Math.floor(value))) {
          throw new TypeError(`entry ${String(index)} is not ${what}`);
        }
        const high = Math.floor(value / scale);
        into[low] = value - high * scale;
        into[low + 1] = high;
      }
    },
  };
}

export const handles = pairColumn(SLOTS, "a handle");
export const longs = pairColumn(2 ** 32, "a whole number from 0 to 2 ** 53 - 1");

export function requireLength(array: Numbers, length: number, name: string): void {
  if (typeof array.length !== "number") throw new TypeError(`${name} must be an array of numbers`);
  requireEntries(array.length, length, name, "numbers");
}

export function requireEntries(given: number, needed: number, name: string, of = "entries"): void {
  if (given < needed) {
    throw new RangeError(`${name} needs ${String(needed)} ${of}, and has ${String(given)}`);
  }
}

export function requireArea(length: number, area: number, rule: string): void {
  if (length !== area) throw new RangeError(`${rule}, and holds ${String(length)}`);
}

/** Another type of array would quietly round what is written to it. */
export function requireRoom<Out extends Numbers>(
  column: Column<Out>,
  array: Out,
  count: number,
  name: string,
): void {
  if (!(array instanceof column.type)) throw new TypeError(`${name} must be a ${column.type.name}`);
  requireLength(array, count * column.width, name);
}

export function countThrees(array: Numbers, rule: string): number {
  if (array.length % 3 !== 0) throw new RangeError(rule);
  return array.length / 3;
}

export function countOf(given: Enemies): number {
  if (typeof given === "number") return 1;
  return "length" in given ? given.length : given.count;
}

export function putArray<Out>(
  heap: Heap,
  column: Column<Out>,
  from: Numbers,
  count: number,
  name: string,
): number {
  requireLength(from, count * column.width, name);
  const at = heap.scratch.take(count * column.size);
  column.copyIn(heap, at, from, count);
  return at;
}

export function putHandles(heap: Heap, given: Enemies, name: string): number {
  if (typeof given === "number") return heap.putHandle(given, name);
  return putArray(heap, handles, "length" in given ? given : given.enemies, countOf(given), name);
}

export function copiedOut<Out>(
  heap: Heap,
  column: Column<Out>,
  at: number,
  count: number,
  array = new column.type(count * column.width),
): Out {
  column.copyOut(heap, at, array, count);
  return array;
}

/** `array`, or a new one if that is too short. */
export function withRoom<Out extends Numbers>(column: Column<Out>, array: Out, count: number): Out {
  return array.length >= count * column.width ? array : new column.type(2 * count * column.width);
}
