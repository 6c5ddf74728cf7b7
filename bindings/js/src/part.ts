// What the parts of a world share.
import { BesetError } from "./error.js";
import { Status } from "./generated.js";
import type { Exports, Heap } from "./heap.js";
import type { Module } from "./module.js";
import { type Struct, putDefaults, readEach } from "./structs.js";

export class Link {
  /** Set while one of the game's behaviours runs. */
  isSteering = false;
  /** The first thing that one threw, for the step to throw once it has ended. */
  thrown: { error: unknown } | undefined;

  constructor(
    readonly module: Module,
    public address: number,
  ) {}
}

/** A C function that fills a list, with all its arguments but the list and its capacity given. */
type Lister = (list: number, capacity: number) => number;

export abstract class Part {
  protected readonly heap: Heap;
  protected readonly api: Exports;
  protected readonly error: number;
  protected readonly result: number;

  constructor(protected readonly link: Link) {
    ({ heap: this.heap, api: this.api, error: this.error, result: this.result } = link.module);
  }

  /** Begins a call that only reads, and returns the world's address. */
  protected reading(): number {
    if (this.link.address === 0) {
      throw new BesetError("this world has been destroyed", Status.InvalidArgument);
    }
    this.heap.scratch.reset();
    return this.link.address;
  }

  protected changing(): number {
    if (this.link.isSteering) {
      throw new BesetError("a behaviour may read its world, but not change it", Status.Unsupported);
    }
    return this.reading();
  }

  protected check(status: number): void {
    this.link.module.check(status);
  }

  /** These check a call, and return what it wrote to `result`. */
  protected wordFrom(status: number): number {
    this.check(status);
    return this.heap.word(this.result);
  }

  protected handleFrom(status: number): number {
    this.check(status);
    return this.heap.handle(this.result);
  }

  /** Asks for the length, then for the list. Returns its address and length. */
  protected fetchList(
    entry: Pick<Struct<unknown>, "size" | "init">,
    fill: Lister,
  ): [number, number] {
    const count = this.wordFrom(fill(0, 0));
    const at = putDefaults(this.heap, entry, count);
    this.check(fill(at, count));
    return [at, count];
  }

  protected fetchStructs<Value>(struct: Struct<Value>, fill: Lister): Value[] {
    return readEach(this.heap, struct, ...this.fetchList(struct, fill));
  }

  protected fetchHandles(fill: Lister): number[] {
    const [at, count] = this.fetchList({ size: 8 }, fill);
    return Array.from({ length: count }, (_, index) => this.heap.handle(at + 8 * index));
  }
}
