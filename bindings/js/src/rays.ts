import { floats, handles, putArray, requireRoom } from "./arrays.js";
import { type Ray, rayHitStruct, rayStruct, raysStruct } from "./generated.js";
import { Part } from "./part.js";
import { type Shapes, countShapes, putShapes } from "./structs.js";
import type { Numbers } from "./values.js";

export class Rays extends Part {
  /** Writes how far each runs before a wall or a solid obstacle, or Infinity; and what it hit. */
  cast(rays: Shapes<Ray>, distances: Float32Array, obstacles: Float64Array | null = null): void {
    const world = this.reading();
    const { heap } = this;
    const count = countShapes(rays);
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

  /**
   * Fills `into` with every ray that "ray_cone" will cast in the coming tick, for the game's own
   * physics to answer, and returns how many there are. Entries that `into` has are used again.
   */
  list(into: Ray[]): number {
    const { heap, result } = this;
    this.check(this.api.beset_world_rays(this.changing(), result, this.error));
    const first = heap.word(result + raysStruct.at.first);
    const count = heap.word(result + raysStruct.at.count);
    const stride = heap.word(result + raysStruct.at.stride);
    for (let index = 0; index < count; index++) {
      into[index] = rayStruct.read(heap, first + index * stride, into[index]);
    }
    return count;
  }

  /** Hands back how far each of those ran, with Infinity for a clear one. */
  answer(distances: Numbers, count = distances.length): void {
    const world = this.changing();
    const at = putArray(this.heap, floats, distances, count, "distances");
    this.check(this.api.beset_world_answer_rays(world, at, 0, count, this.error));
  }
}
