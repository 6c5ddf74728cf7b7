import type { Link } from "./part.js";
import { Status } from "./types.generated.js";
import { WorldCalls } from "./world.generated.js";

/** A world file: text, or its bytes in UTF-8 or UTF-16. */
export type WorldText = string | Uint8Array;

export function bytesOf(text: WorldText): Uint8Array {
  if (text instanceof Uint8Array) return text;
  if (typeof text !== "string")
    throw new TypeError("a world file must be a string or a Uint8Array");
  return new TextEncoder().encode(text);
}

/** A horde and all round it. A call that is refused throws, and leaves the world as it was. */
export class World extends WorldCalls {
  /** @internal */
  constructor(
    link: Link,
    private readonly release: () => void,
  ) {
    super(link);
  }

  /** Frees its memory, which the garbage collector cannot. A second call does nothing. */
  destroy(): void {
    if (this.link.address !== 0) {
      this.changing();
      this.release();
      this.link.address = 0;
    }
  }

  /** Loads changed text. Enemies keep their places and handles. `name` starts error messages. */
  reload(text: WorldText, name = "world"): void {
    const world = this.changing();
    const bytes = bytesOf(text);
    const at = this.heap.putBytes(bytes);
    const title = this.heap.putText(name, "name");
    this.check(this.api.beset_world_reload(world, at, bytes.length, title, this.error));
  }

  /** A snapshot, which opens on every platform and in every later release. */
  save(): Uint8Array {
    const world = this.reading();
    return this.written((at, capacity) =>
      this.api.beset_world_save(world, at, capacity, this.result, this.error),
    );
  }

  /** The same with no garbage, for rollback. Returns the length, and writes only if that fits. */
  saveInto(bytes: Uint8Array): number {
    const world = this.reading();
    const at = this.heap.scratch.take(bytes.length);
    const status = this.api.beset_world_save(world, at, bytes.length, this.result, this.error);
    if (status !== Status.BufferTooSmall) this.check(status);
    const size = this.heap.word(this.result);
    const from = this.heap.bytes;
    for (let index = 0; size <= bytes.length && index < size; index++) {
      bytes[index] = from[at + index] ?? 0;
    }
    return size;
  }

  /** Makes this world into the one that was saved, with the same handles. */
  restore(snapshot: Uint8Array, length = snapshot.length): void {
    const world = this.changing();
    if (!(snapshot instanceof Uint8Array && length >= 0 && length <= snapshot.length)) {
      throw new TypeError("a snapshot must be a Uint8Array, and at least as long as `length`");
    }
    this.check(
      this.api.beset_world_restore(world, this.heap.putBytes(snapshot), length, this.error),
    );
  }

  /** Equal for two worlds that one release has taken through the same calls, in any language. */
  hash(): bigint {
    return BigInt.asUintN(64, this.api.beset_world_hash(this.reading()));
  }
}
