import type { Heap } from "./heap.js";
import type { Struct } from "./structs.js";

/** A live view of an array that the world owns. It stays valid across steps and as memory grows. */
export class List<Value> implements Iterable<Value> {
  private reused: Value | undefined;

  /** @internal `fetch` gives the address of a struct whose fields are at `offsets`. */
  constructor(
    private readonly heap: Heap,
    private readonly struct: Struct<Value>,
    private readonly offsets: Record<"first" | "count" | "stride", number>,
    private readonly fetch: () => number,
  ) {}

  get length(): number {
    return this.heap.word(this.fetch() + this.offsets.count);
  }

  /** Makes no garbage: each call fills and returns the same object. */
  at(index: number): Readonly<Value> {
    this.reused = this.struct.read(this.heap, this.addressOf(index), this.reused);
    return this.reused;
  }

  /** Each entry is a new object, which the game may keep. */
  *[Symbol.iterator](): Iterator<Value> {
    for (let index = 0; index < this.length; index++) {
      yield this.struct.read(this.heap, this.addressOf(index));
    }
  }

  private addressOf(index: number): number {
    const { heap, offsets } = this;
    const list = this.fetch();
    if (index >>> 0 !== index || index >= heap.word(list + offsets.count)) {
      throw new RangeError(`there is no entry ${String(index)}`);
    }
    return heap.word(list + offsets.first) + index * heap.word(list + offsets.stride);
  }
}
