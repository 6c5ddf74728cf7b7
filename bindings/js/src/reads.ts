// The calls that move several arrays at once, with an entry for each enemy.
import {
  type Column,
  floats,
  handles,
  longs,
  putArray,
  putEnemies,
  requireLength,
  requireRoom,
  rotations,
  vectors,
  words,
} from "./arrays.js";
import {
  type Kind,
  Layout,
  type TransformsDef,
  arrayStruct,
  driveDefStruct,
  inputStruct,
  readDefStruct,
  transformsDefStruct,
} from "./generated.js";
import { whole } from "./heap.js";
import { Part } from "./part.js";
import { put, putDefaults, requireKeys } from "./structs.js";
import { type Enemies, type Given, type Numbers, countOf } from "./values.js";

/** The arrays to fill. Vectors take 3 numbers each, and orientations 4. */
export interface ReadArrays {
  enemies?: Float64Array;
  kinds?: Uint32Array;
  positions?: Float32Array;
  velocities?: Float32Array;
  facings?: Float32Array;
  radii?: Float32Array;
  /** Whom each hunts, or 0. */
  targets?: Float64Array;
  states?: Uint32Array;
  flags?: Uint32Array;
  groups?: Uint32Array;
  speedScales?: Float32Array;
  sizeScales?: Float32Array;
  orientations?: Float32Array;
  userValues?: Float64Array;
  /** These two are for bodies that the engine moves. */
  wantedVelocities?: Float32Array;
  goals?: Float32Array;
}

export interface Read extends ReadArrays {
  /** Of what moves or turns: 0 is the tick before, and 1 (default) the last. */
  fraction?: number;
  /** Without this, all are read, in slot order. */
  only?: Enemies;
}

export interface Transforms extends Given<TransformsDef> {
  kind: Kind;
  transforms: Float32Array;
  /** Numbers from one transform to the next, where other data lies between them. */
  stride?: number;
  enemies?: Float64Array;
}

/** Where the engine has put its bodies. */
export interface Drive {
  positions?: Numbers;
  velocities?: Numbers;
  orientations?: Numbers;
  /** 1 if it can go straight to its target, else 0. */
  sights?: Numbers;
  /** The way that it must go if it cannot; or zero. */
  routes?: Numbers;
  /** The place nearest its goal that it can get to. */
  goals?: Numbers;
}

function tableOf<Key extends string>(columns: Record<Key, Column<Numbers>>) {
  const keys = Object.keys(columns) as Key[];
  return { keys, entries: keys.map((key) => ({ key, column: columns[key] })) };
}

const readColumns = tableOf<keyof ReadArrays>({
  enemies: handles,
  kinds: words,
  positions: vectors,
  velocities: vectors,
  facings: vectors,
  radii: floats,
  targets: handles,
  states: words,
  flags: words,
  groups: words,
  speedScales: floats,
  sizeScales: floats,
  orientations: rotations,
  userValues: longs,
  wantedVelocities: vectors,
  goals: vectors,
});
const readKeys = [...readColumns.keys, "only"];

const driveColumns = tableOf<keyof Drive>({
  positions: vectors,
  velocities: vectors,
  orientations: rotations,
  sights: words,
  routes: vectors,
  goals: vectors,
});

const transformsKeys = ["transforms", "stride", "enemies"];

function floatsIn(layout: Layout = Layout.Columns4x4): number {
  return layout === Layout.Columns4x4 ? 16 : layout === Layout.Rows3x4 ? 12 : 8;
}

export abstract class Reads extends Part {
  /** Copies the enemies' state into the game's arrays, and returns how many there are. */
  read(request: Read): number {
    const world = this.reading();
    const { heap } = this;
    const { only } = request;
    const count = only === undefined ? this.api.beset_enemy_count(world) : countOf(only);
    const def = put(heap, readDefStruct, request, readKeys);
    heap.setWord(def + readDefStruct.at.capacity, count);
    heap.setWord(def + readDefStruct.at.only, only === undefined ? 0 : putEnemies(heap, only));
    for (let index = 0; index < readColumns.entries.length; index++) {
      const entry = readColumns.entries[index];
      const array = entry && request[entry.key];
      if (array) {
        requireRoom(entry.column, array, count, entry.key);
        this.lend(def + readDefStruct.at[entry.key], count * entry.column.size);
      }
    }
    this.check(this.api.beset_enemies_read(world, def, 0, this.error));
    for (let index = 0; index < readColumns.entries.length; index++) {
      const entry = readColumns.entries[index];
      const array = entry && request[entry.key];
      if (array)
        entry.column.copyOut(heap, this.lent(def + readDefStruct.at[entry.key]), array, count);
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
    this.lend(def + at.transforms, 4 * width * most);
    if (enemies) this.lend(def + at.enemies, handles.size * most);
    const count = this.wordFrom(
      this.api.beset_enemies_read_transforms(world, def, this.result, this.error),
    );
    requireLength(transforms, count === 0 ? 0 : (count - 1) * stride + width, "transforms");
    if (enemies) {
      requireRoom(handles, enemies, count, "enemies");
      handles.copyOut(heap, this.lent(def + at.enemies), enemies, count);
    }
    const from = heap.floats;
    for (let index = 0, next = this.lent(def + at.transforms) >> 2; index < count; index++) {
      for (let part = 0; part < width; part++)
        transforms[index * stride + part] = from[next++] ?? 0;
    }
    return count;
  }

  /** For kinds that are `driven`. After the step, `read` gives wanted velocities and goals. */
  drive(enemies: Enemies, given: Drive): void {
    const world = this.changing();
    const { heap } = this;
    const count = countOf(enemies);
    requireKeys(given, driveColumns.keys);
    const def = putDefaults(heap, driveDefStruct);
    heap.setWord(def + driveDefStruct.at.count, count);
    heap.setWord(def + driveDefStruct.at.enemies, putEnemies(heap, enemies));
    for (let index = 0; index < driveColumns.entries.length; index++) {
      const entry = driveColumns.entries[index];
      if (entry) {
        const data = putArray(heap, entry.column, given[entry.key] ?? null, count, entry.key);
        heap.setWord(def + driveDefStruct.at[entry.key] + inputStruct.at.data, data);
      }
    }
    this.check(this.api.beset_enemies_drive(world, def, this.error));
  }

  private lend(array: number, bytes: number): void {
    this.heap.setWord(array + arrayStruct.at.data, this.heap.scratch.take(bytes));
  }

  private lent(array: number): number {
    return this.heap.word(array + arrayStruct.at.data);
  }
}
