import { floats, handles, requireRoom } from "./arrays.js";
import { RaysCalls } from "./calls.generated.js";
import { rayHitStruct, rayStruct } from "./structs.generated.js";
import { type OneOrMany, countShapes, putShapes } from "./structs.js";
import type { Ray } from "./types.generated.js";
import type { Given } from "./values.js";

export class Rays extends RaysCalls {
  /** Writes how far each runs before a wall or a solid obstacle, or Infinity; and what it hit. */
  cast(
    rays: OneOrMany<Given<Ray>>,
    distances: Float32Array,
    obstacles: Float64Array | null = null,
  ): void {
    const world = this.reading();
    const { heap } = this;
    const count = countShapes<Ray>(rays);
    requireRoom(floats, distances, count, "distances");
    if (obstacles) requireRoom(handles, obstacles, count, "obstacles");
    const at = putShapes<Ray>(heap, rayStruct, rays);
    const hits = heap.scratch.take(count * rayHitStruct.size);
    this.check(this.api.beset_rays_cast(world, at, 0, count, hits, this.error));
    for (let index = 0, hit = hits; index < count; index++, hit += rayHitStruct.size) {
      distances[index] = heap.float(hit + rayHitStruct.at.distance);
      if (obstacles) obstacles[index] = heap.handle(hit + rayHitStruct.at.obstacle);
    }
  }
}
