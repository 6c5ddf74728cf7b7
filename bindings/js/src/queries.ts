import { handles, putArray, requireRoom, vectors, words } from "./arrays.js";
import {
  ALL_LAYERS,
  type BoxQuery,
  type CircleQuery,
  type ConeQuery,
  type Layers,
  type QueryDef,
  Status,
  type Sweep,
  type Target,
  boxQueryStruct,
  circleQueryStruct,
  coneQueryStruct,
  hitStruct,
  queryDefStruct,
  sweepStruct,
} from "./generated.js";
import { whole } from "./heap.js";
import type { Hits } from "./hits.js";
import { Part } from "./part.js";
import { type Shapes, type Struct, countShapes, put, putShapes } from "./structs.js";
import type { Given, Numbers } from "./values.js";

type Search = `beset_query_${"circles" | "boxes" | "cones" | "sweeps" | "in_reach"}`;
type Options = Given<QueryDef>;

const noOptions: Options = {};

/** Hits come in the order of the shapes, then nearest first. Each search returns how many. */
export class Queries extends Part {
  private room = 256;

  /** With a radius of Infinity and `most` set, it finds that many nearest enemies. */
  circles(circles: Shapes<CircleQuery>, hits: Hits, options = noOptions): number {
    return this.find<CircleQuery>("beset_query_circles", circleQueryStruct, circles, hits, options);
  }

  boxes(boxes: Shapes<BoxQuery>, hits: Hits, options = noOptions): number {
    return this.find<BoxQuery>("beset_query_boxes", boxQueryStruct, boxes, hits, options);
  }

  cones(cones: Shapes<ConeQuery>, hits: Hits, options = noOptions): number {
    return this.find<ConeQuery>("beset_query_cones", coneQueryStruct, cones, hits, options);
  }

  sweeps(sweeps: Shapes<Sweep>, hits: Hits, options = noOptions): number {
    return this.find<Sweep>("beset_query_sweeps", sweepStruct, sweeps, hits, options);
  }

  /** The enemies that hunt each target and have it within their reach. */
  inReach(targets: Target | Numbers, hits: Hits, options = noOptions): number {
    this.reading();
    const isOne = typeof targets === "number";
    const at = isOne
      ? this.heap.putHandle(targets, "target")
      : putArray(this.heap, handles, targets, targets.length, "targets");
    return this.search("beset_query_in_reach", at, isOne ? 1 : targets.length, hits, options);
  }

  /** Writes 1 for each line that nothing in those layers is in the way of, and 0 for the rest. */
  sight(
    lines: Shapes<Sweep>,
    clear: Uint32Array,
    wallLayers: Layers = ALL_LAYERS,
    enemyLayers: Layers = 0,
  ): void {
    const count = countShapes(lines);
    requireRoom(words, clear, count, "clear");
    const out = this.trace("beset_query_sight", lines, wallLayers, enemyLayers);
    words.copyOut(this.heap, out, clear, count);
  }

  /** Writes where each move ends once it has slid along all in its way, as a player's should. */
  moves(
    moves: Shapes<Sweep>,
    ends: Float32Array,
    wallLayers: Layers = ALL_LAYERS,
    enemyLayers: Layers = 0,
  ): void {
    const count = countShapes(moves);
    requireRoom(vectors, ends, count, "ends");
    const out = this.trace("beset_query_moves", moves, wallLayers, enemyLayers);
    vectors.copyOut(this.heap, out, ends, count);
  }

  private trace(
    name: "beset_query_sight" | "beset_query_moves",
    sweeps: Shapes<Sweep>,
    walls: Layers,
    enemies: Layers,
  ): number {
    const world = this.reading();
    const count = countShapes(sweeps);
    const at = putShapes<Sweep>(this.heap, sweepStruct, sweeps);
    const out = this.heap.scratch.take(count * vectors.size);
    whole(walls, "wallLayers");
    whole(enemies, "enemyLayers");
    this.check(this.api[name](world, at, 0, count, walls, enemies, out, this.error));
    return out;
  }

  private find<Shape>(
    name: Search,
    struct: Struct<Shape>,
    shapes: Shapes<Shape>,
    hits: Hits,
    options: Options,
  ): number {
    this.reading();
    return this.search(
      name,
      putShapes(this.heap, struct, shapes),
      countShapes(shapes),
      hits,
      options,
    );
  }

  private search(
    name: Search,
    shapes: number,
    count: number,
    hits: Hits,
    options: Options,
  ): number {
    const { heap, result } = this;
    const def = put<QueryDef>(heap, queryDefStruct, options);
    for (;;) {
      const found = heap.scratch.take(this.room * hitStruct.size);
      heap.setWord(def + queryDefStruct.at.hits, found);
      heap.setWord(def + queryDefStruct.at.capacity, this.room);
      const status = this.api[name](this.link.address, def, shapes, 0, count, result, this.error);
      if (status !== Status.BufferTooSmall) {
        hits.fill(heap, found, this.wordFrom(status));
        return hits.count;
      }
      this.room = Math.ceil(1.25 * heap.word(result));
    }
  }
}
