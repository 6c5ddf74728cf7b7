// The module's memory, one value at a time. No view of it ever reaches the game, since a view dies
// when memory grows.
import type { Functions } from "./types.generated.js";
import { Scratch } from "./scratch.js";
import { type NumberRange, type Point, type Quat, SLOTS, type Vec3, slotOf } from "./values.js";

export interface Exports extends Functions {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
  steer_pointer(): number;
}

const WORD = 2 ** 32;
const decoder = new TextDecoder();
const encoder = new TextEncoder();

/** Passing a number to WebAssembly would quietly turn NaN or undefined into 0. */
export function whole(value: number, name: string): number {
  if (value >>> 0 !== value) {
    throw new RangeError(`${name} must be a whole number from 0, not ${String(value)}`);
  }
  return value;
}

export class Heap {
  readonly scratch = new Scratch(this);
  view!: DataView;
  bytes!: Uint8Array;
  words!: Uint32Array;
  floats!: Float32Array;

  constructor(readonly api: Exports) {
    this.followGrowth();
  }

  followGrowth(): void {
    const { buffer } = this.api.memory;
    this.view = new DataView(buffer);
    this.bytes = new Uint8Array(buffer);
    this.words = new Uint32Array(buffer);
    this.floats = new Float32Array(buffer);
  }

  float(at: number): number {
    return this.view.getFloat32(at, true);
  }

  setFloat(at: number, value: number, name: string): void {
    if (typeof value !== "number") throw new TypeError(`${name} must be a number`);
    this.view.setFloat32(at, value, true);
  }

  word(at: number): number {
    return this.view.getUint32(at, true);
  }

  setWord(at: number, value: number, name = "a count"): void {
    this.view.setUint32(at, whole(value, name), true);
  }

  flag(at: number): boolean {
    return this.word(at) !== 0;
  }

  setFlag(at: number, value: boolean, name: string): void {
    this.setWord(at, Number(value), name);
  }

  long(at: number): number {
    return this.word(at + 4) * WORD + this.word(at);
  }

  setLong(at: number, value: number, name: string): void {
    if (!Number.isSafeInteger(value) || value < 0) {
      throw new RangeError(`${name} must be a whole number from 0 to 2 ** 53 - 1`);
    }
    this.view.setUint32(at, value >>> 0, true);
    this.view.setUint32(at + 4, Math.floor(value / WORD), true);
  }

  big(at: number): bigint {
    return this.view.getBigUint64(at, true);
  }

  setBig(at: number, value: bigint | number, name: string): void {
    if (typeof value === "bigint") this.view.setBigUint64(at, value, true);
    else this.setLong(at, value, name);
  }

  handle(at: number): number {
    return this.word(at + 4) * SLOTS + this.word(at);
  }

  setHandle(at: number, handle: number, name: string): void {
    if (!Number.isSafeInteger(handle) || handle < 0) {
      throw new TypeError(`${name} must be a handle, not ${String(handle)}`);
    }
    this.view.setUint32(at, slotOf(handle), true);
    this.view.setUint32(at + 4, Math.floor(handle / SLOTS), true);
  }

  vec3(at: number, into: Vec3 = { x: 0, y: 0, z: 0 }): Vec3 {
    into.x = this.float(at);
    into.y = this.float(at + 4);
    into.z = this.float(at + 8);
    return into;
  }

  setVec3(at: number, value: Point, name: string): void {
    if (typeof value.x !== "number") throw new TypeError(`${name} must be like { x: 1, y: 2 }`);
    this.view.setFloat32(at, value.x, true);
    this.view.setFloat32(at + 4, value.y ?? 0, true);
    this.view.setFloat32(at + 8, value.z ?? 0, true);
  }

  quat(at: number, into: Quat = { x: 0, y: 0, z: 0, w: 0 }): Quat {
    this.vec3(at, into);
    into.w = this.float(at + 12);
    return into;
  }

  setQuat(at: number, value: Readonly<Quat>, name: string): void {
    this.setVec3(at, value, name);
    this.view.setFloat32(at + 12, value.w, true);
  }

  range(at: number, into: NumberRange = { low: 0, high: 0 }): NumberRange {
    into.low = this.float(at);
    into.high = this.float(at + 4);
    return into;
  }

  setRange(at: number, value: Readonly<NumberRange> | number, name: string): void {
    this.setFloat(at, typeof value === "number" ? value : value.low, name);
    this.setFloat(at + 4, typeof value === "number" ? value : value.high, name);
  }

  /** Of the pointer that is at `at`. */
  string(at: number): string {
    return this.optionalString(at) ?? "";
  }

  optionalString(at: number): string | null {
    const start = this.word(at);
    return start === 0 ? null : this.textAt(start);
  }

  setString(at: number, value: string | null, name: string): void {
    this.setWord(at, value === null ? 0 : this.putText(value, name));
  }

  textAt(start: number): string {
    return decoder.decode(this.bytes.subarray(start, this.bytes.indexOf(0, start)));
  }

  // Each of these copies a value to scratch memory, and returns its address.

  putText(text: string, name: string): number {
    if (typeof text !== "string" || text.includes("\0")) {
      throw new TypeError(`${name} must be a string, with no zero byte`);
    }
    const at = this.scratch.zeros(3 * text.length + 1);
    // The encoder makes garbage, and a signal's name is passed in every frame.
    for (let index = 0; index < text.length; index++) {
      const letter = text.charCodeAt(index);
      if (letter > 127) {
        encoder.encodeInto(text, this.bytes.subarray(at, at + 3 * text.length));
        break;
      }
      this.bytes[at + index] = letter;
    }
    return at;
  }

  putBytes(bytes: ArrayLike<number>): number {
    const at = this.scratch.take(bytes.length);
    this.bytes.set(bytes, at);
    return at;
  }

  putHandle(handle: number, name: string): number {
    const at = this.scratch.take(8);
    this.setHandle(at, handle, name);
    return at;
  }

  /** Null gives a null pointer. */
  putVec3(value: Point | null, name: string): number {
    if (value === null) return 0;
    const at = this.scratch.take(12);
    this.setVec3(at, value, name);
    return at;
  }

  putQuat(value: Readonly<Quat> | null, name: string): number {
    if (value === null) return 0;
    const at = this.scratch.take(16);
    this.setQuat(at, value, name);
    return at;
  }
}
