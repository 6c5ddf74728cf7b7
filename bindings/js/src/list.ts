import type { Heap } from "./heap.js";
import type { Struct } from "./structs.js";

/** A live view of an array that the world owns. It stays valid across steps and as memory grows. */
export class List<Value> implements Iterable<Value> {
  private reused: Value | undefined;

  /** @internal `addressOf` gives 0 past the end. */
  constructor(
    private readonly heap: Heap,
    private readonly struct: Struct<Value>,
    private readonly count: () => number,
    private readonly addressOf: (index: number) => number,
  ) {}

  get length(): number {
    return this.count();
  }

  /** Makes no garbage: each call fills and returns the same object. */
  at(index: number): Readonly<Value> {
    const at = index >>> 0 === index ? this.addressOf(index) : 0;
    if (at === 0) throw new RangeError(`there is no entry ${String(index)}`);
    this.reused = this.struct.read(this.heap, at, this.reused);
    return this.reused;
  }

  /** Each entry is a new object, which the game may keep. */
  *[Symbol.iterator](): Iterator<Value> {
    for (let index = 0; index < this.length; index++) {
      yield this.struct.read(this.heap, this.addressOf(index));
    }
  }
}
