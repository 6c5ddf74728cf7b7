// The small values that every part of the API takes and gives.

export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

/** A vector to pass in. An axis that is left out is 0, so a 2D engine's own points will do. */
export type Point = Readonly<Partial<Vec3> & { x: number }>;

export interface Quat extends Vec3 {
  w: number;
}

/** A number that each enemy draws once, evenly from `low` to `high`. */
export interface NumberRange {
  low: number;
  high: number;
}

type Loose<Field> = Field extends Quat
  ? Readonly<Quat>
  : Field extends Vec3
    ? Point
    : Field extends NumberRange
      ? Readonly<NumberRange> | number
      : Field extends bigint
        ? bigint | number
        : Field extends ArrayBufferView
          ? Numbers
          : Field extends (infer Entry)[]
            ? readonly (Entry extends Vec3 | string ? Loose<Entry> : Given<Entry>)[]
            : Field;

/** A definition to pass in. A field that is left out has its default, or stays as it is. */
export type Given<Def> = { readonly [Key in keyof Def]?: Loose<Def[Key]> };

/** Numbers, packed: x, y and z of each vector, and then w of a rotation. */
export type Numbers = ArrayLike<number>;

/** One handle, an array of them, or the first `count` of an array, as in `Hits`. */
export type Enemies = number | Numbers | { readonly enemies: Numbers; readonly count: number };

/** A handle is its generation times this, plus its slot. */
export const SLOTS = 2 ** 24;

/** Slots are dense from 0 and stay put while their owner lives, so a game can index arrays by them. */
export function slotOf(handle: number): number {
  return handle & (SLOTS - 1);
}
