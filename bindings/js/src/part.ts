// What the generated calls of the library, and of a world's parts, are built on.
import { BesetError } from "./error.js";
import type { Exports, Heap } from "./heap.js";
import type { Module } from "./module.js";
import { Status } from "./types.generated.js";

export class Link {
  /** Set while one of the game's behaviours runs. */
  isSteering = false;
  /** The first thing that one threw, for the step to throw once it has ended. */
  thrown: { error: unknown } | undefined;
  /** How many hits a query makes room for. */
  hitRoom = 256;

  constructor(
    readonly module: Module,
    public address: number,
  ) {}
}

export abstract class Caller {
  protected readonly heap: Heap;
  protected readonly api: Exports;
  protected readonly error: number;
  protected readonly result: number;

  constructor(protected readonly module: Module) {
    ({ heap: this.heap, api: this.api, error: this.error, result: this.result } = module);
  }

  protected check(status: number): void {
    this.module.check(status);
  }
}

export abstract class Part extends Caller {
  constructor(protected readonly link: Link) {
    super(link.module);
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

  /** The bytes of a call that puts their length in `result`, and gives only that with no room. */
  protected written(write: (at: number, capacity: number) => number): Uint8Array {
    this.check(write(0, 0));
    const size = this.heap.word(this.result);
    const at = this.heap.scratch.take(size);
    this.check(write(at, size));
    return this.heap.bytes.slice(at, at + size);
  }

  /** Checks a call that has run the game's behaviours. */
  protected endStep(status: number): void {
    const { thrown } = this.link;
    this.link.thrown = undefined;
    this.check(status);
    if (thrown) throw thrown.error;
  }
}
