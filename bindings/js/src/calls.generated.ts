// Generated from beset.h by ./dev generate. Do not edit.
import * as arrays from "./arrays.js";
import * as structs from "./structs.js";
import { type Enemies, type Given, type Numbers, type Point, type Vec3 } from "./values.js";
import { type Enemy, type Target, type Wall, type Ground, type Obstacle, type Mesh, type Surface, type Link, type Checkpoint, type Wave, type Kind, type State, type Path, type TagMask, type Layers, type Simd, type KindDef, type Hunt, type StateDef, type TransitionDef, type HuntDef, type AttackDef, type SensesDef, type NoiseDef, type PathInfo, type TargetDef, type PlacesDef, type WaveDef, type DirectorDef, type DirectorInfo, type DirectorReading, type Area, type TileChange, type GroundDef, type LinkDef, type SurfaceDef, type MeshDef, type ObstacleDef, type Ray, type CircleQuery, type BoxQuery, type ConeQuery, type Sweep, type QueryDef, type DebugShape, type Explanation, type BehaviourInfo, type ParameterInfo } from "./types.generated.js";
import { whole } from "./heap.js";
import { kindDefStruct, huntStruct, stateDefStruct, transitionDefStruct, huntDefStruct, attackDefStruct, sensesDefStruct, noiseDefStruct, pathInfoStruct, targetDefStruct, placesDefStruct, waveDefStruct, directorDefStruct, directorInfoStruct, directorReadingStruct, wallDefStruct, tileChangeStruct, groundDefStruct, linkDefStruct, surfaceDefStruct, meshDefStruct, obstacleDefStruct, rayStruct, raysStruct, circleQueryStruct, boxQueryStruct, coneQueryStruct, sweepStruct, queryDefStruct, debugShapeStruct, debugShapesStruct, explanationStruct, behaviourInfoStruct, parameterInfoStruct } from "./structs.generated.js";
import { type Hits } from "./hits.js";
import { List } from "./list.js";
import { Caller, Part } from "./part.js";

export abstract class BesetCalls extends Caller {
  /** The library's version, as "major.minor.patch". */
  get version(): string {
    this.heap.scratch.reset();
    const { heap } = this;
    return heap.textAt(this.api.beset_version());
  }

  /** 1 if this build can run `simd` on this machine, else 0. */
  isSimdSupported(simd: Simd): boolean {
    this.heap.scratch.reset();
    const { heap } = this;
    return this.api.beset_simd_supported(whole(simd, "simd")) !== 0;
  }

  protected get behaviourCount(): number {
    this.heap.scratch.reset();
    const { heap } = this;
    return this.api.beset_behaviour_count();
  }

  /** This binding gives a copy, which lasts. */
  protected getBehaviour(behaviour: number): BehaviourInfo {
    this.heap.scratch.reset();
    const { heap } = this;
    const infoAt = structs.putDefaults(heap, behaviourInfoStruct, 1);
    this.check(this.api.beset_behaviour_get(whole(behaviour, "behaviour"), infoAt, this.error));
    return behaviourInfoStruct.read(heap, infoAt);
  }

  /** This binding gives a copy, which lasts. */
  protected getParameter(behaviour: number, parameter: number): ParameterInfo {
    this.heap.scratch.reset();
    const { heap } = this;
    const infoAt = structs.putDefaults(heap, parameterInfoStruct, 1);
    this.check(this.api.beset_parameter_get(whole(behaviour, "behaviour"), whole(parameter, "parameter"), infoAt, this.error));
    return parameterInfoStruct.read(heap, infoAt);
  }
}

export class Kinds extends Part {
  get count(): number {
    const world = this.reading();
    const { heap } = this;
    return this.api.beset_kind_count(world);
  }

  /** Adds a kind that hunts "player", with one state, "default", that steers by "seek". */
  add(def: Given<KindDef> & Pick<KindDef, "name">): Kind {
    const world = this.changing();
    const { heap } = this;
    const defAt = structs.put<KindDef>(heap, kindDefStruct, def);
    this.check(this.api.beset_kind_add(world, defAt, this.result, this.error));
    return heap.word(this.result);
  }

  find(name: string): Kind {
    const world = this.reading();
    const { heap } = this;
    const nameAt = heap.putText(name, "name");
    this.check(this.api.beset_kind_find(world, nameAt, this.result, this.error));
    return heap.word(this.result);
  }

  /**
   * `def->name` points into the world until a kind is next added or set. This binding gives a
   * copy, which lasts.
   */
  get(kind: Kind): KindDef {
    const world = this.reading();
    const { heap } = this;
    const defAt = structs.putDefaults(heap, kindDefStruct, 1);
    this.check(this.api.beset_kind_get(world, whole(kind, "kind"), defAt, this.error));
    return kindDefStruct.read(heap, defAt);
  }

  /**
   * Changes the kind, and with it the enemies that are alive. They keep their own scales. A
   * field that is left out stays as it is.
   */
  set(kind: Kind, def: Given<KindDef>): void {
    const world = this.changing();
    const { heap } = this;
    const defAt = structs.putDefaults(heap, kindDefStruct, 1);
    this.check(this.api.beset_kind_get(world, whole(kind, "kind"), defAt, this.error));
    structs.write<KindDef>(heap, kindDefStruct, defAt, def);
    this.check(this.api.beset_kind_set(world, whole(kind, "kind"), defAt, this.error));
  }

  /**
   * Replaces the behaviours of the kind's start state with the `count` named ones, each with
   * its defaults.
   */
  setSteering(kind: Kind, behaviours: readonly string[]): void {
    const world = this.changing();
    const { heap } = this;
    const count = behaviours.length;
    const behavioursAt = structs.putEach(heap, behaviours, 4, (entry, value) => heap.setString(entry, value, "each of behaviours"));
    this.check(this.api.beset_kind_set_steering(world, whole(kind, "kind"), behavioursAt, count, this.error));
  }

  /**
   * Writes the names of those behaviours. Like every function that fills a list, it writes the
   * full length to `count`, and with a NULL list does only that. This binding gives a copy,
   * which lasts.
   */
  getSteering(kind: Kind): string[] {
    const world = this.reading();
    const { heap } = this;
    this.check(this.api.beset_kind_get_steering(world, whole(kind, "kind"), 0, 0, this.result, this.error));
    const count = heap.word(this.result);
    const listAt = heap.scratch.take(count * 4);
    this.check(this.api.beset_kind_get_steering(world, whole(kind, "kind"), listAt, count, this.result, this.error));
    return structs.readEach(listAt, count, 4, (entry) => heap.string(entry));
  }

  /**
   * `path` is "state.behaviour.parameter", or for the start state "behaviour.parameter", such
   * as "flank.weight". A position from 0 may stand for the state or the behaviour: "1.weight".
   * A flag is 0 or 1, and a choice is the position of its word. Getting a range gives its
   * middle. Getting a point, a list or a default that is not a fixed number is refused.
   */
  setParameter(kind: Kind, path: string, value: number): void {
    const world = this.changing();
    const { heap } = this;
    const pathAt = heap.putText(path, "path");
    this.check(this.api.beset_kind_set_parameter(world, whole(kind, "kind"), pathAt, value, this.error));
  }

  getParameter(kind: Kind, path: string): number {
    const world = this.reading();
    const { heap } = this;
    const pathAt = heap.putText(path, "path");
    this.check(this.api.beset_kind_get_parameter(world, whole(kind, "kind"), pathAt, this.result, this.error));
    return heap.float(this.result);
  }

  /**
   * As beset_kind_set_parameter and its getter, for any type of parameter. Two numbers make a
   * range, a point is three in the API's axes, and a list is its entries. None stands for the
   * default, where that is not a fixed number.
   */
  setParameterList(kind: Kind, path: string, values: Numbers): void {
    const world = this.changing();
    const { heap } = this;
    const pathAt = heap.putText(path, "path");
    const count = values.length;
    const valuesAt = arrays.putArray(heap, arrays.floats, values, count, "values");
    this.check(this.api.beset_kind_set_parameter_list(world, whole(kind, "kind"), pathAt, valuesAt, count, this.error));
  }

  getParameterList(kind: Kind, path: string): number[] {
    const world = this.reading();
    const { heap } = this;
    const pathAt = heap.putText(path, "path");
    this.check(this.api.beset_kind_get_parameter_list(world, whole(kind, "kind"), pathAt, 0, 0, this.result, this.error));
    const count = heap.word(this.result);
    const listAt = heap.scratch.take(count * 4);
    this.check(this.api.beset_kind_get_parameter_list(world, whole(kind, "kind"), pathAt, listAt, count, this.result, this.error));
    return structs.readEach(listAt, count, 4, (entry) => heap.float(entry));
  }

  /** Replaces what the kind hunts, best first. To hunt enemies too, use beset_state_set_hunts. */
  setHunts(kind: Kind, hunts: structs.OneOrMany<Given<Hunt> & Pick<Hunt, "kind">>): void {
    const world = this.changing();
    const { heap } = this;
    const count = structs.countShapes<Hunt>(hunts);
    const huntsAt = structs.putShapes<Hunt>(heap, huntStruct, hunts);
    this.check(this.api.beset_kind_set_hunts(world, whole(kind, "kind"), huntsAt, count, this.error));
  }

  /**
   * Gives the entries that name a kind of target. The names point into the world until a kind,
   * hunt, tag or target is next added or set. This binding gives a copy, which lasts.
   */
  getHunts(kind: Kind): Hunt[] {
    const world = this.reading();
    const { heap } = this;
    this.check(this.api.beset_kind_get_hunts(world, whole(kind, "kind"), 0, 0, this.result, this.error));
    const count = heap.word(this.result);
    const listAt = structs.putDefaults(heap, huntStruct, count);
    this.check(this.api.beset_kind_get_hunts(world, whole(kind, "kind"), listAt, count, this.result, this.error));
    return structs.readEach(listAt, count, 12, (entry) => huntStruct.read(heap, entry));
  }
}

export abstract class HordeCalls extends Part {
  get count(): number {
    const world = this.reading();
    const { heap } = this;
    return this.api.beset_enemy_count(world);
  }

  /**
   * Spawns an enemy at rest at each position, all or none. One placed in a wall comes out on
   * the next tick.
   */
  spawn(kind: Kind, positions: Numbers, enemies: Float64Array | null = null, count = arrays.countThrees(positions, "positions must hold x, y and z for each vector")): void {
    const world = this.changing();
    const { heap } = this;
    whole(count, "count");
    const positionsAt = arrays.putArray(heap, arrays.vectors, positions, count, "positions");
    const enemiesAt = heap.scratch.take(count * 8);
    if (enemies) arrays.requireRoom(arrays.handles, enemies, count, "enemies");
    this.check(this.api.beset_enemies_spawn(world, whole(kind, "kind"), positionsAt, 0, count, enemiesAt, this.error));
    if (enemies) arrays.handles.copyOut(heap, enemiesAt, enemies, count);
  }

  /** Removes `count` enemies, all or none. A handle that is listed twice is refused. */
  remove(enemies: Enemies): void {
    const world = this.changing();
    const { heap } = this;
    const count = arrays.countOf(enemies);
    const enemiesAt = arrays.putHandles(heap, enemies, "enemies");
    this.check(this.api.beset_enemies_remove(world, enemiesAt, count, this.error));
  }

  /** 1 if the handle names a living enemy, else 0. */
  isAlive(enemy: Enemy): boolean {
    const world = this.reading();
    const { heap } = this;
    const enemyAt = heap.putHandle(enemy, "enemy");
    return this.api.beset_enemy_alive(world, enemyAt) !== 0;
  }

  /** Puts each at its entry of `positions`, with its velocity, state and handle as they were. */
  teleport(enemies: Enemies, positions: Numbers): void {
    const world = this.changing();
    const { heap } = this;
    const count = arrays.countOf(enemies);
    const enemiesAt = arrays.putHandles(heap, enemies, "enemies");
    const positionsAt = arrays.putArray(heap, arrays.vectors, positions, count, "positions");
    this.check(this.api.beset_enemies_teleport(world, enemiesAt, count, positionsAt, 0, this.error));
  }

  /** A user value is the game's, and comes back in reads and hits. It is 0 at spawn. */
  setUserValues(enemies: Enemies, values: Numbers): void {
    const world = this.changing();
    const { heap } = this;
    const count = arrays.countOf(enemies);
    const enemiesAt = arrays.putHandles(heap, enemies, "enemies");
    const valuesAt = arrays.putArray(heap, arrays.longs, values, count, "values");
    this.check(this.api.beset_enemies_set_user_values(world, enemiesAt, count, valuesAt, 0, this.error));
  }

  /**
   * A group is any number. Its enemies share rings, posts and the cap on spreading. Group 0,
   * which they spawn in, stands for a separate group for each kind.
   */
  setGroup(enemies: Enemies, group: number): void {
    const world = this.changing();
    const { heap } = this;
    const count = arrays.countOf(enemies);
    const enemiesAt = arrays.putHandles(heap, enemies, "enemies");
    this.check(this.api.beset_enemies_set_group(world, enemiesAt, count, whole(group, "group"), this.error));
  }

  /**
   * Gives each this box for its patrol zone, instead of a share of its kind's field. NULL for
   * both corners undoes that.
   */
  setZone(enemies: Enemies, zoneMin: Point | null, zoneMax: Point | null): void {
    const world = this.changing();
    const { heap } = this;
    const count = arrays.countOf(enemies);
    const enemiesAt = arrays.putHandles(heap, enemies, "enemies");
    const zoneMinAt = heap.putVec3(zoneMin, "zoneMin");
    const zoneMaxAt = heap.putVec3(zoneMax, "zoneMax");
    this.check(this.api.beset_enemies_set_zone(world, enemiesAt, count, zoneMinAt, zoneMaxAt, this.error));
  }

  /** Replaces the multiplier that each drew at spawn. */
  setSpeedScale(enemies: Enemies, scale: number): void {
    const world = this.changing();
    const { heap } = this;
    const count = arrays.countOf(enemies);
    const enemiesAt = arrays.putHandles(heap, enemies, "enemies");
    this.check(this.api.beset_enemies_set_speed_scale(world, enemiesAt, count, scale, this.error));
  }

  setSizeScale(enemies: Enemies, scale: number): void {
    const world = this.changing();
    const { heap } = this;
    const count = arrays.countOf(enemies);
    const enemiesAt = arrays.putHandles(heap, enemies, "enemies");
    this.check(this.api.beset_enemies_set_size_scale(world, enemiesAt, count, scale, this.error));
  }

  /**
   * Turns each at once to its own entry of `orientations`. Without this, an enemy starts
   * upright and facing the way that it first wants to go.
   */
  setOrientations(enemies: Enemies, orientations: Numbers): void {
    const world = this.changing();
    const { heap } = this;
    const count = arrays.countOf(enemies);
    const enemiesAt = arrays.putHandles(heap, enemies, "enemies");
    const orientationsAt = arrays.putArray(heap, arrays.rotations, orientations, count, "orientations");
    this.check(this.api.beset_enemies_set_orientations(world, enemiesAt, count, orientationsAt, 0, this.error));
  }

  /**
   * They hunt `target`, whatever its kind, distance or cap, until it is removed or switched
   * off. They count against its cap, and come first. None lets them choose again.
   */
  setTarget(enemies: Enemies, target: Target): void {
    const world = this.changing();
    const { heap } = this;
    const count = arrays.countOf(enemies);
    const enemiesAt = arrays.putHandles(heap, enemies, "enemies");
    const targetAt = heap.putHandle(target, "target");
    this.check(this.api.beset_enemies_set_target(world, enemiesAt, count, targetAt, this.error));
  }

  /**
   * Makes them that kind, in its start state. They keep their handles, places, scales, groups,
   * tags, user values and effects, and choose their targets afresh unless the game has set
   * them.
   */
  changeKind(enemies: Enemies, kind: Kind): void {
    const world = this.changing();
    const { heap } = this;
    const count = arrays.countOf(enemies);
    const enemiesAt = arrays.putHandles(heap, enemies, "enemies");
    this.check(this.api.beset_enemies_change_kind(world, enemiesAt, count, whole(kind, "kind"), this.error));
  }

  /** Gives them a tag, such as "wounded", or with `on` 0, takes it away. They spawn with none. */
  setTag(enemies: Enemies, tag: string, on: boolean): void {
    const world = this.changing();
    const { heap } = this;
    const count = arrays.countOf(enemies);
    const enemiesAt = arrays.putHandles(heap, enemies, "enemies");
    const tagAt = heap.putText(tag, "tag");
    this.check(this.api.beset_enemies_set_tag(world, enemiesAt, count, tagAt, Number(on), this.error));
  }

  /**
   * Tells those that have senses where the target is now, as when it has shot them from
   * behind. They act on it in the next tick, and alert their neighbours.
   */
  alert(enemies: Enemies, target: Target): void {
    const world = this.changing();
    const { heap } = this;
    const count = arrays.countOf(enemies);
    const enemiesAt = arrays.putHandles(heap, enemies, "enemies");
    const targetAt = heap.putHandle(target, "target");
    this.check(this.api.beset_enemies_alert(world, enemiesAt, count, targetAt, this.error));
  }

  /**
   * They enter `state` on the next tick, with an event, even if they are in it already. It
   * wins over any transition or signal of that tick.
   */
  setState(enemies: Enemies, state: State): void {
    const world = this.changing();
    const { heap } = this;
    const count = arrays.countOf(enemies);
    const enemiesAt = arrays.putHandles(heap, enemies, "enemies");
    this.check(this.api.beset_enemies_set_state(world, enemiesAt, count, whole(state, "state"), this.error));
  }

  /** The signal lasts for the next tick. One that no transition in the world names is refused. */
  signal(enemies: Enemies, signal: string): void {
    const world = this.changing();
    const { heap } = this;
    const count = arrays.countOf(enemies);
    const enemiesAt = arrays.putHandles(heap, enemies, "enemies");
    const signalAt = heap.putText(signal, "signal");
    this.check(this.api.beset_enemies_signal(world, enemiesAt, count, signalAt, this.error));
  }

  /** As beset_enemies_signal, to every enemy in a group. */
  signalGroup(group: number, signal: string): void {
    const world = this.changing();
    const { heap } = this;
    const signalAt = heap.putText(signal, "signal");
    this.check(this.api.beset_group_signal(world, whole(group, "group"), signalAt, this.error));
  }

  /** As beset_enemies_signal, to every enemy. */
  signalAll(signal: string): void {
    const world = this.changing();
    const { heap } = this;
    const signalAt = heap.putText(signal, "signal");
    this.check(this.api.beset_world_signal(world, signalAt, this.error));
  }

  /**
   * Adds its entry of `impulses`, over its mass, to each one's velocity. That is outside its
   * top speed, dies away by its kind's `knock_drag`, and passes on to those that it runs into.
   */
  knock(enemies: Enemies, impulses: Numbers): void {
    const world = this.changing();
    const { heap } = this;
    const count = arrays.countOf(enemies);
    const enemiesAt = arrays.putHandles(heap, enemies, "enemies");
    const impulsesAt = arrays.putArray(heap, arrays.vectors, impulses, count, "impulses");
    this.check(this.api.beset_enemies_knock(world, enemiesAt, count, impulsesAt, 0, this.error));
  }

  /** They keep `factor` of their speed, from 0 to 1. Of several slows, the strongest counts. */
  slow(enemies: Enemies, factor: number, seconds: number): void {
    const world = this.changing();
    const { heap } = this;
    const count = arrays.countOf(enemies);
    const enemiesAt = arrays.putHandles(heap, enemies, "enemies");
    this.check(this.api.beset_enemies_slow(world, enemiesAt, count, factor, seconds, this.error));
  }

  /** They stand, take no transition, and leave their formation. */
  stun(enemies: Enemies, seconds: number): void {
    const world = this.changing();
    const { heap } = this;
    const count = arrays.countOf(enemies);
    const enemiesAt = arrays.putHandles(heap, enemies, "enemies");
    this.check(this.api.beset_enemies_stun(world, enemiesAt, count, seconds, this.error));
  }

  /** They leave their formation, and run from `threat`, or with NULL, from their targets. */
  frighten(enemies: Enemies, threat: Point | null, seconds: number): void {
    const world = this.changing();
    const { heap } = this;
    const count = arrays.countOf(enemies);
    const enemiesAt = arrays.putHandles(heap, enemies, "enemies");
    const threatAt = heap.putVec3(threat, "threat");
    this.check(this.api.beset_enemies_frighten(world, enemiesAt, count, threatAt, seconds, this.error));
  }
}

export class Checkpoints extends Part {
  add(): Checkpoint {
    const world = this.changing();
    const { heap } = this;
    this.check(this.api.beset_checkpoint_add(world, this.result, this.error));
    return heap.handle(this.result);
  }

  /** Makes it hold the world as it is now, in the memory that it had. */
  retake(checkpoint: Checkpoint): void {
    const world = this.changing();
    const { heap } = this;
    const checkpointAt = heap.putHandle(checkpoint, "checkpoint");
    this.check(this.api.beset_checkpoint_retake(world, checkpointAt, this.error));
  }

  /** As beset_world_restore. Every checkpoint is kept, the later ones too. */
  restore(checkpoint: Checkpoint): void {
    const world = this.changing();
    const { heap } = this;
    const checkpointAt = heap.putHandle(checkpoint, "checkpoint");
    this.check(this.api.beset_checkpoint_restore(world, checkpointAt, this.error));
  }

  remove(checkpoint: Checkpoint): void {
    const world = this.changing();
    const { heap } = this;
    const checkpointAt = heap.putHandle(checkpoint, "checkpoint");
    this.check(this.api.beset_checkpoint_remove(world, checkpointAt, this.error));
  }

  /** The memory that it holds, beside what it shares. */
  getSize(checkpoint: Checkpoint): number {
    const world = this.reading();
    const { heap } = this;
    const checkpointAt = heap.putHandle(checkpoint, "checkpoint");
    this.check(this.api.beset_checkpoint_get_size(world, checkpointAt, this.result, this.error));
    return heap.word(this.result);
  }
}

export class States extends Part {
  /** 0 when there is no such kind. */
  count(kind: Kind): number {
    const world = this.reading();
    const { heap } = this;
    return this.api.beset_state_count(world, whole(kind, "kind"));
  }

  /** Adds a state that steers by "seek" and leads nowhere. */
  add(kind: Kind, def: Given<StateDef> & Pick<StateDef, "name">): State {
    const world = this.changing();
    const { heap } = this;
    const defAt = structs.put<StateDef>(heap, stateDefStruct, def);
    this.check(this.api.beset_state_add(world, whole(kind, "kind"), defAt, this.result, this.error));
    return heap.word(this.result);
  }

  find(kind: Kind, name: string): State {
    const world = this.reading();
    const { heap } = this;
    const nameAt = heap.putText(name, "name");
    this.check(this.api.beset_state_find(world, whole(kind, "kind"), nameAt, this.result, this.error));
    return heap.word(this.result);
  }

  /**
   * `def->name` points into the world until a state is next added or set. This binding gives a
   * copy, which lasts.
   */
  get(kind: Kind, state: State): StateDef {
    const world = this.reading();
    const { heap } = this;
    const defAt = structs.putDefaults(heap, stateDefStruct, 1);
    this.check(this.api.beset_state_get(world, whole(kind, "kind"), whole(state, "state"), defAt, this.error));
    return stateDefStruct.read(heap, defAt);
  }

  /** A field that is left out stays as it is. */
  set(kind: Kind, state: State, def: Given<StateDef>): void {
    const world = this.changing();
    const { heap } = this;
    const defAt = structs.putDefaults(heap, stateDefStruct, 1);
    this.check(this.api.beset_state_get(world, whole(kind, "kind"), whole(state, "state"), defAt, this.error));
    structs.write<StateDef>(heap, stateDefStruct, defAt, def);
    this.check(this.api.beset_state_set(world, whole(kind, "kind"), whole(state, "state"), defAt, this.error));
  }

  /**
   * As beset_kind_set_steering and beset_kind_get_steering, for any state. Setting a state's
   * steering or transitions starts it afresh for the enemies that are in it.
   */
  setSteering(kind: Kind, state: State, behaviours: readonly string[]): void {
    const world = this.changing();
    const { heap } = this;
    const count = behaviours.length;
    const behavioursAt = structs.putEach(heap, behaviours, 4, (entry, value) => heap.setString(entry, value, "each of behaviours"));
    this.check(this.api.beset_state_set_steering(world, whole(kind, "kind"), whole(state, "state"), behavioursAt, count, this.error));
  }

  /** This binding gives a copy, which lasts. */
  getSteering(kind: Kind, state: State): string[] {
    const world = this.reading();
    const { heap } = this;
    this.check(this.api.beset_state_get_steering(world, whole(kind, "kind"), whole(state, "state"), 0, 0, this.result, this.error));
    const count = heap.word(this.result);
    const listAt = heap.scratch.take(count * 4);
    this.check(this.api.beset_state_get_steering(world, whole(kind, "kind"), whole(state, "state"), listAt, count, this.result, this.error));
    return structs.readEach(listAt, count, 4, (entry) => heap.string(entry));
  }

  /** Replaces the ways out of a state. Each tick, an enemy takes the first that holds. */
  setTransitions(kind: Kind, state: State, transitions: structs.OneOrMany<Given<TransitionDef>>): void {
    const world = this.changing();
    const { heap } = this;
    const count = structs.countShapes<TransitionDef>(transitions);
    const transitionsAt = structs.putShapes<TransitionDef>(heap, transitionDefStruct, transitions);
    this.check(this.api.beset_state_set_transitions(world, whole(kind, "kind"), whole(state, "state"), transitionsAt, count, this.error));
  }

  /**
   * Fill each entry with its init function first. The names point into the world until a
   * state, hunt or target is next added or set. This binding gives a copy, which lasts.
   */
  getTransitions(kind: Kind, state: State): TransitionDef[] {
    const world = this.reading();
    const { heap } = this;
    this.check(this.api.beset_state_get_transitions(world, whole(kind, "kind"), whole(state, "state"), 0, 0, this.result, this.error));
    const count = heap.word(this.result);
    const listAt = structs.putDefaults(heap, transitionDefStruct, count);
    this.check(this.api.beset_state_get_transitions(world, whole(kind, "kind"), whole(state, "state"), listAt, count, this.result, this.error));
    return structs.readEach(listAt, count, 56, (entry) => transitionDefStruct.read(heap, entry));
  }

  /**
   * Replaces what a state, or BESET_WHOLE_KIND, hunts, best first. A state with no entries
   * hunts what its kind does.
   */
  setHunts(kind: Kind, state: State, hunts: structs.OneOrMany<Given<HuntDef>>): void {
    const world = this.changing();
    const { heap } = this;
    const count = structs.countShapes<HuntDef>(hunts);
    const huntsAt = structs.putShapes<HuntDef>(heap, huntDefStruct, hunts);
    this.check(this.api.beset_state_set_hunts(world, whole(kind, "kind"), whole(state, "state"), huntsAt, count, this.error));
  }

  /**
   * Fill each entry with its init function first. The names last as in beset_kind_get_hunts.
   * This binding gives a copy, which lasts.
   */
  getHunts(kind: Kind, state: State): HuntDef[] {
    const world = this.reading();
    const { heap } = this;
    this.check(this.api.beset_state_get_hunts(world, whole(kind, "kind"), whole(state, "state"), 0, 0, this.result, this.error));
    const count = heap.word(this.result);
    const listAt = structs.putDefaults(heap, huntDefStruct, count);
    this.check(this.api.beset_state_get_hunts(world, whole(kind, "kind"), whole(state, "state"), listAt, count, this.result, this.error));
    return structs.readEach(listAt, count, 32, (entry) => huntDefStruct.read(heap, entry));
  }
}

export class Tags extends Part {
  /** The bit of a tag that a hunt, a transition or beset_enemies_set_tag has named. */
  find(name: string): TagMask {
    const world = this.reading();
    const { heap } = this;
    const nameAt = heap.putText(name, "name");
    this.check(this.api.beset_tag_find(world, nameAt, this.result, this.error));
    return heap.word(this.result);
  }
}

export class Attacks extends Part {
  /**
   * Replaces the attack of a state, or of BESET_WHOLE_KIND. A field that is left out stays as
   * it is.
   */
  set(kind: Kind, state: State, def: Given<AttackDef>): void {
    const world = this.changing();
    const { heap } = this;
    const defAt = structs.putDefaults(heap, attackDefStruct, 1);
    this.check(this.api.beset_attack_get(world, whole(kind, "kind"), whole(state, "state"), defAt, this.error));
    structs.write<AttackDef>(heap, attackDefStruct, defAt, def);
    this.check(this.api.beset_attack_set(world, whole(kind, "kind"), whole(state, "state"), defAt, this.error));
  }

  get(kind: Kind, state: State, into?: AttackDef): AttackDef {
    const world = this.reading();
    const { heap } = this;
    const defAt = structs.putDefaults(heap, attackDefStruct, 1);
    this.check(this.api.beset_attack_get(world, whole(kind, "kind"), whole(state, "state"), defAt, this.error));
    return attackDefStruct.read(heap, defAt, into);
  }
}

export class Senses extends Part {
  /** A field that is left out stays as it is. */
  set(kind: Kind, def: Given<SensesDef>): void {
    const world = this.changing();
    const { heap } = this;
    const defAt = structs.putDefaults(heap, sensesDefStruct, 1);
    this.check(this.api.beset_senses_get(world, whole(kind, "kind"), defAt, this.error));
    structs.write<SensesDef>(heap, sensesDefStruct, defAt, def);
    this.check(this.api.beset_senses_set(world, whole(kind, "kind"), defAt, this.error));
  }

  get(kind: Kind, into?: SensesDef): SensesDef {
    const world = this.reading();
    const { heap } = this;
    const defAt = structs.putDefaults(heap, sensesDefStruct, 1);
    this.check(this.api.beset_senses_get(world, whole(kind, "kind"), defAt, this.error));
    return sensesDefStruct.read(heap, defAt, into);
  }
}

export class Noises extends Part {
  /**
   * Those that hear it and see no target go to where it was. That begins on the next tick, or
   * round walls, within a second.
   */
  make(def: Given<NoiseDef> = structs.nothing): void {
    const world = this.changing();
    const { heap } = this;
    const defAt = structs.put<NoiseDef>(heap, noiseDefStruct, def);
    this.check(this.api.beset_noise_make(world, defAt, this.error));
  }
}

export class Paths extends Part {
  /** Adds a path, or replaces the points of the one with that name. It may have none. */
  set(name: string, points: Numbers, count = arrays.countThrees(points, "points must hold x, y and z for each vector")): Path {
    const world = this.changing();
    const { heap } = this;
    const nameAt = heap.putText(name, "name");
    whole(count, "count");
    const pointsAt = arrays.putArray(heap, arrays.vectors, points, count, "points");
    this.check(this.api.beset_path_set(world, nameAt, pointsAt, 0, count, this.result, this.error));
    return heap.word(this.result);
  }

  /** 0 for a NULL world. */
  get count(): number {
    const world = this.reading();
    const { heap } = this;
    return this.api.beset_path_count(world);
  }

  find(name: string): Path {
    const world = this.reading();
    const { heap } = this;
    const nameAt = heap.putText(name, "name");
    this.check(this.api.beset_path_find(world, nameAt, this.result, this.error));
    return heap.word(this.result);
  }

  /**
   * The pointers in `info` lead into the world, and last until a path is next set. This
   * binding gives a copy, which lasts.
   */
  get(path: Path): PathInfo {
    const world = this.reading();
    const { heap } = this;
    const infoAt = structs.putDefaults(heap, pathInfoStruct, 1);
    this.check(this.api.beset_path_get(world, whole(path, "path"), infoAt, this.error));
    return pathInfoStruct.read(heap, infoAt);
  }
}

export class Targets extends Part {
  add(def: Given<TargetDef> = structs.nothing): Target {
    const world = this.changing();
    const { heap } = this;
    const defAt = structs.put<TargetDef>(heap, targetDefStruct, def);
    this.check(this.api.beset_target_add(world, defAt, this.result, this.error));
    return heap.handle(this.result);
  }

  remove(target: Target): void {
    const world = this.changing();
    const { heap } = this;
    const targetAt = heap.putHandle(target, "target");
    this.check(this.api.beset_target_remove(world, targetAt, this.error));
  }

  /**
   * Gives the position last put. `def->kind` lasts as in beset_kind_get_hunts. This binding
   * gives a copy, which lasts.
   */
  get(target: Target): TargetDef {
    const world = this.reading();
    const { heap } = this;
    const targetAt = heap.putHandle(target, "target");
    const defAt = structs.putDefaults(heap, targetDefStruct, 1);
    this.check(this.api.beset_target_get(world, targetAt, defAt, this.error));
    return targetDefStruct.read(heap, defAt);
  }

  /**
   * Changes anything in the definition. A changed position is a teleport. A field that is left
   * out stays as it is.
   */
  set(target: Target, def: Given<TargetDef>): void {
    const world = this.changing();
    const { heap } = this;
    const targetAt = heap.putHandle(target, "target");
    const defAt = structs.putDefaults(heap, targetDefStruct, 1);
    this.check(this.api.beset_target_get(world, targetAt, defAt, this.error));
    structs.write<TargetDef>(heap, targetDefStruct, defAt, def);
    this.check(this.api.beset_target_set(world, targetAt, defAt, this.error));
  }

  /** Switches the target on or off. Its hunters drop it on the next tick. */
  setActive(target: Target, active: boolean): void {
    const world = this.changing();
    const { heap } = this;
    const targetAt = heap.putHandle(target, "target");
    this.check(this.api.beset_target_set_active(world, targetAt, Number(active), this.error));
  }

  /**
   * Says where the target is at the end of the coming step or frame. Its velocity is estimated
   * from these moves.
   */
  move(target: Target, position: Point): void {
    const world = this.changing();
    const { heap } = this;
    const targetAt = heap.putHandle(target, "target");
    const positionAt = heap.putVec3(position, "position");
    this.check(this.api.beset_target_move(world, targetAt, positionAt, this.error));
  }

  /** Puts the target somewhere else at once, at rest. */
  teleport(target: Target, position: Point): void {
    const world = this.changing();
    const { heap } = this;
    const targetAt = heap.putHandle(target, "target");
    const positionAt = heap.putVec3(position, "position");
    this.check(this.api.beset_target_teleport(world, targetAt, positionAt, this.error));
  }

  /** Replaces the estimated velocity until it is set again. NULL goes back to the estimate. */
  setVelocity(target: Target, velocity: Point | null): void {
    const world = this.changing();
    const { heap } = this;
    const targetAt = heap.putHandle(target, "target");
    const velocityAt = heap.putVec3(velocity, "velocity");
    this.check(this.api.beset_target_set_velocity(world, targetAt, velocityAt, this.error));
  }

  /** The velocity that the horde saw in the last tick. */
  getVelocity(target: Target, into?: Vec3): Vec3 {
    const world = this.reading();
    const { heap } = this;
    const targetAt = heap.putHandle(target, "target");
    this.check(this.api.beset_target_get_velocity(world, targetAt, this.result, this.error));
    return heap.vec3(this.result, into);
  }

  /**
   * A target faces the way that it last moved, and at first along the first axis. This
   * replaces that with a direction of any length but zero, until it is set again. NULL goes
   * back to the estimate.
   */
  setFacing(target: Target, facing: Point | null): void {
    const world = this.changing();
    const { heap } = this;
    const targetAt = heap.putHandle(target, "target");
    const facingAt = heap.putVec3(facing, "facing");
    this.check(this.api.beset_target_set_facing(world, targetAt, facingAt, this.error));
  }

  /** The facing that the horde saw in the last tick, of length 1. */
  getFacing(target: Target, into?: Vec3): Vec3 {
    const world = this.reading();
    const { heap } = this;
    const targetAt = heap.putHandle(target, "target");
    this.check(this.api.beset_target_get_facing(world, targetAt, this.result, this.error));
    return heap.vec3(this.result, into);
  }

  /** How many of its tokens are held now. */
  getTokensHeld(target: Target): number {
    const world = this.reading();
    const { heap } = this;
    const targetAt = heap.putHandle(target, "target");
    this.check(this.api.beset_target_get_tokens_held(world, targetAt, this.result, this.error));
    return heap.word(this.result);
  }

  /** The target was hit in the last tick, as by a shot. It counts unless the target is immune. */
  reportHit(target: Target): void {
    const world = this.changing();
    const { heap } = this;
    const targetAt = heap.putHandle(target, "target");
    this.check(this.api.beset_target_report_hit(world, targetAt, this.error));
  }

  /**
   * It has been through something that is worth so many hits, such as a fire or a fall.
   * Immunity has no part in this. A negative number is relief, such as healing.
   */
  reportStress(target: Target, hits: number): void {
    const world = this.changing();
    const { heap } = this;
    const targetAt = heap.putHandle(target, "target");
    this.check(this.api.beset_target_report_stress(world, targetAt, hits, this.error));
  }
}

export class Spawning extends Part {
  /**
   * Finds up to `capacity` places round a target where the kind's bodies fit, apart from each
   * other and from the living, that have a way to it, and are out of every target's view.
   * `count` gets how many it found. It changes no later result.
   */
  findPlaces(def: Given<PlacesDef>, places: Float32Array, most = Math.floor(places.length / arrays.vectors.width)): number {
    const world = this.changing();
    const { heap } = this;
    const defAt = structs.put<PlacesDef>(heap, placesDefStruct, def);
    arrays.requireRoom(arrays.vectors, places, whole(most, "most"), "places");
    const placesAt = heap.scratch.take(most * 12);
    this.check(this.api.beset_places_find(world, defAt, placesAt, most, this.result, this.error));
    arrays.vectors.copyOut(heap, placesAt, places, heap.word(this.result));
    return heap.word(this.result);
  }

  /**
   * Replaces all of the world's waves. Times that are already past are not made up. One that
   * has the kind and the start of an old one keeps that one's handle.
   */
  setWaves(waves: structs.OneOrMany<Given<WaveDef>>): void {
    const world = this.changing();
    const { heap } = this;
    const count = structs.countShapes<WaveDef>(waves);
    const wavesAt = structs.putShapes<WaveDef>(heap, waveDefStruct, waves);
    this.check(this.api.beset_waves_set(world, wavesAt, count, this.error));
  }

  /** As beset_state_get_transitions. This binding gives a copy, which lasts. */
  getWaves(): WaveDef[] {
    const world = this.reading();
    const { heap } = this;
    this.check(this.api.beset_waves_get(world, 0, 0, this.result, this.error));
    const count = heap.word(this.result);
    const listAt = structs.putDefaults(heap, waveDefStruct, count);
    this.check(this.api.beset_waves_get(world, listAt, count, this.result, this.error));
    return structs.readEach(listAt, count, 56, (entry) => waveDefStruct.read(heap, entry));
  }
}

export class Waves extends Part {
  /** Lists every wave, in the order of beset_waves_get. */
  list(): Wave[] {
    const world = this.reading();
    const { heap } = this;
    this.check(this.api.beset_waves_list(world, 0, 0, this.result, this.error));
    const count = heap.word(this.result);
    const listAt = heap.scratch.take(count * 8);
    this.check(this.api.beset_waves_list(world, listAt, count, this.result, this.error));
    return structs.readEach(listAt, count, 8, (entry) => heap.handle(entry));
  }

  /**
   * Adds one to the end of the list. It outlasts a reload. If it comes only once, and its
   * start has passed but not its end, it comes on the next tick, as with beset_wave_send.
   */
  add(def: Given<WaveDef> = structs.nothing): Wave {
    const world = this.changing();
    const { heap } = this;
    const defAt = structs.put<WaveDef>(heap, waveDefStruct, def);
    this.check(this.api.beset_wave_add(world, defAt, this.result, this.error));
    return heap.handle(this.result);
  }

  /** The enemies that it has made stay, and those that it owes never come. */
  remove(wave: Wave): void {
    const world = this.changing();
    const { heap } = this;
    const waveAt = heap.putHandle(wave, "wave");
    this.check(this.api.beset_wave_remove(world, waveAt, this.error));
  }

  /** `def->target` lasts as in beset_kind_get_hunts. This binding gives a copy, which lasts. */
  get(wave: Wave): WaveDef {
    const world = this.reading();
    const { heap } = this;
    const waveAt = heap.putHandle(wave, "wave");
    const defAt = structs.putDefaults(heap, waveDefStruct, 1);
    this.check(this.api.beset_wave_get(world, waveAt, defAt, this.error));
    return waveDefStruct.read(heap, defAt);
  }

  /**
   * Changes anything in the definition. It still owes the enemies that it did, if their kind
   * stays. A field that is left out stays as it is.
   */
  set(wave: Wave, def: Given<WaveDef>): void {
    const world = this.changing();
    const { heap } = this;
    const waveAt = heap.putHandle(wave, "wave");
    const defAt = structs.putDefaults(heap, waveDefStruct, 1);
    this.check(this.api.beset_wave_get(world, waveAt, defAt, this.error));
    structs.write<WaveDef>(heap, waveDefStruct, defAt, def);
    this.check(this.api.beset_wave_set(world, waveAt, defAt, this.error));
  }

  /** It comes on the next tick with its whole count, as well as at its own times. */
  send(wave: Wave): void {
    const world = this.changing();
    const { heap } = this;
    const waveAt = heap.putHandle(wave, "wave");
    this.check(this.api.beset_wave_send(world, waveAt, this.error));
  }
}

export class Director extends Part {
  /**
   * A director that is running keeps its clock, phase and readings. Switching it off clears
   * them. To set a rate in what beset_director_get gave, also set `curve_count` to 0, since a
   * curve overrides the rate, and `active` to 1, since it is 0 in a world that has no
   * director. A field that is left out stays as it is.
   */
  set(def: Given<DirectorDef>): void {
    const world = this.changing();
    const { heap } = this;
    const defAt = structs.putDefaults(heap, directorDefStruct, 1);
    this.check(this.api.beset_director_get(world, defAt, this.error));
    structs.write<DirectorDef>(heap, directorDefStruct, defAt, def);
    this.check(this.api.beset_director_set(world, defAt, this.error));
  }

  /**
   * `def->curve` points into the world until the director is next set, and `def->target` lasts
   * as in beset_kind_get_hunts. This binding gives a copy, which lasts.
   */
  get(): DirectorDef {
    const world = this.reading();
    const { heap } = this;
    const defAt = structs.putDefaults(heap, directorDefStruct, 1);
    this.check(this.api.beset_director_get(world, defAt, this.error));
    return directorDefStruct.read(heap, defAt);
  }

  getInfo(into?: DirectorInfo): DirectorInfo {
    const world = this.reading();
    const { heap } = this;
    const infoAt = structs.putDefaults(heap, directorInfoStruct, 1);
    this.check(this.api.beset_director_get_info(world, infoAt, this.error));
    return directorInfoStruct.read(heap, infoAt, into);
  }

  /** A target that is not directed has a pressure of 1, its own tokens, and 0 for the rest. */
  getReading(target: Target, into?: DirectorReading): DirectorReading {
    const world = this.reading();
    const { heap } = this;
    const targetAt = heap.putHandle(target, "target");
    const readingAt = structs.putDefaults(heap, directorReadingStruct, 1);
    this.check(this.api.beset_director_get_reading(world, targetAt, readingAt, this.error));
    return directorReadingStruct.read(heap, readingAt, into);
  }
}

export class Walls extends Part {
  /** Copies the shape. It blocks from the next tick. */
  add(def: Given<Area> = structs.nothing): Wall {
    const world = this.changing();
    const { heap } = this;
    const defAt = structs.put<Area>(heap, wallDefStruct, def);
    this.check(this.api.beset_wall_add(world, defAt, this.result, this.error));
    return heap.handle(this.result);
  }

  /** The same for all of them, or none. */
  addMany(defs: structs.OneOrMany<Given<Area>>, walls: Float64Array | null = null): void {
    const world = this.changing();
    const { heap } = this;
    const count = structs.countShapes<Area>(defs);
    const defsAt = structs.putShapes<Area>(heap, wallDefStruct, defs);
    const wallsAt = heap.scratch.take(count * 8);
    if (walls) arrays.requireRoom(arrays.handles, walls, count, "walls");
    this.check(this.api.beset_walls_add(world, defsAt, count, wallsAt, this.error));
    if (walls) arrays.handles.copyOut(heap, wallsAt, walls, count);
  }

  remove(wall: Wall): void {
    const world = this.changing();
    const { heap } = this;
    const wallAt = heap.putHandle(wall, "wall");
    this.check(this.api.beset_wall_remove(world, wallAt, this.error));
  }

  /**
   * Gives it another shape, place or layers. A body that it then covers comes out on the next
   * tick. A field that is left out stays as it is.
   */
  set(wall: Wall, def: Given<Area>): void {
    const world = this.changing();
    const { heap } = this;
    const wallAt = heap.putHandle(wall, "wall");
    const defAt = structs.putDefaults(heap, wallDefStruct, 1);
    this.check(this.api.beset_wall_get(world, wallAt, defAt, this.error));
    structs.write<Area>(heap, wallDefStruct, defAt, def);
    this.check(this.api.beset_wall_set(world, wallAt, defAt, this.error));
  }

  /** Changes some tiles of a grid, in order. It costs the same in a grid of any size. */
  setTiles(wall: Wall, tiles: structs.OneOrMany<Given<TileChange>>): void {
    const world = this.changing();
    const { heap } = this;
    const wallAt = heap.putHandle(wall, "wall");
    const count = structs.countShapes<TileChange>(tiles);
    const tilesAt = structs.putShapes<TileChange>(heap, tileChangeStruct, tiles);
    this.check(this.api.beset_wall_set_tiles(world, wallAt, tilesAt, count, this.error));
  }

  /** As beset_wall_set, for a move by `offset`. */
  move(wall: Wall, offset: Point): void {
    const world = this.changing();
    const { heap } = this;
    const wallAt = heap.putHandle(wall, "wall");
    const offsetAt = heap.putVec3(offset, "offset");
    this.check(this.api.beset_wall_move(world, wallAt, offsetAt, this.error));
  }

  /**
   * The pointers in `def` lead into the world, and last until the wall is changed or removed.
   * This binding gives a copy, which lasts.
   */
  get(wall: Wall): Area {
    const world = this.reading();
    const { heap } = this;
    const wallAt = heap.putHandle(wall, "wall");
    const defAt = structs.putDefaults(heap, wallDefStruct, 1);
    this.check(this.api.beset_wall_get(world, wallAt, defAt, this.error));
    return wallDefStruct.read(heap, defAt);
  }

  /** Lists every wall, in slot order. */
  list(): Wall[] {
    const world = this.reading();
    const { heap } = this;
    this.check(this.api.beset_walls_list(world, 0, 0, this.result, this.error));
    const count = heap.word(this.result);
    const listAt = heap.scratch.take(count * 8);
    this.check(this.api.beset_walls_list(world, listAt, count, this.result, this.error));
    return structs.readEach(listAt, count, 8, (entry) => heap.handle(entry));
  }

  /**
   * For each point, the distance to the nearest wall, solid obstacle or side of the bounds, at
   * most `range`, and negative inside one. A body of radius r fits where it is at least r.
   */
  distances(points: Numbers, range: number, distances?: Float32Array, count = arrays.countThrees(points, "points must hold x, y and z for each vector")): Float32Array {
    const world = this.reading();
    const { heap } = this;
    whole(count, "count");
    const pointsAt = arrays.putArray(heap, arrays.vectors, points, count, "points");
    const distancesAt = heap.scratch.take(count * 4);
    if (distances) arrays.requireRoom(arrays.floats, distances, count, "distances");
    this.check(this.api.beset_wall_distances(world, pointsAt, 0, count, range, distancesAt, this.error));
    return arrays.copiedOut(heap, arrays.floats, distancesAt, count, distances);
  }
}

export class Grounds extends Part {
  /** `area` is any shape but a line. These follow the functions for walls. */
  add(area: Given<Area> = structs.nothing, def: Given<GroundDef> = structs.nothing): Ground {
    const world = this.changing();
    const { heap } = this;
    const areaAt = structs.put<Area>(heap, wallDefStruct, area);
    const defAt = structs.put<GroundDef>(heap, groundDefStruct, def);
    this.check(this.api.beset_ground_add(world, areaAt, defAt, this.result, this.error));
    return heap.handle(this.result);
  }

  remove(ground: Ground): void {
    const world = this.changing();
    const { heap } = this;
    const groundAt = heap.putHandle(ground, "ground");
    this.check(this.api.beset_ground_remove(world, groundAt, this.error));
  }

  /** A field that is left out stays as it is. */
  set(ground: Ground, area: Given<Area>, def: Given<GroundDef> = structs.nothing): void {
    const world = this.changing();
    const { heap } = this;
    const groundAt = heap.putHandle(ground, "ground");
    const areaAt = structs.putDefaults(heap, wallDefStruct, 1);
    const defAt = structs.putDefaults(heap, groundDefStruct, 1);
    this.check(this.api.beset_ground_get(world, groundAt, areaAt, defAt, this.error));
    structs.write<Area>(heap, wallDefStruct, areaAt, area);
    structs.write<GroundDef>(heap, groundDefStruct, defAt, def);
    this.check(this.api.beset_ground_set(world, groundAt, areaAt, defAt, this.error));
  }

  setTiles(ground: Ground, tiles: structs.OneOrMany<Given<TileChange>>): void {
    const world = this.changing();
    const { heap } = this;
    const groundAt = heap.putHandle(ground, "ground");
    const count = structs.countShapes<TileChange>(tiles);
    const tilesAt = structs.putShapes<TileChange>(heap, tileChangeStruct, tiles);
    this.check(this.api.beset_ground_set_tiles(world, groundAt, tilesAt, count, this.error));
  }

  /** This binding gives a copy, which lasts. */
  get(ground: Ground): GroundDef & { area: Area } {
    const world = this.reading();
    const { heap } = this;
    const groundAt = heap.putHandle(ground, "ground");
    const areaAt = structs.putDefaults(heap, wallDefStruct, 1);
    const defAt = structs.putDefaults(heap, groundDefStruct, 1);
    this.check(this.api.beset_ground_get(world, groundAt, areaAt, defAt, this.error));
    return { ...groundDefStruct.read(heap, defAt), area: wallDefStruct.read(heap, areaAt) };
  }

  list(): Ground[] {
    const world = this.reading();
    const { heap } = this;
    this.check(this.api.beset_grounds_list(world, 0, 0, this.result, this.error));
    const count = heap.word(this.result);
    const listAt = heap.scratch.take(count * 8);
    this.check(this.api.beset_grounds_list(world, listAt, count, this.result, this.error));
    return structs.readEach(listAt, count, 8, (entry) => heap.handle(entry));
  }
}

export abstract class SurfacesCalls extends Part {
  /** Copies it all. Bodies walk on it from the next tick. */
  add(def: Given<SurfaceDef> = structs.nothing): Surface {
    const world = this.changing();
    const { heap } = this;
    const defAt = structs.put<SurfaceDef>(heap, surfaceDefStruct, def);
    this.check(this.api.beset_surface_add(world, defAt, this.result, this.error));
    return heap.handle(this.result);
  }

  /**
   * Bodies that stood on it go to any ground beside or below them. With none, they stand where
   * they are, with BESET_FLAG_OUTSIDE, until there is some again.
   */
  remove(surface: Surface): void {
    const world = this.changing();
    const { heap } = this;
    const surfaceAt = heap.putHandle(surface, "surface");
    this.check(this.api.beset_surface_remove(world, surfaceAt, this.error));
  }

  /**
   * The pointers in `def` lead into the world, and last until it is removed or the world is
   * shifted. This binding gives a copy, which lasts.
   */
  get(surface: Surface): SurfaceDef {
    const world = this.reading();
    const { heap } = this;
    const surfaceAt = heap.putHandle(surface, "surface");
    const defAt = structs.putDefaults(heap, surfaceDefStruct, 1);
    this.check(this.api.beset_surface_get(world, surfaceAt, defAt, this.error));
    return surfaceDefStruct.read(heap, defAt);
  }

  /** Lists every part, in slot order. */
  list(): Surface[] {
    const world = this.reading();
    const { heap } = this;
    this.check(this.api.beset_surfaces_list(world, 0, 0, this.result, this.error));
    const count = heap.word(this.result);
    const listAt = heap.scratch.take(count * 8);
    this.check(this.api.beset_surfaces_list(world, listAt, count, this.result, this.error));
    return structs.readEach(listAt, count, 8, (entry) => heap.handle(entry));
  }

  /**
   * For each point, the nearest place on the surface that has room for a body of that radius,
   * which may be 0. Where there is none, it writes the point itself.
   */
  places(points: Numbers, radius: number, places?: Float32Array, count = arrays.countThrees(points, "points must hold x, y and z for each vector")): Float32Array {
    const world = this.reading();
    const { heap } = this;
    whole(count, "count");
    const pointsAt = arrays.putArray(heap, arrays.vectors, points, count, "points");
    const placesAt = heap.scratch.take(count * 12);
    if (places) arrays.requireRoom(arrays.vectors, places, count, "places");
    this.check(this.api.beset_surface_places(world, pointsAt, 0, count, radius, placesAt, this.error));
    return arrays.copiedOut(heap, arrays.vectors, placesAt, count, places);
  }
}

export class Links extends Part {
  /** Routes use it from the next tick, whenever there is ground at both its ends. */
  add(def: Given<LinkDef> = structs.nothing): Link {
    const world = this.changing();
    const { heap } = this;
    const defAt = structs.put<LinkDef>(heap, linkDefStruct, def);
    this.check(this.api.beset_link_add(world, defAt, this.result, this.error));
    return heap.handle(this.result);
  }

  /** Those that are on it go on to its end. */
  remove(link: Link): void {
    const world = this.changing();
    const { heap } = this;
    const linkAt = heap.putHandle(link, "link");
    this.check(this.api.beset_link_remove(world, linkAt, this.error));
  }

  get(link: Link, into?: LinkDef): LinkDef {
    const world = this.reading();
    const { heap } = this;
    const linkAt = heap.putHandle(link, "link");
    const defAt = structs.putDefaults(heap, linkDefStruct, 1);
    this.check(this.api.beset_link_get(world, linkAt, defAt, this.error));
    return linkDefStruct.read(heap, defAt, into);
  }

  /** Lists every link, the surfaces' own too, in slot order. */
  list(): Link[] {
    const world = this.reading();
    const { heap } = this;
    this.check(this.api.beset_links_list(world, 0, 0, this.result, this.error));
    const count = heap.word(this.result);
    const listAt = heap.scratch.take(count * 8);
    this.check(this.api.beset_links_list(world, listAt, count, this.result, this.error));
    return structs.readEach(listAt, count, 8, (entry) => heap.handle(entry));
  }
}

export class Meshes extends Part {
  /** Copies the triangles, for any number of obstacles to share. 3D only. */
  add(def: Given<MeshDef> = structs.nothing): Mesh {
    const world = this.changing();
    const { heap } = this;
    const defAt = structs.put<MeshDef>(heap, meshDefStruct, def);
    this.check(this.api.beset_mesh_add(world, defAt, this.result, this.error));
    return heap.handle(this.result);
  }

  /** Refused while an obstacle uses it. */
  remove(mesh: Mesh): void {
    const world = this.changing();
    const { heap } = this;
    const meshAt = heap.putHandle(mesh, "mesh");
    this.check(this.api.beset_mesh_remove(world, meshAt, this.error));
  }

  /**
   * The pointers in `def` lead into the world, and last until the mesh is removed. This
   * binding gives a copy, which lasts.
   */
  get(mesh: Mesh): MeshDef {
    const world = this.reading();
    const { heap } = this;
    const meshAt = heap.putHandle(mesh, "mesh");
    const defAt = structs.putDefaults(heap, meshDefStruct, 1);
    this.check(this.api.beset_mesh_get(world, meshAt, defAt, this.error));
    return meshDefStruct.read(heap, defAt);
  }
}

export class Obstacles extends Part {
  /** An enemy that it covers comes out on the next tick. */
  add(def: Given<ObstacleDef> = structs.nothing): Obstacle {
    const world = this.changing();
    const { heap } = this;
    const defAt = structs.put<ObstacleDef>(heap, obstacleDefStruct, def);
    this.check(this.api.beset_obstacle_add(world, defAt, this.result, this.error));
    return heap.handle(this.result);
  }

  /**
   * Adds a mesh and one obstacle of it, or neither. It ignores the shape and mesh in `def`.
   * The mesh outlives the obstacle: to remove it, first read its handle with
   * beset_obstacle_get.
   */
  addWithMesh(def: Given<ObstacleDef> = structs.nothing, mesh: Given<MeshDef> = structs.nothing): Obstacle {
    const world = this.changing();
    const { heap } = this;
    const defAt = structs.put<ObstacleDef>(heap, obstacleDefStruct, def);
    const meshAt = structs.put<MeshDef>(heap, meshDefStruct, mesh);
    this.check(this.api.beset_obstacle_add_with_mesh(world, defAt, meshAt, this.result, this.error));
    return heap.handle(this.result);
  }

  remove(obstacle: Obstacle): void {
    const world = this.changing();
    const { heap } = this;
    const obstacleAt = heap.putHandle(obstacle, "obstacle");
    this.check(this.api.beset_obstacle_remove(world, obstacleAt, this.error));
  }

  /** Gives the position and rotation last put. */
  get(obstacle: Obstacle, into?: ObstacleDef): ObstacleDef {
    const world = this.reading();
    const { heap } = this;
    const obstacleAt = heap.putHandle(obstacle, "obstacle");
    const defAt = structs.putDefaults(heap, obstacleDefStruct, 1);
    this.check(this.api.beset_obstacle_get(world, obstacleAt, defAt, this.error));
    return obstacleDefStruct.read(heap, defAt, into);
  }

  /**
   * Changes anything in the definition, at once. For motion, beset_obstacles_move costs far
   * less. A field that is left out stays as it is.
   */
  set(obstacle: Obstacle, def: Given<ObstacleDef>): void {
    const world = this.changing();
    const { heap } = this;
    const obstacleAt = heap.putHandle(obstacle, "obstacle");
    const defAt = structs.putDefaults(heap, obstacleDefStruct, 1);
    this.check(this.api.beset_obstacle_get(world, obstacleAt, defAt, this.error));
    structs.write<ObstacleDef>(heap, obstacleDefStruct, defAt, def);
    this.check(this.api.beset_obstacle_set(world, obstacleAt, defAt, this.error));
  }

  /** Lists every obstacle, in slot order. */
  list(): Obstacle[] {
    const world = this.reading();
    const { heap } = this;
    this.check(this.api.beset_obstacles_list(world, 0, 0, this.result, this.error));
    const count = heap.word(this.result);
    const listAt = heap.scratch.take(count * 8);
    this.check(this.api.beset_obstacles_list(world, listAt, count, this.result, this.error));
    return structs.readEach(listAt, count, 8, (entry) => heap.handle(entry));
  }

  /**
   * Says where `count` obstacles are at the end of the coming step or frame, all or none. Each
   * tick, they push aside the enemies that they overlap. Either array may be NULL, which
   * leaves that part as it is.
   */
  move(obstacles: number | Numbers, positions: Numbers | null = null, rotations: Numbers | null = null): void {
    const world = this.changing();
    const { heap } = this;
    const count = arrays.countOf(obstacles);
    const obstaclesAt = arrays.putHandles(heap, obstacles, "obstacles");
    const positionsAt = positions === null ? 0 : arrays.putArray(heap, arrays.vectors, positions, count, "positions");
    const rotationsAt = rotations === null ? 0 : arrays.putArray(heap, arrays.rotations, rotations, count, "rotations");
    this.check(this.api.beset_obstacles_move(world, obstaclesAt, count, positionsAt, 0, rotationsAt, 0, this.error));
  }
}

export abstract class RaysCalls extends Part {
  /**
   * Every ray that "ray_cone" will cast in the coming tick, at its full length, for the game's
   * own physics to answer. They last until this is next called. Enemies come in slot order,
   * and each one's rays in rows, from below its nose to above, and from right to left. One
   * that has never faced anywhere has none.
   */
  list(into: Ray[]): number {
    const world = this.changing();
    const { heap } = this;
    this.check(this.api.beset_world_rays(world, this.result, this.error));
    return structs.readInto(heap, rayStruct, into, heap.word(this.result + raysStruct.at.first), heap.word(this.result + raysStruct.at.count), heap.word(this.result + raysStruct.at.stride));
  }

  /**
   * Hands back how far each of those rays ran, with INFINITY for a clear one. They serve every
   * tick of the next step or advance that runs any. The world's own walls and obstacles count
   * too.
   */
  answer(distances: Numbers, count = distances.length): void {
    const world = this.changing();
    const { heap } = this;
    whole(count, "count");
    const distancesAt = arrays.putArray(heap, arrays.floats, distances, count, "distances");
    this.check(this.api.beset_world_answer_rays(world, distancesAt, 0, count, this.error));
  }
}

export class Queries extends Part {
  /**
   * Finds the bodies that the shapes touch. Hits come in the order of the queries, then
   * nearest first, then by slot. `hit_count` gets how many there are, also when they do not
   * fit.
   */
  circles(circles: structs.OneOrMany<Given<CircleQuery>>, hits: Hits, def: Given<QueryDef> = structs.nothing): number {
    const world = this.reading();
    const { heap } = this;
    const defAt = structs.put<QueryDef>(heap, queryDefStruct, def);
    const count = structs.countShapes<CircleQuery>(circles);
    const circlesAt = structs.putShapes<CircleQuery>(heap, circleQueryStruct, circles);
    do hits.lend(this.link, defAt);
    while (!hits.take(this.link, defAt, this.api.beset_query_circles(world, defAt, circlesAt, 0, count, this.result, this.error)));
    return heap.word(this.result);
  }

  /** As beset_query_circles, for boxes that may be turned. */
  boxes(boxes: structs.OneOrMany<Given<BoxQuery>>, hits: Hits, def: Given<QueryDef> = structs.nothing): number {
    const world = this.reading();
    const { heap } = this;
    const defAt = structs.put<QueryDef>(heap, queryDefStruct, def);
    const count = structs.countShapes<BoxQuery>(boxes);
    const boxesAt = structs.putShapes<BoxQuery>(heap, boxQueryStruct, boxes);
    do hits.lend(this.link, defAt);
    while (!hits.take(this.link, defAt, this.api.beset_query_boxes(world, defAt, boxesAt, 0, count, this.result, this.error)));
    return heap.word(this.result);
  }

  /** As beset_query_circles, for cones. */
  cones(cones: structs.OneOrMany<Given<ConeQuery>>, hits: Hits, def: Given<QueryDef> = structs.nothing): number {
    const world = this.reading();
    const { heap } = this;
    const defAt = structs.put<QueryDef>(heap, queryDefStruct, def);
    const count = structs.countShapes<ConeQuery>(cones);
    const conesAt = structs.putShapes<ConeQuery>(heap, coneQueryStruct, cones);
    do hits.lend(this.link, defAt);
    while (!hits.take(this.link, defAt, this.api.beset_query_cones(world, defAt, conesAt, 0, count, this.result, this.error)));
    return heap.word(this.result);
  }

  /** As beset_query_circles, for circles that move in a straight line. */
  sweeps(sweeps: structs.OneOrMany<Given<Sweep>>, hits: Hits, def: Given<QueryDef> = structs.nothing): number {
    const world = this.reading();
    const { heap } = this;
    const defAt = structs.put<QueryDef>(heap, queryDefStruct, def);
    const count = structs.countShapes<Sweep>(sweeps);
    const sweepsAt = structs.putShapes<Sweep>(heap, sweepStruct, sweeps);
    do hits.lend(this.link, defAt);
    while (!hits.take(this.link, defAt, this.api.beset_query_sweeps(world, defAt, sweepsAt, 0, count, this.result, this.error)));
    return heap.word(this.result);
  }

  /**
   * As beset_query_circles, for the enemies that hunt each target and are within their kind's
   * reach of it, or with no reach, touch it.
   */
  inReach(targets: number | Numbers, hits: Hits, def: Given<QueryDef> = structs.nothing): number {
    const world = this.reading();
    const { heap } = this;
    const defAt = structs.put<QueryDef>(heap, queryDefStruct, def);
    const count = arrays.countOf(targets);
    const targetsAt = arrays.putHandles(heap, targets, "targets");
    do hits.lend(this.link, defAt);
    while (!hits.take(this.link, defAt, this.api.beset_query_in_reach(world, defAt, targetsAt, 0, count, this.result, this.error)));
    return heap.word(this.result);
  }

  /**
   * Writes 1 to `clear` for each line that nothing is in the way of, and 0 for the rest.
   * See-through walls are not.
   */
  sight(lines: structs.OneOrMany<Given<Sweep>>, clear?: Uint32Array, wallLayers: Layers = 65535, enemyLayers: Layers = 0): Uint32Array {
    const world = this.reading();
    const { heap } = this;
    const count = structs.countShapes<Sweep>(lines);
    const linesAt = structs.putShapes<Sweep>(heap, sweepStruct, lines);
    const clearAt = heap.scratch.take(count * 4);
    if (clear) arrays.requireRoom(arrays.words, clear, count, "clear");
    this.check(this.api.beset_query_sight(world, linesAt, 0, count, whole(wallLayers, "wallLayers"), whole(enemyLayers, "enemyLayers"), clearAt, this.error));
    return arrays.copiedOut(heap, arrays.words, clearAt, count, clear);
  }

  /**
   * Writes where each move ends once it has slid along all in its way, as a player's should.
   * On a surface it walks from the ground at `from`, and its end is on the ground.
   */
  moves(moves: structs.OneOrMany<Given<Sweep>>, ends?: Float32Array, wallLayers: Layers = 65535, enemyLayers: Layers = 0): Float32Array {
    const world = this.reading();
    const { heap } = this;
    const count = structs.countShapes<Sweep>(moves);
    const movesAt = structs.putShapes<Sweep>(heap, sweepStruct, moves);
    const endsAt = heap.scratch.take(count * 12);
    if (ends) arrays.requireRoom(arrays.vectors, ends, count, "ends");
    this.check(this.api.beset_query_moves(world, movesAt, 0, count, whole(wallLayers, "wallLayers"), whole(enemyLayers, "enemyLayers"), endsAt, this.error));
    return arrays.copiedOut(heap, arrays.vectors, endsAt, count, ends);
  }
}

export class Debug extends Part {
  /**
   * While this is on, each tick keeps the reasons for its steering. That is slow and
   * allocates, but changes nothing that the horde does.
   */
  setOn(on: boolean): void {
    const world = this.changing();
    const { heap } = this;
    this.check(this.api.beset_world_set_debug(world, Number(on), this.error));
  }

  /** The last tick's shapes, which last until the next. There are none unless debugging is on. */
  readonly shapes = new List<DebugShape>(this.heap, debugShapeStruct, debugShapesStruct.at, () => {
    const world = this.reading();
    this.check(this.api.beset_world_debug_shapes(world, this.result, this.error));
    return this.result;
  });

  /**
   * Why the enemy steered as it did in the last tick. It is refused unless debugging is on.
   * There are no pulls until a tick has run with it on and the enemy alive. This binding gives
   * a copy, which lasts.
   */
  explain(enemy: Enemy): Explanation {
    const world = this.reading();
    const { heap } = this;
    const enemyAt = heap.putHandle(enemy, "enemy");
    const explanationAt = structs.putDefaults(heap, explanationStruct, 1);
    this.check(this.api.beset_enemy_explain(world, enemyAt, explanationAt, this.error));
    return explanationStruct.read(heap, explanationAt);
  }
}
