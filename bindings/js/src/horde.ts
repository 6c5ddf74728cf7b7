// The calls on enemies that have a shape of their own in JavaScript.
import { countOf, handles, putArray, putHandles, requireLength, requireRoom } from "./arrays.js";
import { HordeCalls } from "./calls.generated.js";
import { whole } from "./heap.js";
import { driveDefStruct, readDefStruct, transformsDefStruct } from "./structs.generated.js";
import { put } from "./structs.js";
import type { DriveDef, Enemy, Kind, ReadDef, TransformsDef } from "./types.generated.js";
import { Layout } from "./types.generated.js";
import type { Enemies, Point } from "./values.js";

/** The arrays to fill. Vectors take 3 numbers each, and orientations 4. */
export interface Read extends Partial<ReadDef> {
  /** Without this, all are read, in slot order. */
  only?: Enemies;
}

export interface Transforms extends Partial<TransformsDef> {
  kind: Kind;
  transforms: Float32Array;
  /** Numbers from one transform to the next, where other data lies between them. */
  stride?: number;
}

/** Where the engine has put its bodies. */
export type Drive = Partial<DriveDef>;

const [readKeys, transformsKeys] = [["only"], ["stride"]];

function floatsIn(layout: Layout = Layout.Columns4x4): number {
  return layout === Layout.Columns4x4 ? 16 : layout === Layout.Rows3x4 ? 12 : 8;
}

/** A world's enemies. A call that takes several changes all of them or none. */
export class Horde extends HordeCalls {
  spawnOne(kind: Kind, position: Point): Enemy {
    const world = this.changing();
    const at = this.heap.putVec3(position, "position");
    whole(kind, "kind");
    this.check(this.api.beset_enemies_spawn(world, kind, at, 0, 1, this.result, this.error));
    return this.heap.handle(this.result);
  }

  /** Copies the enemies' state into the game's arrays, and returns how many there are. */
  read(request: Read): number {
    const world = this.reading();
    const { heap } = this;
    const { at, columns } = readDefStruct;
    const { only } = request;
    const count = only === undefined ? this.api.beset_enemy_count(world) : countOf(only);
    const def = put<ReadDef>(heap, readDefStruct, request, readKeys);
    heap.setWord(def + at.capacity, count);
    heap.setWord(def + at.only, only === undefined ? 0 : putHandles(heap, only, "only"));
    for (let index = 0; index < columns.length; index++) {
      const entry = columns[index];
      const array = entry && request[entry.key];
      if (array) {
        requireRoom(entry.column, array, count, entry.key);
        heap.setWord(def + entry.at, heap.scratch.take(count * entry.column.size));
      }
    }
    this.check(this.api.beset_enemies_read(world, def, 0, this.error));
    for (let index = 0; index < columns.length; index++) {
      const entry = columns[index];
      const array = entry && request[entry.key];
      if (array) entry.column.copyOut(heap, heap.word(def + entry.at), array, count);
    }
    return count;
  }

  /** Writes one kind's instance transforms, in slot order, and returns how many there are. */
  readTransforms(request: Transforms): number {
    const world = this.reading();
    const { heap } = this;
    const { at } = transformsDefStruct;
    const { transforms, enemies } = request;
    const width = floatsIn(request.layout);
    const stride = whole(request.stride ?? width, "stride");
    if (stride < width) throw new RangeError(`stride must be at least ${String(width)}`);
    const def = put<TransformsDef>(heap, transformsDefStruct, request, transformsKeys);
    const most = this.api.beset_enemy_count(world);
    heap.setWord(def + at.capacity, most);
    heap.setWord(def + at.transforms, heap.scratch.take(4 * width * most));
    if (enemies) heap.setWord(def + at.enemies, heap.scratch.take(handles.size * most));
    this.check(this.api.beset_enemies_read_transforms(world, def, this.result, this.error));
    const count = heap.word(this.result);
    requireLength(transforms, count === 0 ? 0 : (count - 1) * stride + width, "transforms");
    if (enemies) {
      requireRoom(handles, enemies, count, "enemies");
      handles.copyOut(heap, heap.word(def + at.enemies), enemies, count);
    }
    const from = heap.floats;
    for (let index = 0, next = heap.word(def + at.transforms) >> 2; index < count; index++) {
      for (let part = 0; part < width; part++)
        transforms[index * stride + part] = from[next++] ?? 0;
    }
    return count;
  }

  /** For kinds that are `driven`. After the step, `read` gives wanted velocities and goals. */
  drive(enemies: Enemies, given: Drive): void {
    const world = this.changing();
    const { heap } = this;
    const { at, columns } = driveDefStruct;
    const count = countOf(enemies);
    const def = put<DriveDef>(heap, driveDefStruct, given);
    heap.setWord(def + at.count, count);
    heap.setWord(def + at.enemies, putHandles(heap, enemies, "enemies"));
    for (let index = 0; index < columns.length; index++) {
      const entry = columns[index];
      const from = entry && given[entry.key];
      if (from) heap.setWord(def + entry.at, putArray(heap, entry.column, from, count, entry.key));
    }
    this.check(this.api.beset_enemies_drive(world, def, this.error));
  }
}
