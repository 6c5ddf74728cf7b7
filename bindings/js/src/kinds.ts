import { floats, newArray, putArray } from "./arrays.js";
import { type Hunt, type Kind, type KindDef, huntStruct, kindDefStruct } from "./generated.js";
import { whole } from "./heap.js";
import { Part } from "./part.js";
import { put, putDefaults, putEach, putStrings, readStrings, write } from "./structs.js";
import type { Given, Numbers } from "./values.js";

/** Kinds of enemy, which count from 0 in the order that they were added or written. */
export class Kinds extends Part {
  get count(): number {
    return this.api.beset_kind_count(this.reading());
  }

  /** It hunts "player", and has one state, "default", that steers by "seek". */
  add(def: Given<KindDef> & { name: string }): Kind {
    const world = this.changing();
    const at = put<KindDef>(this.heap, kindDefStruct, def);
    return this.wordFrom(this.api.beset_kind_add(world, at, this.result, this.error));
  }

  find(name: string): Kind {
    const world = this.reading();
    const at = this.heap.putText(name, "name");
    return this.wordFrom(this.api.beset_kind_find(world, at, this.result, this.error));
  }

  get(kind: Kind): KindDef {
    return kindDefStruct.read(this.heap, this.fetch(this.reading(), kind));
  }

  /** Changes the fields that are given, and with them the enemies that are alive. */
  set(kind: Kind, changes: Given<KindDef>): void {
    const world = this.changing();
    const at = write<KindDef>(this.heap, kindDefStruct, this.fetch(world, kind), changes);
    this.check(this.api.beset_kind_set(world, kind, at, this.error));
  }

  /** The behaviours of its start state. */
  getSteering(kind: Kind): string[] {
    const world = this.reading();
    const list = this.fetchList({ size: 4 }, (at, room) =>
      this.api.beset_kind_get_steering(
        world,
        whole(kind, "kind"),
        at,
        room,
        this.result,
        this.error,
      ),
    );
    return readStrings(this.heap, ...list);
  }

  /** Each starts with its defaults. */
  setSteering(kind: Kind, behaviours: readonly string[]): void {
    const world = this.changing();
    const at = putStrings(this.heap, behaviours, "a behaviour");
    const { length } = behaviours;
    this.check(
      this.api.beset_kind_set_steering(world, whole(kind, "kind"), at, length, this.error),
    );
  }

  /** `path` is "state.behaviour.parameter", or for the start state, such as "flank.weight". */
  getParameter(kind: Kind, path: string): number {
    const world = this.reading();
    const at = this.heap.putText(path, "path");
    this.check(
      this.api.beset_kind_get_parameter(world, whole(kind, "kind"), at, this.result, this.error),
    );
    return this.heap.float(this.result);
  }

  setParameter(kind: Kind, path: string, value: number): void {
    const world = this.changing();
    const at = this.heap.putText(path, "path");
    this.check(
      this.api.beset_kind_set_parameter(world, whole(kind, "kind"), at, value, this.error),
    );
  }

  /** A range, a point or a list. None stands for a default that is not a fixed number. */
  getParameterList(kind: Kind, path: string): number[] {
    const world = this.reading();
    const text = this.heap.putText(path, "path");
    whole(kind, "kind");
    const list = this.fetchList(floats, (at, room) =>
      this.api.beset_kind_get_parameter_list(world, kind, text, at, room, this.result, this.error),
    );
    return [...newArray(this.heap, floats, ...list)];
  }

  setParameterList(kind: Kind, path: string, values: Numbers): void {
    const world = this.changing();
    const text = this.heap.putText(path, "path");
    const { length } = values;
    const at = putArray(this.heap, floats, values, length, "values");
    whole(kind, "kind");
    this.check(this.api.beset_kind_set_parameter_list(world, kind, text, at, length, this.error));
  }

  getHunts(kind: Kind): Hunt[] {
    const world = this.reading();
    return this.fetchStructs<Hunt>(huntStruct, (at, room) =>
      this.api.beset_kind_get_hunts(world, whole(kind, "kind"), at, room, this.result, this.error),
    );
  }

  /** Best first. One with no `within` draws it from any distance. */
  setHunts(kind: Kind, hunts: readonly (Given<Hunt> & { kind: string })[]): void {
    const world = this.changing();
    const full = hunts.map((hunt) => ({ within: Infinity, ...hunt }));
    const at = putEach<Hunt>(this.heap, huntStruct, full);
    this.check(
      this.api.beset_kind_set_hunts(world, whole(kind, "kind"), at, full.length, this.error),
    );
  }

  private fetch(world: number, kind: Kind): number {
    const at = putDefaults(this.heap, kindDefStruct);
    this.check(this.api.beset_kind_get(world, whole(kind, "kind"), at, this.error));
    return at;
  }
}
