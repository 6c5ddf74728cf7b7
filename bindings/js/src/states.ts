import {
  type Kind,
  type State,
  type StateDef,
  type TransitionDef,
  stateDefStruct,
  transitionDefStruct,
} from "./generated.js";
import { whole } from "./heap.js";
import { Part } from "./part.js";
import { put, putDefaults, putEach, putStrings, readStrings, write } from "./structs.js";
import type { Given } from "./values.js";

function requireState(kind: Kind, state: State): void {
  whole(kind, "kind");
  whole(state, "state");
}

/** The states of each kind, which count from 0. */
export class States extends Part {
  count(kind: Kind): number {
    return this.api.beset_state_count(this.reading(), whole(kind, "kind"));
  }

  /** It steers by "seek", and leads nowhere. */
  add(kind: Kind, def: Given<StateDef> & { name: string }): State {
    const world = this.changing();
    const at = put<StateDef>(this.heap, stateDefStruct, def);
    whole(kind, "kind");
    return this.wordFrom(this.api.beset_state_add(world, kind, at, this.result, this.error));
  }

  find(kind: Kind, name: string): State {
    const world = this.reading();
    const at = this.heap.putText(name, "name");
    whole(kind, "kind");
    return this.wordFrom(this.api.beset_state_find(world, kind, at, this.result, this.error));
  }

  get(kind: Kind, state: State): StateDef {
    return stateDefStruct.read(this.heap, this.fetch(this.reading(), kind, state));
  }

  set(kind: Kind, state: State, changes: Given<StateDef>): void {
    const world = this.changing();
    const at = write<StateDef>(this.heap, stateDefStruct, this.fetch(world, kind, state), changes);
    this.check(this.api.beset_state_set(world, kind, state, at, this.error));
  }

  getSteering(kind: Kind, state: State): string[] {
    const world = this.reading();
    requireState(kind, state);
    const list = this.fetchList({ size: 4 }, (at, room) =>
      this.api.beset_state_get_steering(world, kind, state, at, room, this.result, this.error),
    );
    return readStrings(this.heap, ...list);
  }

  setSteering(kind: Kind, state: State, behaviours: readonly string[]): void {
    const world = this.changing();
    requireState(kind, state);
    const at = putStrings(this.heap, behaviours, "a behaviour");
    const { length } = behaviours;
    this.check(this.api.beset_state_set_steering(world, kind, state, at, length, this.error));
  }

  getTransitions(kind: Kind, state: State): TransitionDef[] {
    const world = this.reading();
    requireState(kind, state);
    return this.fetchStructs<TransitionDef>(transitionDefStruct, (at, room) =>
      this.api.beset_state_get_transitions(world, kind, state, at, room, this.result, this.error),
    );
  }

  /** Each tick, an enemy takes the first whose conditions all hold. */
  setTransitions(kind: Kind, state: State, transitions: readonly Given<TransitionDef>[]): void {
    const world = this.changing();
    requireState(kind, state);
    const at = putEach<TransitionDef>(this.heap, transitionDefStruct, transitions);
    const { length } = transitions;
    this.check(this.api.beset_state_set_transitions(world, kind, state, at, length, this.error));
  }

  private fetch(world: number, kind: Kind, state: State): number {
    requireState(kind, state);
    const at = putDefaults(this.heap, stateDefStruct);
    this.check(this.api.beset_state_get(world, kind, state, at, this.error));
    return at;
  }
}
