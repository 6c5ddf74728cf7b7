import { Debug } from "./debug.js";
import {
  type BlastDef,
  type Simd,
  Status,
  type WorldDef,
  type WorldEvent,
  blastDefStruct,
  eventStruct,
  eventsStruct,
  worldDefStruct,
} from "./generated.js";
import { Horde } from "./horde.js";
import { Kinds } from "./kinds.js";
import { List } from "./list.js";
import { Meshes, Obstacles } from "./obstacles.js";
import { type Link, Part } from "./part.js";
import { Queries } from "./queries.js";
import { Rays } from "./rays.js";
import { Spawning } from "./spawning.js";
import { States } from "./states.js";
import { put, putDefaults, write } from "./structs.js";
import { Targets } from "./targets.js";
import type { Given, Point } from "./values.js";
import { Grounds, Walls } from "./walls.js";

/** A world file: text, or its bytes in UTF-8 or UTF-16. */
export type WorldText = string | Uint8Array;

export function bytesOf(text: WorldText): Uint8Array {
  if (text instanceof Uint8Array) return text;
  if (typeof text !== "string")
    throw new TypeError("a world file must be a string or a Uint8Array");
  return new TextEncoder().encode(text);
}

/** A horde and all round it. A call that is refused throws, and leaves the world as it was. */
export class World extends Part {
  readonly kinds = new Kinds(this.link);
  readonly states = new States(this.link);
  readonly enemies = new Horde(this.link);
  readonly targets = new Targets(this.link);
  readonly spawning = new Spawning(this.link);
  readonly walls = new Walls(this.link);
  readonly grounds = new Grounds(this.link);
  readonly meshes = new Meshes(this.link);
  readonly obstacles = new Obstacles(this.link);
  readonly rays = new Rays(this.link);
  readonly query = new Queries(this.link);
  readonly debug = new Debug(this.link);

  /** Those of the last step or advance. */
  readonly events = new List<WorldEvent>(
    this.heap,
    eventStruct,
    () => this.heap.word(this.fetchEvents() + eventsStruct.at.count),
    (index) => this.api.beset_event_at(this.fetchEvents(), index),
  );

  /** @internal */
  constructor(
    link: Link,
    private readonly release: () => void,
  ) {
    super(link);
  }

  /** Frees its memory, which the garbage collector cannot. A second call does nothing. */
  destroy(): void {
    if (this.link.address !== 0) {
      this.changing();
      this.release();
      this.link.address = 0;
    }
  }

  /** Ticks run so far. */
  get tick(): number {
    return Number(this.api.beset_world_tick(this.reading()));
  }

  /** The instruction set in use. */
  get simd(): Simd {
    return this.api.beset_world_simd(this.reading()) as Simd;
  }

  get(): WorldDef {
    return worldDefStruct.read(this.heap, this.fetch(this.reading()));
  }

  /** Changes the settings that are given. The capacity can only grow. */
  set(changes: Given<WorldDef>): void {
    const world = this.changing();
    const at = write<WorldDef>(this.heap, worldDefStruct, this.fetch(world), changes);
    this.check(this.api.beset_world_set(world, at, this.error));
  }

  /** Loads changed text. Enemies keep their places and handles. `name` starts error messages. */
  reload(text: WorldText, name = "world"): void {
    const world = this.changing();
    const bytes = bytesOf(text);
    const at = this.heap.putBytes(bytes);
    const title = this.heap.putText(name, "name");
    this.check(this.api.beset_world_reload(world, at, bytes.length, title, this.error));
  }

  /** Runs one tick. */
  step(): void {
    this.endStep(this.api.beset_world_step(this.changing(), this.error));
  }

  /** Runs the ticks that fall in a frame, and returns the fraction to interpolate by. */
  advance(seconds: number): number {
    this.endStep(this.api.beset_world_advance(this.changing(), seconds, this.result, this.error));
    return this.heap.float(this.result);
  }

  /** Knocks back every body in a circle. */
  blast(def: Given<BlastDef>): void {
    const world = this.changing();
    const at = put<BlastDef>(this.heap, blastDefStruct, def);
    this.check(this.api.beset_world_blast(world, at, this.error));
  }

  /** Moves the origin: adds `offset` to every place that the world holds. */
  shift(offset: Point): void {
    const world = this.changing();
    this.check(this.api.beset_world_shift(world, this.heap.putVec3(offset, "offset"), this.error));
  }

  /** A snapshot, which opens on every platform and in every later release. */
  save(): Uint8Array {
    const world = this.reading();
    const size = this.wordFrom(this.api.beset_world_save(world, 0, 0, this.result, this.error));
    const at = this.heap.scratch.take(size);
    this.check(this.api.beset_world_save(world, at, size, this.result, this.error));
    return this.heap.bytes.slice(at, at + size);
  }

  /** The same with no garbage, for rollback. Returns the length, and writes only if that fits. */
  saveInto(bytes: Uint8Array): number {
    const world = this.reading();
    const at = this.heap.scratch.take(bytes.length);
    const status = this.api.beset_world_save(world, at, bytes.length, this.result, this.error);
    const size = this.wordFrom(status === Status.BufferTooSmall ? Status.Ok : status);
    const from = this.heap.bytes;
    for (let index = 0; size <= bytes.length && index < size; index++) {
      bytes[index] = from[at + index] ?? 0;
    }
    return size;
  }

  /** Makes this world into the one that was saved, with the same handles. */
  restore(snapshot: Uint8Array, length = snapshot.length): void {
    const world = this.changing();
    if (!(snapshot instanceof Uint8Array && length >= 0 && length <= snapshot.length)) {
      throw new TypeError("a snapshot must be a Uint8Array, and at least as long as `length`");
    }
    this.check(
      this.api.beset_world_restore(world, this.heap.putBytes(snapshot), length, this.error),
    );
  }

  /** Equal for two worlds that one release has taken through the same calls, in any language. */
  hash(): bigint {
    return BigInt.asUintN(64, this.api.beset_world_hash(this.reading()));
  }

  private fetch(world: number): number {
    const at = putDefaults(this.heap, worldDefStruct);
    this.check(this.api.beset_world_get(world, at, this.error));
    return at;
  }

  private fetchEvents(): number {
    this.check(this.api.beset_world_events(this.reading(), this.result, this.error));
    return this.result;
  }

  private endStep(status: number): void {
    const { thrown } = this.link;
    this.link.thrown = undefined;
    this.check(status);
    if (thrown) throw thrown.error;
  }
}
