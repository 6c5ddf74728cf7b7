import { BesetError } from "./error.js";
import { Status } from "./types.generated.js";

/** What it needs of the heap that owns it. */
interface Owner {
  readonly api: { malloc(size: number): number; free(address: number): void };
  readonly bytes: Uint8Array;
}

const ALIGNMENT = 16;
const SMALLEST_BLOCK = 2 ** 16;
const LARGEST_BLOCK = 2 ** 30;

/** Memory in the module for one call's arguments and results. It stops growing once it is enough. */
export class Scratch {
  private block = 0;
  private size = 0;
  private top = 0;
  private floor = 0;
  private depth = 0;
  private readonly outgrown: number[] = [];

  constructor(private readonly heap: Owner) {}

  /** Before each call: the last one's memory is free again. */
  reset(): void {
    this.top = this.floor;
    while (this.depth === 0 && this.outgrown.length > 0) {
      this.heap.api.free(this.outgrown.pop() ?? 0);
    }
  }

  /** Keeps what is taken, while the game's own code makes calls within a call. */
  hold(): number {
    const before = this.floor;
    this.floor = this.top;
    this.depth++;
    return before;
  }

  letGo(before: number): void {
    this.floor = before;
    this.depth--;
  }

  /** Memory may grow, so use no view of it that was fetched before. */
  take(bytes: number): number {
    const padded = Math.ceil(Math.max(bytes, 1) / ALIGNMENT) * ALIGNMENT;
    if (this.top + padded > this.size) this.grow(this.top + padded);
    this.top += padded;
    return this.block + this.top - padded;
  }

  zeros(bytes: number): number {
    const at = this.take(bytes);
    this.heap.bytes.fill(0, at, at + bytes);
    return at;
  }

  private grow(needed: number): void {
    const size = Math.max(Math.ceil(1.5 * needed), SMALLEST_BLOCK);
    const block = needed <= LARGEST_BLOCK ? this.heap.api.malloc(size) : 0;
    if (block === 0) {
      const cause = `there is no memory for ${String(needed)} bytes of arguments`;
      throw new BesetError(cause, Status.OutOfMemory);
    }
    this.outgrown.push(this.block);
    this.block = block;
    this.size = size;
    this.top = this.floor = 0;
  }
}
