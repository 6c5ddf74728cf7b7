import { requireRoom, vectors } from "./arrays.js";
import { type PlacesDef, type WaveDef, placesDefStruct, waveDefStruct } from "./generated.js";
import { whole } from "./heap.js";
import { Part } from "./part.js";
import { put, putEach } from "./structs.js";
import type { Given } from "./values.js";

export class Spawning extends Part {
  /** Finds up to `most` free, reachable places out of view, and returns how many it found. */
  findPlaces(
    def: Given<PlacesDef>,
    into: Float32Array,
    most = Math.floor(into.length / 3),
  ): number {
    const world = this.changing();
    requireRoom(vectors, into, whole(most, "most"), "the array for places");
    const at = put<PlacesDef>(this.heap, placesDefStruct, def);
    const places = this.heap.scratch.take(most * vectors.size);
    const count = this.wordFrom(
      this.api.beset_places_find(world, at, places, most, this.result, this.error),
    );
    vectors.copyOut(this.heap, places, into, count);
    return count;
  }

  getWaves(): WaveDef[] {
    const world = this.reading();
    return this.fetchStructs<WaveDef>(waveDefStruct, (at, room) =>
      this.api.beset_waves_get(world, at, room, this.result, this.error),
    );
  }

  /** Replaces them all. Times that are already past are not made up. */
  setWaves(waves: readonly Given<WaveDef>[]): void {
    const world = this.changing();
    const at = putEach<WaveDef>(this.heap, waveDefStruct, waves);
    this.check(this.api.beset_waves_set(world, at, waves.length, this.error));
  }
}
