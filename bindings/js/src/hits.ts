import { floats, handles, longs, vectors, withRoom, words } from "./arrays.js";
import type { Heap } from "./heap.js";
import type { Link } from "./part.js";
import { hitStruct, queryDefStruct } from "./structs.generated.js";
import { Status } from "./types.generated.js";

/**
 * What a query found, as columns that grow as needed. Only the first `count` entries count. Keep
 * one for each weapon, and pass it on as it is, as in `world.enemies.remove(hits)`.
 */
export class Hits {
  count = 0;
  /** 0 for the wall that stopped a sweep. */
  enemies: Float64Array = new Float64Array();
  /** The place of each one's shape in the batch. */
  queries: Uint32Array = new Uint32Array();
  /** How far a sweep went before it touched; otherwise, to the body's edge. */
  distances: Float32Array = new Float32Array();
  /** Three numbers for each: the enemy's, or where the sweep stopped. */
  positions: Float32Array = new Float32Array();
  kinds: Uint32Array = new Uint32Array();
  userValues: Float64Array = new Float64Array();

  /** @internal Gives the beset_query_def at `def` room for hits. */
  lend({ module: { heap }, hitRoom }: Link, def: number): void {
    heap.setWord(def + queryDefStruct.at.hits, heap.scratch.take(hitRoom * hitStruct.size));
    heap.setWord(def + queryDefStruct.at.capacity, hitRoom);
  }

  /** @internal False if the hits did not fit, so that the query must run again. */
  take(link: Link, def: number, status: number): boolean {
    const { heap, result } = link.module;
    if (status === Status.BufferTooSmall) {
      link.hitRoom = Math.ceil(1.25 * heap.word(result));
      return false;
    }
    link.module.check(status);
    this.fill(heap, heap.word(def + queryDefStruct.at.hits), heap.word(result));
    return true;
  }

  private fill(heap: Heap, first: number, count: number): void {
    const { at } = hitStruct;
    this.count = count;
    this.enemies = withRoom(handles, this.enemies, count);
    this.queries = withRoom(words, this.queries, count);
    this.distances = withRoom(floats, this.distances, count);
    this.positions = withRoom(vectors, this.positions, count);
    this.kinds = withRoom(words, this.kinds, count);
    this.userValues = withRoom(longs, this.userValues, count);
    for (let index = 0, hit = first; index < count; index++, hit += hitStruct.size) {
      this.enemies[index] = heap.handle(hit + at.enemy);
      this.queries[index] = heap.word(hit + at.query);
      this.distances[index] = heap.float(hit + at.distance);
      for (let axis = 0; axis < 3; axis++) {
        this.positions[3 * index + axis] = heap.float(hit + at.position + 4 * axis);
      }
      this.kinds[index] = heap.word(hit + at.kind);
      this.userValues[index] = heap.long(hit + at.userValue);
    }
  }
}
