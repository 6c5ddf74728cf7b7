import {
  countVectors,
  handles,
  longs,
  putArray,
  putEnemies,
  requireRoom,
  rotations,
  vectors,
} from "./arrays.js";
import type { Enemy, Kind, State, Target } from "./generated.js";
import { whole } from "./heap.js";
import { Reads } from "./reads.js";
import { type Enemies, type Numbers, type Point, countOf } from "./values.js";

/** A world's enemies. A call that takes several changes all of them or none. */
export class Horde extends Reads {
  get count(): number {
    return this.api.beset_enemy_count(this.reading());
  }

  isAlive(enemy: Enemy): boolean {
    const world = this.reading();
    return this.api.beset_enemy_alive(world, this.heap.putHandle(enemy, "enemy")) !== 0;
  }

  /** Spawns one at each of the first `count` positions. `into` gets their handles. */
  spawn(
    kind: Kind,
    positions: Numbers,
    into: Float64Array | null = null,
    count = countVectors(positions, "positions"),
  ): void {
    const world = this.changing();
    if (into) requireRoom(handles, into, count, "the array for handles");
    const at = putArray(this.heap, vectors, positions, whole(count, "count"), "positions");
    const made = this.heap.scratch.take(count * handles.size);
    whole(kind, "kind");
    this.check(this.api.beset_enemies_spawn(world, kind, at, 0, count, made, this.error));
    if (into) handles.copyOut(this.heap, made, into, count);
  }

  spawnOne(kind: Kind, position: Point): Enemy {
    const world = this.changing();
    const at = this.heap.putVec3(position, "position");
    whole(kind, "kind");
    return this.handleFrom(
      this.api.beset_enemies_spawn(world, kind, at, 0, 1, this.result, this.error),
    );
  }

  /** A handle that is listed twice is refused. */
  remove(enemies: Enemies): void {
    const list = this.toChange(enemies);
    this.check(
      this.api.beset_enemies_remove(this.link.address, list, countOf(enemies), this.error),
    );
  }

  /** Their velocities, states and handles stay. */
  teleport(enemies: Enemies, positions: Numbers): void {
    const list = this.toChange(enemies);
    const count = countOf(enemies);
    const at = putArray(this.heap, vectors, positions, count, "positions");
    this.check(this.api.beset_enemies_teleport(this.link.address, list, count, at, 0, this.error));
  }

  /** Whole numbers of the game's own, which come back in reads and hits. */
  setUserValues(enemies: Enemies, values: Numbers): void {
    const list = this.toChange(enemies);
    const count = countOf(enemies);
    const at = putArray(this.heap, longs, values, count, "values");
    const { address } = this.link;
    this.check(this.api.beset_enemies_set_user_values(address, list, count, at, 0, this.error));
  }

  setOrientations(enemies: Enemies, orientations: Numbers): void {
    const list = this.toChange(enemies);
    const count = countOf(enemies);
    const at = putArray(this.heap, rotations, orientations, count, "orientations");
    const { address } = this.link;
    this.check(this.api.beset_enemies_set_orientations(address, list, count, at, 0, this.error));
  }

  /** A group shares rings, posts and signals. */
  setGroup(enemies: Enemies, group: number): void {
    const list = this.toChange(enemies);
    const { address } = this.link;
    whole(group, "group");
    this.check(
      this.api.beset_enemies_set_group(address, list, countOf(enemies), group, this.error),
    );
  }

  /** The rectangle that they patrol. Null for both corners undoes that. */
  setZone(enemies: Enemies, zoneMin: Point | null, zoneMax: Point | null): void {
    const list = this.toChange(enemies);
    const low = this.heap.putVec3(zoneMin, "zoneMin");
    const high = this.heap.putVec3(zoneMax, "zoneMax");
    const count = countOf(enemies);
    this.check(
      this.api.beset_enemies_set_zone(this.link.address, list, count, low, high, this.error),
    );
  }

  setSpeedScale(enemies: Enemies, scale: number): void {
    const list = this.toChange(enemies);
    const count = countOf(enemies);
    const { address } = this.link;
    this.check(this.api.beset_enemies_set_speed_scale(address, list, count, scale, this.error));
  }

  setSizeScale(enemies: Enemies, scale: number): void {
    const list = this.toChange(enemies);
    const count = countOf(enemies);
    const { address } = this.link;
    this.check(this.api.beset_enemies_set_size_scale(address, list, count, scale, this.error));
  }

  /** They hunt it, whatever its kind, distance or cap. 0 lets them choose again. */
  setTarget(enemies: Enemies, target: Target): void {
    const list = this.toChange(enemies);
    const at = this.heap.putHandle(target, "target");
    const { address } = this.link;
    this.check(this.api.beset_enemies_set_target(address, list, countOf(enemies), at, this.error));
  }

  /** They enter it on the next tick. */
  setState(enemies: Enemies, state: State): void {
    const list = this.toChange(enemies);
    const { address } = this.link;
    whole(state, "state");
    this.check(
      this.api.beset_enemies_set_state(address, list, countOf(enemies), state, this.error),
    );
  }

  /** It lasts for the next tick. One that no transition names is refused. */
  signal(enemies: Enemies, signal: string): void {
    const list = this.toChange(enemies);
    const at = this.heap.putText(signal, "signal");
    const { address } = this.link;
    this.check(this.api.beset_enemies_signal(address, list, countOf(enemies), at, this.error));
  }

  signalGroup(group: number, signal: string): void {
    const world = this.changing();
    const at = this.heap.putText(signal, "signal");
    this.check(this.api.beset_group_signal(world, whole(group, "group"), at, this.error));
  }

  signalAll(signal: string): void {
    const world = this.changing();
    this.check(this.api.beset_world_signal(world, this.heap.putText(signal, "signal"), this.error));
  }

  /** Adds each one's impulse, over its mass, to its velocity. */
  knock(enemies: Enemies, impulses: Numbers): void {
    const list = this.toChange(enemies);
    const count = countOf(enemies);
    const at = putArray(this.heap, vectors, impulses, count, "impulses");
    this.check(this.api.beset_enemies_knock(this.link.address, list, count, at, 0, this.error));
  }

  /** They keep `factor` of their speed. For this and the next two, 0 seconds ends the effect. */
  slow(enemies: Enemies, factor: number, seconds: number): void {
    const list = this.toChange(enemies);
    const count = countOf(enemies);
    const { address } = this.link;
    this.check(this.api.beset_enemies_slow(address, list, count, factor, seconds, this.error));
  }

  stun(enemies: Enemies, seconds: number): void {
    const list = this.toChange(enemies);
    const { address } = this.link;
    this.check(this.api.beset_enemies_stun(address, list, countOf(enemies), seconds, this.error));
  }

  /** They run from `threat`, or with null, from their targets. */
  frighten(enemies: Enemies, threat: Point | null, seconds: number): void {
    const list = this.toChange(enemies);
    const at = this.heap.putVec3(threat, "threat");
    const count = countOf(enemies);
    const { address } = this.link;
    this.check(this.api.beset_enemies_frighten(address, list, count, at, seconds, this.error));
  }

  private toChange(enemies: Enemies): number {
    this.changing();
    return putEnemies(this.heap, enemies);
  }
}
