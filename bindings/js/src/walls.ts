// Walls and ground, which share their shapes.
import { countVectors, floats, newArray, putArray, requireRoom, vectors } from "./arrays.js";
import {
  type Ground,
  type GroundDef,
  type Wall,
  type WallDef,
  groundDefStruct,
  wallDefStruct,
} from "./generated.js";
import { type Heap, whole } from "./heap.js";
import { Part } from "./part.js";
import { put, putDefaults, readEach, write } from "./structs.js";
import type { Given, Numbers, Point, Vec3 } from "./values.js";

export interface Area extends WallDef {
  points: Vec3[];
  /** Row after row from the low corner; not 0 is solid. */
  tiles: Uint8Array;
  columns: number;
  rows: number;
}

export interface GivenArea extends Given<WallDef> {
  /** What they mean depends on the `Shape`. */
  readonly points?: readonly Point[];
  readonly tiles?: Numbers;
  readonly columns?: number;
  readonly rows?: number;
}

const areaKeys = ["points", "tiles", "columns", "rows"];
const vec3Struct = { size: vectors.size, read: (heap: Heap, at: number) => heap.vec3(at) };

function writeArea(heap: Heap, def: number, area: GivenArea): number {
  const { at } = wallDefStruct;
  const { points, tiles } = area;
  write<WallDef>(heap, wallDefStruct, def, area, areaKeys);
  if (points) {
    const first = heap.scratch.take(points.length * vectors.size);
    points.forEach((point, index) => {
      heap.setVec3(first + index * vectors.size, point, "each of points");
    });
    heap.setWord(def + at.points, first);
    heap.setWord(def + at.pointCount, points.length);
  }
  const columns = whole(area.columns ?? heap.word(def + at.columns), "columns");
  const rows = whole(area.rows ?? heap.word(def + at.rows), "rows");
  const length = tiles?.length ?? heap.word(def + at.columns) * heap.word(def + at.rows);
  if (length !== columns * rows) {
    throw new RangeError(`tiles must hold columns times rows, and holds ${String(length)}`);
  }
  // A tile's number in an atlas may be a multiple of 256.
  const solid = tiles && Uint8Array.from(tiles, (tile) => Number(tile !== 0));
  if (solid) heap.setWord(def + at.tiles, length > 0 ? heap.putBytes(solid) : 0);
  heap.setWord(def + at.columns, columns);
  heap.setWord(def + at.rows, rows);
  return def;
}

function readArea(heap: Heap, def: number): Area {
  const { at } = wallDefStruct;
  const [columns, rows] = [heap.word(def + at.columns), heap.word(def + at.rows)];
  const tiles = heap.word(def + at.tiles);
  return {
    ...wallDefStruct.read(heap, def),
    points: readEach(heap, vec3Struct, heap.word(def + at.points), heap.word(def + at.pointCount)),
    tiles: heap.bytes.slice(tiles, tiles + columns * rows),
    columns,
    rows,
  };
}

/** In 2D, routes lead round them. */
export class Walls extends Part {
  add(area: GivenArea): Wall {
    const world = this.changing();
    const at = writeArea(this.heap, putDefaults(this.heap, wallDefStruct), area);
    return this.handleFrom(this.api.beset_wall_add(world, at, this.result, this.error));
  }

  remove(wall: Wall): void {
    this.check(this.api.beset_wall_remove(this.changing(), this.put(wall), this.error));
  }

  get(wall: Wall): Area {
    return readArea(this.heap, this.fetch(this.reading(), wall));
  }

  /** Changes the fields that are given. */
  set(wall: Wall, changes: GivenArea): void {
    const world = this.changing();
    const at = writeArea(this.heap, this.fetch(world, wall), changes);
    this.check(this.api.beset_wall_set(world, this.put(wall), at, this.error));
  }

  move(wall: Wall, offset: Point): void {
    const world = this.changing();
    const at = this.heap.putVec3(offset, "offset");
    this.check(this.api.beset_wall_move(world, this.put(wall), at, this.error));
  }

  list(): Wall[] {
    const world = this.reading();
    return this.fetchHandles((at, room) =>
      this.api.beset_walls_list(world, at, room, this.result, this.error),
    );
  }

  /** From each point to the nearest solid thing: at most `range`, and negative inside one. */
  distances(points: Numbers, range: number, into?: Float32Array): Float32Array {
    const world = this.reading();
    const count = countVectors(points, "points");
    if (into) requireRoom(floats, into, count, "the array for distances");
    const at = putArray(this.heap, vectors, points, count, "points");
    const out = this.heap.scratch.take(count * floats.size);
    this.check(this.api.beset_wall_distances(world, at, 0, count, range, out, this.error));
    if (!into) return newArray(this.heap, floats, out, count);
    floats.copyOut(this.heap, out, into, count);
    return into;
  }

  private put(wall: Wall): number {
    return this.heap.putHandle(wall, "wall");
  }

  private fetch(world: number, wall: Wall): number {
    const at = putDefaults(this.heap, wallDefStruct);
    this.check(this.api.beset_wall_get(world, this.put(wall), at, this.error));
    return at;
  }
}

/** Ground that is slow, or that routes avoid. */
export class Grounds extends Part {
  add(area: GivenArea, def: Given<GroundDef>): Ground {
    const world = this.changing();
    const shape = writeArea(this.heap, putDefaults(this.heap, wallDefStruct), area);
    const at = put<GroundDef>(this.heap, groundDefStruct, def);
    return this.handleFrom(this.api.beset_ground_add(world, shape, at, this.result, this.error));
  }

  remove(ground: Ground): void {
    this.check(this.api.beset_ground_remove(this.changing(), this.put(ground), this.error));
  }

  get(ground: Ground): GroundDef & { area: Area } {
    const [shape, at] = this.fetch(this.reading(), ground);
    return { ...groundDefStruct.read(this.heap, at), area: readArea(this.heap, shape) };
  }

  set(ground: Ground, area: GivenArea, changes: Given<GroundDef> = {}): void {
    const world = this.changing();
    const [shape, at] = this.fetch(world, ground);
    writeArea(this.heap, shape, area);
    write<GroundDef>(this.heap, groundDefStruct, at, changes);
    this.check(this.api.beset_ground_set(world, this.put(ground), shape, at, this.error));
  }

  list(): Ground[] {
    const world = this.reading();
    return this.fetchHandles((at, room) =>
      this.api.beset_grounds_list(world, at, room, this.result, this.error),
    );
  }

  private put(ground: Ground): number {
    return this.heap.putHandle(ground, "ground");
  }

  private fetch(world: number, ground: Ground): [number, number] {
    const shape = putDefaults(this.heap, wallDefStruct);
    const at = putDefaults(this.heap, groundDefStruct);
    this.check(this.api.beset_ground_get(world, this.put(ground), shape, at, this.error));
    return [shape, at];
  }
}
