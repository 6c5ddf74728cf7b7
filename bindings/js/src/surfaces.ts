import { SurfacesCalls } from "./calls.generated.js";
import type { Surface } from "./types.generated.js";

/** The parts of the ground that a world's bodies walk on. */
export class Surfaces extends SurfacesCalls {
  /** One part, with its own links, as the bytes of a .surface file. */
  save(surface: Surface): Uint8Array {
    const world = this.reading();
    const part = this.heap.putHandle(surface, "surface");
    return this.written((at, capacity) =>
      this.api.beset_surface_save(world, part, at, capacity, this.result, this.error),
    );
  }

  /** As `add`, for the bytes of a .surface file. The world must have the same up. */
  load(bytes: Uint8Array): Surface {
    const world = this.changing();
    if (!(bytes instanceof Uint8Array)) throw new TypeError("a surface file must be a Uint8Array");
    const at = this.heap.putBytes(bytes);
    this.check(this.api.beset_surface_load(world, at, bytes.length, this.result, this.error));
    return this.heap.handle(this.result);
  }
}
