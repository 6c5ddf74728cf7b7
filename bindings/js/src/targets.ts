import { type Target, type TargetDef, targetDefStruct } from "./generated.js";
import { Part } from "./part.js";
import { put, putDefaults, write } from "./structs.js";
import type { Given, Point, Vec3 } from "./values.js";

type VectorFunction = `beset_target_${"move" | "teleport" | `set_${"velocity" | "facing"}`}`;

/** What the game moves and the horde hunts. */
export class Targets extends Part {
  add(def: Given<TargetDef> = {}): Target {
    const world = this.changing();
    const at = put<TargetDef>(this.heap, targetDefStruct, def);
    return this.handleFrom(this.api.beset_target_add(world, at, this.result, this.error));
  }

  remove(target: Target): void {
    this.check(this.api.beset_target_remove(this.changing(), this.put(target), this.error));
  }

  get(target: Target): TargetDef {
    return targetDefStruct.read(this.heap, this.fetch(this.reading(), target));
  }

  /** Changes the fields that are given. A changed position is a teleport. */
  set(target: Target, changes: Given<TargetDef>): void {
    const world = this.changing();
    const at = write<TargetDef>(this.heap, targetDefStruct, this.fetch(world, target), changes);
    this.check(this.api.beset_target_set(world, this.put(target), at, this.error));
  }

  setActive(target: Target, active: boolean): void {
    const world = this.changing();
    this.check(
      this.api.beset_target_set_active(world, this.put(target), Number(active), this.error),
    );
  }

  /** Says where it is at the end of the coming step or frame. */
  move(target: Target, position: Point): void {
    this.give("beset_target_move", target, position);
  }

  teleport(target: Target, position: Point): void {
    this.give("beset_target_teleport", target, position);
  }

  /** Replaces the estimate. Null goes back to it. */
  setVelocity(target: Target, velocity: Point | null): void {
    this.give("beset_target_set_velocity", target, velocity);
  }

  setFacing(target: Target, facing: Point | null): void {
    this.give("beset_target_set_facing", target, facing);
  }

  /** As the horde saw it in the last tick. With `into`, it makes no garbage. */
  getVelocity(target: Target, into?: Vec3): Vec3 {
    const world = this.reading();
    this.check(
      this.api.beset_target_get_velocity(world, this.put(target), this.result, this.error),
    );
    return this.heap.vec3(this.result, into);
  }

  getFacing(target: Target, into?: Vec3): Vec3 {
    const world = this.reading();
    this.check(this.api.beset_target_get_facing(world, this.put(target), this.result, this.error));
    return this.heap.vec3(this.result, into);
  }

  getTokensHeld(target: Target): number {
    const world = this.reading();
    return this.wordFrom(
      this.api.beset_target_get_tokens_held(world, this.put(target), this.result, this.error),
    );
  }

  private put(target: Target): number {
    return this.heap.putHandle(target, "target");
  }

  private give(name: VectorFunction, target: Target, vector: Point | null): void {
    const world = this.changing();
    const at = this.heap.putVec3(vector, "the vector");
    this.check(this.api[name](world, this.put(target), at, this.error));
  }

  private fetch(world: number, target: Target): number {
    const at = putDefaults(this.heap, targetDefStruct);
    this.check(this.api.beset_target_get(world, this.put(target), at, this.error));
    return at;
  }
}
