// Generated from beset.h by ./dev generate. Do not edit.
import * as structs from "./structs.js";
import { type Given, type Point } from "./values.js";
import { type Simd, type WorldDef, type BlastDef, type WorldEvent } from "./types.generated.js";
import { worldDefStruct, blastDefStruct, eventStruct, eventsStruct } from "./structs.generated.js";
import { List } from "./list.js";
import { Part } from "./part.js";
import { Kinds, Checkpoints, States, Tags, Attacks, Senses, Noises, Paths, Targets, Spawning, Waves, Director, Walls, Grounds, Links, Meshes, Obstacles, Queries, Debug } from "./calls.generated.js";
import { Horde } from "./horde.js";
import { Rays } from "./rays.js";
import { Surfaces } from "./surfaces.js";

export abstract class WorldCalls extends Part {
  readonly kinds = new Kinds(this.link);
  readonly enemies = new Horde(this.link);
  readonly checkpoints = new Checkpoints(this.link);
  readonly states = new States(this.link);
  readonly tags = new Tags(this.link);
  readonly attacks = new Attacks(this.link);
  readonly senses = new Senses(this.link);
  readonly noises = new Noises(this.link);
  readonly paths = new Paths(this.link);
  readonly targets = new Targets(this.link);
  readonly spawning = new Spawning(this.link);
  readonly waves = new Waves(this.link);
  readonly director = new Director(this.link);
  readonly walls = new Walls(this.link);
  readonly grounds = new Grounds(this.link);
  readonly surfaces = new Surfaces(this.link);
  readonly links = new Links(this.link);
  readonly meshes = new Meshes(this.link);
  readonly obstacles = new Obstacles(this.link);
  readonly rays = new Rays(this.link);
  readonly query = new Queries(this.link);
  readonly debug = new Debug(this.link);

  get(into?: WorldDef): WorldDef {
    const world = this.reading();
    const { heap } = this;
    const defAt = structs.putDefaults(heap, worldDefStruct, 1);
    this.check(this.api.beset_world_get(world, defAt, this.error));
    return worldDefStruct.read(heap, defAt, into);
  }

  /**
   * Changes the settings of a running world. The capacity can only grow. A field that is left
   * out stays as it is.
   */
  set(def: Given<WorldDef>): void {
    const world = this.changing();
    const { heap } = this;
    const defAt = structs.putDefaults(heap, worldDefStruct, 1);
    this.check(this.api.beset_world_get(world, defAt, this.error));
    structs.write<WorldDef>(heap, worldDefStruct, defAt, def);
    this.check(this.api.beset_world_set(world, defAt, this.error));
  }

  /**
   * Moves the origin: adds `offset` to every place that the world holds, between steps. Do the
   * same to the game's own. Far from the origin, floats are too coarse for a horde to rest.
   */
  shift(offset: Point): void {
    const world = this.changing();
    const { heap } = this;
    const offsetAt = heap.putVec3(offset, "offset");
    this.check(this.api.beset_world_shift(world, offsetAt, this.error));
  }

  /** Ticks run so far. */
  get tick(): number {
    const world = this.reading();
    const { heap } = this;
    return Number(BigInt.asUintN(64, this.api.beset_world_tick(world)));
  }

  /** The instruction set in use. */
  get simd(): Simd {
    const world = this.reading();
    const { heap } = this;
    return this.api.beset_world_simd(world) as Simd;
  }

  /** Runs one tick. Each target moves all the way to where it was last put. */
  step(): void {
    const world = this.changing();
    const { heap } = this;
    this.endStep(this.api.beset_world_step(world, this.error));
  }

  /**
   * Runs the ticks that fall in a frame of `seconds`, spreads each target's move over them,
   * and keeps all their events. Time past `ticks_per_frame` ticks is dropped, so a stall slows
   * the horde and does not scatter it. `fraction`, if not NULL, gets the value to interpolate
   * by.
   */
  advance(seconds: number): number {
    const world = this.changing();
    const { heap } = this;
    this.endStep(this.api.beset_world_advance(world, seconds, this.result, this.error));
    return heap.float(this.result);
  }

  /** Knocks every body that a circle or a ball touches. */
  blast(def: Given<BlastDef> = structs.nothing): void {
    const world = this.changing();
    const { heap } = this;
    const defAt = structs.put<BlastDef>(heap, blastDefStruct, def);
    this.check(this.api.beset_world_blast(world, defAt, this.error));
  }

  /**
   * The events of the last step or advance. They last until the next one. Within a tick, a
   * phase comes first, then waves and leashes, then senses, then attacks, then reach and
   * states, each by enemy slot, then links, then exits, then touches, by target slot and enemy
   * slot, then bumps, by enemy slot and obstacle slot, then blasts.
   */
  readonly events = new List<WorldEvent>(this.heap, eventStruct, eventsStruct.at, () => {
    const world = this.reading();
    this.check(this.api.beset_world_events(world, this.result, this.error));
    return this.result;
  });
}
