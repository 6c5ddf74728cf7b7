// Generated from beset.h by ./dev generate. Do not edit.
import type { Heap } from "./heap.js";
import type { Given, NumberRange, Quat, Vec3 } from "./values.js";

export const VERSION_MAJOR = 0;
export const VERSION_MINOR = 2;
export const VERSION_PATCH = 0;
export const ALL_LAYERS = 65535;
export const SPEED_OF_KIND = -1;

/** A handle. 0 is none. */
export type Enemy = number;
/** A handle. 0 is none. */
export type Target = number;
/** A handle. 0 is none. */
export type Wall = number;
/** A handle. 0 is none. */
export type Ground = number;
/** A handle. 0 is none. */
export type Obstacle = number;
/** A handle. 0 is none. */
export type Mesh = number;

export type Status = (typeof Status)[keyof typeof Status];
export const Status = {
  Ok: 0,
  /** NULL, NaN, or a number outside its range */
  InvalidArgument: 1,
  /** what the handle named was removed, or never was */
  StaleHandle: 2,
  /** the message names the limit */
  LimitReached: 3,
  OutOfMemory: 4,
  /** the error has a line and a column */
  BadText: 5,
  /** no such name or index */
  NotFound: 6,
  /** not on this machine, or not in this world */
  Unsupported: 7,
  /** the count that is needed was still written */
  BufferTooSmall: 8,
  /** damaged, cut short, or not one at all */
  BadSnapshot: 9,
} as const;

/** Kinds count from 0, in the order that they were added or written. */
export type Kind = number;

/** So do the states of each kind. Every kind has at least one. */
export type State = number;

/** A bit for each of 16 layers, from 1 for layer 1. What they mean is the game's choice. */
export type Layers = number;

export type Plane = (typeof Plane)[keyof typeof Plane];
export const Plane = {
  Xy: 0,
  Xz: 1,
} as const;

/** Every instruction set gives the same bits, so the choice changes only the speed. */
export type Simd = (typeof Simd)[keyof typeof Simd];
export const Simd = {
  Best: 0,
  Scalar: 1,
  Sse4: 2,
  Avx2: 3,
  Avx512: 4,
  Neon: 5,
  Wasm: 6,
} as const;

/** With no target, the three that start with OUT_OF hold. */
export type When = (typeof When)[keyof typeof When];
export const When = {
  Always: 0,
  HasTarget: 1,
  NoTarget: 2,
  /** no wall or solid obstacle crosses the line to the target */
  InSight: 3,
  OutOfSight: 4,
  /** the target is in the enemy's patrol zone. 2D only */
  InZone: 5,
  OutOfZone: 6,
  InReach: 7,
  OutOfReach: 8,
  /** at the place that a behaviour was making for */
  Arrived: 9,
  /** its ring is complete, or has timed out */
  Formed: 10,
  /** it has a target, and is not known to be cut off from it */
  HasRoute: 11,
  /** as BESET_FLAG_NO_ROUTE */
  NoRoute: 12,
} as const;

/** What an enemy was doing in the last tick. Later versions add bits. */
export type Flags = number;
export const Flags = {
  /** going after its target, and so part of that target's pack */
  Pursuing: 1,
  Arrived: 2,
  Formed: 4,
  /** only in a kind with a reach, or a state that asks */
  InReach: 8,
  /** breaking away from a clump */
  Spreading: 16,
  /** turning from a wall or an obstacle */
  Avoiding: 32,
  /** wholly or partly out of the bounds, as only "cross" can be */
  Outside: 64,
  /** of a hollow that "ray_cone" was caught in */
  BackingOut: 128,
  /** walls keep its body from its target, so it makes for the nearest place */
  NoRoute: 256,
  /** this and the next three are set at once by their calls */
  Slowed: 512,
  Stunned: 1024,
  Frightened: 2048,
  Knocked: 4096,
  /** in a state that takes tokens */
  Attacking: 8192,
  /** it is driven, and its goal has moved enough to need a new path */
  NewGoal: 16384,
} as const;

/** The floats of one instance. Each moves, turns and scales a model that is made as the world's nose and up say. */
export type Layout = (typeof Layout)[keyof typeof Layout];
export const Layout = {
  /** 16: a matrix by columns, with the position at 12 to 14 */
  Columns4x4: 0,
  /** 12: its first three rows, with the position at 3, 7 and 11 */
  Rows3x4: 1,
  /** 8: its first two, for a 2D world, which lies in xy here */
  Rows2x4: 2,
  /** 8: the position, the scale, and a beset_quat */
  Pose: 3,
} as const;

/** Ahead and behind are within 60 degrees of the line that a target faces along. */
export type Side = (typeof Side)[keyof typeof Side];
export const Side = {
  Around: 0,
  Ahead: 1,
  Behind: 2,
} as const;

/** What a wave does when its cap or the world's capacity leaves no room. */
export type WhenFull = (typeof WhenFull)[keyof typeof WhenFull];
export const WhenFull = {
  /** those that do not fit never come */
  Skip: 0,
  /** they come as room is made */
  Wait: 1,
  /** the farthest of their kind that are out of view are removed for them */
  Replace: 2,
} as const;

export type Shape = (typeof Shape)[keyof typeof Shape];
export const Shape = {
  /** `points`: the low corner, then the high one */
  Box: 0,
  /** `points`: the centre; and `radius` */
  Circle: 1,
  /** the same, by its name in 3D */
  Sphere: 1,
  /** `points`: 3 or more corners, in either winding. 2D only */
  Polygon: 2,
  /** `points`: 2 or more, joined in order, with no thickness. 2D only */
  Line: 3,
  /** `points`: the low corner; and the four tile fields. 2D only */
  Tiles: 4,
  /** obstacles only */
  Capsule: 5,
  /** obstacles only, in 3D */
  Mesh: 6,
} as const;

/** Skip a type that you do not know: later versions add some. */
export type EventType = (typeof EventType)[keyof typeof EventType];
export const EventType = {
  /** an enemy came within 1.05 times the two radii of a target */
  Touch: 1,
  /** it is past 1.15 times again, or either of them was removed */
  Leave: 2,
  /** an enemy entered `state` from `previous_state` */
  State: 3,
  /** an enemy whose kind has a reach got its target within it */
  InReach: 4,
  /** a living enemy no longer has that target in reach */
  OutOfReach: 5,
  /** an enemy crossed the far edge or made way for a wave, and is removed */
  Exit: 6,
  /** an enemy came within 1.05 radii of an obstacle, solid or loose */
  Bump: 7,
  /** a wave made an enemy, near `target` */
  Spawn: 8,
  /** its leash brought an enemy back to `target` */
  Leash: 9,
} as const;

export type DebugLayer = (typeof DebugLayer)[keyof typeof DebugLayer];
export const DebugLayer = {
  /** a line: one behaviour's pull, 4 radii long at full strength */
  Pull: 0,
  /** a small circle: a proxy point, post or place that an enemy makes for */
  Goal: 1,
  /** a circle */
  Range: 2,
  /** a line: the side of a patrol zone, or of what is being crossed */
  Zone: 3,
  /** a small circle: a pack's centre of mass, or a point that repels */
  Center: 4,
  /** a line: a ray of a cone */
  ClearRay: 5,
  /** the same, as far as what it hit */
  HitRay: 6,
  /** a line: a leg of the way round walls, for up to 256 enemies */
  Route: 7,
} as const;

export type ParameterType = (typeof ParameterType)[keyof typeof ParameterType];
export const ParameterType = {
  /** or a range */
  Number: 0,
  /** a number that is the same for all */
  Shared: 1,
  /** likewise, and whole */
  Whole: 2,
  Flag: 3,
  Choice: 4,
  Point: 5,
  List: 6,
} as const;

export interface Error {
  status: Status;
  /** from 1; 0 when the fault is not in a text */
  line: number;
  /** from 1, in characters */
  column: number;
}
export const errorStruct = {
  name: "beset_error",
  size: 1024,
  at: { status: 0, line: 4, column: 8, message: 12 },
  keys: ["status", "line", "column"],
  read(heap: Heap, at: number, into = {} as Error): Error {
    into.status = heap.word(at + 0) as Status;
    into.line = heap.word(at + 4);
    into.column = heap.word(at + 8);
    return into;
  },
  write(heap: Heap, at: number, from: Given<Error>): void {
    if (from.status !== undefined) heap.setWord(at + 0, from.status, "status");
    if (from.line !== undefined) heap.setWord(at + 4, from.line, "line");
    if (from.column !== undefined) heap.setWord(at + 8, from.column, "column");
  },
} as const;

export const allocatorStruct = {
  name: "beset_allocator",
  size: 12,
  at: { allocate: 0, release: 4, context: 8 },
  keys: [],
} as const;

export interface Threads {
  /** the fewest enemies worth a task; 0 is 2,048 */
  grain: number;
}
export const threadsStruct = {
  name: "beset_threads",
  size: 16,
  at: { run: 0, context: 4, count: 8, grain: 12 },
  keys: ["grain"],
  read(heap: Heap, at: number, into = {} as Threads): Threads {
    into.grain = heap.word(at + 12);
    return into;
  },
  write(heap: Heap, at: number, from: Given<Threads>): void {
    if (from.grain !== undefined) heap.setWord(at + 12, from.grain, "grain");
  },
} as const;

export interface WorldDef {
  /** 2 (default) or 3; fixed once the world exists */
  dimensions: number;
  /** where the API puts a 2D world, xy by default; fixed too */
  plane: Plane;
  /** ticks a second; 60 */
  tickRate: number;
  /** 1 */
  seed: bigint;
  /** the most enemies alive at once; 10,000 */
  capacity: number;
  /** the most that one beset_world_advance runs; 8 */
  ticksPerFrame: number;
  /** the most cells of distance field worked out a tick; 65,536 */
  routeBudget: number;
  /** 0 (default) is an endless plain */
  hasBounds: boolean;
  /** everything outside the bounds is solid */
  boundsMin: Vec3;
  boundsMax: Vec3;
  /** where the game's models point before they are turned; x */
  nose: Vec3;
  /** their top, square to that. Zero (default) is z, or y if the plane is xz */
  up: Vec3;
  /** BESET_SIMD_BEST */
  simd: Simd;
  /** in 2D, bodies this far apart in height never meet; 0 (default) is one floor */
  floorGap: number;
}
export const worldDefStruct = {
  name: "beset_world_def",
  size: 136,
  at: { dimensions: 4, plane: 8, tickRate: 12, seed: 16, capacity: 24, ticksPerFrame: 28, routeBudget: 32, hasBounds: 36, boundsMin: 40, boundsMax: 52, nose: 64, up: 76, simd: 88, allocator: 92, threads: 104, floorGap: 120, behaviours: 124, behaviourCount: 128 },
  keys: ["dimensions", "plane", "tickRate", "seed", "capacity", "ticksPerFrame", "routeBudget", "hasBounds", "boundsMin", "boundsMax", "nose", "up", "simd", "floorGap"],
  init: (heap: Heap, at: number): void => heap.api.beset_world_def_init(at, 136),
  read(heap: Heap, at: number, into = {} as WorldDef): WorldDef {
    into.dimensions = heap.word(at + 4);
    into.plane = heap.word(at + 8) as Plane;
    into.tickRate = heap.float(at + 12);
    into.seed = heap.big(at + 16);
    into.capacity = heap.word(at + 24);
    into.ticksPerFrame = heap.word(at + 28);
    into.routeBudget = heap.word(at + 32);
    into.hasBounds = heap.flag(at + 36);
    into.boundsMin = heap.vec3(at + 40, into.boundsMin);
    into.boundsMax = heap.vec3(at + 52, into.boundsMax);
    into.nose = heap.vec3(at + 64, into.nose);
    into.up = heap.vec3(at + 76, into.up);
    into.simd = heap.word(at + 88) as Simd;
    into.floorGap = heap.float(at + 120);
    return into;
  },
  write(heap: Heap, at: number, from: Given<WorldDef>): void {
    if (from.dimensions !== undefined) heap.setWord(at + 4, from.dimensions, "dimensions");
    if (from.plane !== undefined) heap.setWord(at + 8, from.plane, "plane");
    if (from.tickRate !== undefined) heap.setFloat(at + 12, from.tickRate, "tickRate");
    if (from.seed !== undefined) heap.setBig(at + 16, from.seed, "seed");
    if (from.capacity !== undefined) heap.setWord(at + 24, from.capacity, "capacity");
    if (from.ticksPerFrame !== undefined) heap.setWord(at + 28, from.ticksPerFrame, "ticksPerFrame");
    if (from.routeBudget !== undefined) heap.setWord(at + 32, from.routeBudget, "routeBudget");
    if (from.hasBounds !== undefined) heap.setFlag(at + 36, from.hasBounds, "hasBounds");
    if (from.boundsMin !== undefined) heap.setVec3(at + 40, from.boundsMin, "boundsMin");
    if (from.boundsMax !== undefined) heap.setVec3(at + 52, from.boundsMax, "boundsMax");
    if (from.nose !== undefined) heap.setVec3(at + 64, from.nose, "nose");
    if (from.up !== undefined) heap.setVec3(at + 76, from.up, "up");
    if (from.simd !== undefined) heap.setWord(at + 88, from.simd, "simd");
    if (from.floorGap !== undefined) heap.setFloat(at + 120, from.floorGap, "floorGap");
  },
} as const;

export interface KindDef {
  /** required and unique, up to 63 bytes */
  name: string;
  /** 0.5 */
  radius: number;
  /** top speed; 3 */
  speed: number;
  /** 0 (default) reaches top speed in 0.1 s; INFINITY is instant */
  acceleration: number;
  /** degrees a second. INFINITY is instant; 0 (default) is that in 2D, 180 in 3D */
  turnRate: number;
  /** how fast sideways slip dies away, a second, if it turns gradually; 60 */
  drag: number;
  /** degrees that its orientation leans into its sharpest turn; 0 */
  bank: number;
  /** in 3D, degrees a second at which it rolls back to the world's up; 0 */
  righting: number;
  /** only ratios matter: the heavier shoves the lighter; 1 */
  mass: number;
  /** it stops with this gap between its body and the target's; 0 */
  reach: number;
  /** the share of its radius that other enemies may press into; 0 */
  overlap: number;
  /** the share by which a distance must change to undo a choice; 0.1 */
  margin: number;
  /** multiplies an enemy's speed, drawn at spawn; 1 to 1 */
  speedScale: NumberRange;
  /** likewise its radius, and with that its mass */
  sizeScale: NumberRange;
  /** the state that an enemy spawns in; 0 */
  start: State;
  /** that its bodies are in; 1 */
  layers: Layers;
  /** it ignores walls and ground that are in no other layers; 0. 2D only */
  fliesOver: Layers;
  /** it and enemies in any of these do not touch; 0 */
  passesThrough: Layers;
  /** how fast a knock dies away: it carries a body its speed over this; 8 */
  knockDrag: number;
  /** one further from its target is brought back ahead of it; 0 is no leash */
  leash: number;
  /** 1: the engine moves its bodies, and calls beset_enemies_drive; 0 */
  driven: boolean;
}
export const kindDefStruct = {
  name: "beset_kind_def",
  size: 96,
  at: { name: 4, radius: 8, speed: 12, acceleration: 16, turnRate: 20, drag: 24, bank: 28, righting: 32, mass: 36, reach: 40, overlap: 44, margin: 48, speedScale: 52, sizeScale: 60, start: 68, layers: 72, fliesOver: 76, passesThrough: 80, knockDrag: 84, leash: 88, driven: 92 },
  keys: ["name", "radius", "speed", "acceleration", "turnRate", "drag", "bank", "righting", "mass", "reach", "overlap", "margin", "speedScale", "sizeScale", "start", "layers", "fliesOver", "passesThrough", "knockDrag", "leash", "driven"],
  init: (heap: Heap, at: number): void => heap.api.beset_kind_def_init(at, 96),
  read(heap: Heap, at: number, into = {} as KindDef): KindDef {
    into.name = heap.string(at + 4);
    into.radius = heap.float(at + 8);
    into.speed = heap.float(at + 12);
    into.acceleration = heap.float(at + 16);
    into.turnRate = heap.float(at + 20);
    into.drag = heap.float(at + 24);
    into.bank = heap.float(at + 28);
    into.righting = heap.float(at + 32);
    into.mass = heap.float(at + 36);
    into.reach = heap.float(at + 40);
    into.overlap = heap.float(at + 44);
    into.margin = heap.float(at + 48);
    into.speedScale = heap.range(at + 52, into.speedScale);
    into.sizeScale = heap.range(at + 60, into.sizeScale);
    into.start = heap.word(at + 68) as State;
    into.layers = heap.word(at + 72) as Layers;
    into.fliesOver = heap.word(at + 76) as Layers;
    into.passesThrough = heap.word(at + 80) as Layers;
    into.knockDrag = heap.float(at + 84);
    into.leash = heap.float(at + 88);
    into.driven = heap.flag(at + 92);
    return into;
  },
  write(heap: Heap, at: number, from: Given<KindDef>): void {
    if (from.name !== undefined) heap.setString(at + 4, from.name, "name");
    if (from.radius !== undefined) heap.setFloat(at + 8, from.radius, "radius");
    if (from.speed !== undefined) heap.setFloat(at + 12, from.speed, "speed");
    if (from.acceleration !== undefined) heap.setFloat(at + 16, from.acceleration, "acceleration");
    if (from.turnRate !== undefined) heap.setFloat(at + 20, from.turnRate, "turnRate");
    if (from.drag !== undefined) heap.setFloat(at + 24, from.drag, "drag");
    if (from.bank !== undefined) heap.setFloat(at + 28, from.bank, "bank");
    if (from.righting !== undefined) heap.setFloat(at + 32, from.righting, "righting");
    if (from.mass !== undefined) heap.setFloat(at + 36, from.mass, "mass");
    if (from.reach !== undefined) heap.setFloat(at + 40, from.reach, "reach");
    if (from.overlap !== undefined) heap.setFloat(at + 44, from.overlap, "overlap");
    if (from.margin !== undefined) heap.setFloat(at + 48, from.margin, "margin");
    if (from.speedScale !== undefined) heap.setRange(at + 52, from.speedScale, "speedScale");
    if (from.sizeScale !== undefined) heap.setRange(at + 60, from.sizeScale, "sizeScale");
    if (from.start !== undefined) heap.setWord(at + 68, from.start, "start");
    if (from.layers !== undefined) heap.setWord(at + 72, from.layers, "layers");
    if (from.fliesOver !== undefined) heap.setWord(at + 76, from.fliesOver, "fliesOver");
    if (from.passesThrough !== undefined) heap.setWord(at + 80, from.passesThrough, "passesThrough");
    if (from.knockDrag !== undefined) heap.setFloat(at + 84, from.knockDrag, "knockDrag");
    if (from.leash !== undefined) heap.setFloat(at + 88, from.leash, "leash");
    if (from.driven !== undefined) heap.setFlag(at + 92, from.driven, "driven");
  },
} as const;

export interface Hunt {
  /** a kind of target, such as "player" */
  kind: string;
  /** how near it must be to draw an enemy: above 0, or INFINITY */
  within: number;
  /** beyond this it is dropped; 0 is `within` and the kind's margin */
  forget: number;
}
export const huntStruct = {
  name: "beset_hunt",
  size: 12,
  at: { kind: 0, within: 4, forget: 8 },
  keys: ["kind", "within", "forget"],
  read(heap: Heap, at: number, into = {} as Hunt): Hunt {
    into.kind = heap.string(at + 0);
    into.within = heap.float(at + 4);
    into.forget = heap.float(at + 8);
    return into;
  },
  write(heap: Heap, at: number, from: Given<Hunt>): void {
    if (from.kind !== undefined) heap.setString(at + 0, from.kind, "kind");
    if (from.within !== undefined) heap.setFloat(at + 4, from.within, "within");
    if (from.forget !== undefined) heap.setFloat(at + 8, from.forget, "forget");
  },
} as const;

export interface StateDef {
  /** required, and unique in its kind */
  name: string;
  /** top speed; BESET_SPEED_OF_KIND */
  speed: number;
  /** of its target's, that an enemy must hold to be in it, up to 255; 0 */
  tokens: number;
}
export const stateDefStruct = {
  name: "beset_state_def",
  size: 16,
  at: { name: 4, speed: 8, tokens: 12 },
  keys: ["name", "speed", "tokens"],
  init: (heap: Heap, at: number): void => heap.api.beset_state_def_init(at, 16),
  read(heap: Heap, at: number, into = {} as StateDef): StateDef {
    into.name = heap.string(at + 4);
    into.speed = heap.float(at + 8);
    into.tokens = heap.word(at + 12);
    return into;
  },
  write(heap: Heap, at: number, from: Given<StateDef>): void {
    if (from.name !== undefined) heap.setString(at + 4, from.name, "name");
    if (from.speed !== undefined) heap.setFloat(at + 8, from.speed, "speed");
    if (from.tokens !== undefined) heap.setWord(at + 12, from.tokens, "tokens");
  },
} as const;

/** A transition is taken when all of its conditions hold. The defaults always do. */
export interface TransitionDef {
  to: State;
  when: When;
  /** seconds since the signal, or else that `when` has held for; 0 */
  after: NumberRange;
  /** the target's centre is nearer than this; INFINITY is no condition */
  nearer: NumberRange;
  /** it is farther, or there is no target; 0 is no condition */
  farther: NumberRange;
  /** the target is of this kind; NULL */
  target: string | null;
  /** the game has sent this since the last tick; NULL */
  signal: string | null;
}
export const transitionDefStruct = {
  name: "beset_transition_def",
  size: 44,
  at: { to: 4, when: 8, after: 12, nearer: 20, farther: 28, target: 36, signal: 40 },
  keys: ["to", "when", "after", "nearer", "farther", "target", "signal"],
  init: (heap: Heap, at: number): void => heap.api.beset_transition_def_init(at, 44),
  read(heap: Heap, at: number, into = {} as TransitionDef): TransitionDef {
    into.to = heap.word(at + 4) as State;
    into.when = heap.word(at + 8) as When;
    into.after = heap.range(at + 12, into.after);
    into.nearer = heap.range(at + 20, into.nearer);
    into.farther = heap.range(at + 28, into.farther);
    into.target = heap.optionalString(at + 36);
    into.signal = heap.optionalString(at + 40);
    return into;
  },
  write(heap: Heap, at: number, from: Given<TransitionDef>): void {
    if (from.to !== undefined) heap.setWord(at + 4, from.to, "to");
    if (from.when !== undefined) heap.setWord(at + 8, from.when, "when");
    if (from.after !== undefined) heap.setRange(at + 12, from.after, "after");
    if (from.nearer !== undefined) heap.setRange(at + 20, from.nearer, "nearer");
    if (from.farther !== undefined) heap.setRange(at + 28, from.farther, "farther");
    if (from.target !== undefined) heap.setString(at + 36, from.target, "target");
    if (from.signal !== undefined) heap.setString(at + 40, from.signal, "signal");
  },
} as const;

export const arrayStruct = {
  name: "beset_array",
  size: 8,
  at: { data: 0, stride: 4 },
  keys: [],
} as const;

export interface ReadDef {
  /** of what moves or turns: 0 is the tick before, 1 (default) the last */
  fraction: number;
}
export const readDefStruct = {
  name: "beset_read_def",
  size: 144,
  at: { capacity: 4, only: 8, fraction: 12, enemies: 16, kinds: 24, positions: 32, velocities: 40, facings: 48, radii: 56, targets: 64, states: 72, flags: 80, groups: 88, speedScales: 96, sizeScales: 104, orientations: 112, userValues: 120, wantedVelocities: 128, goals: 136 },
  keys: ["fraction"],
  init: (heap: Heap, at: number): void => heap.api.beset_read_def_init(at, 144),
  read(heap: Heap, at: number, into = {} as ReadDef): ReadDef {
    into.fraction = heap.float(at + 12);
    return into;
  },
  write(heap: Heap, at: number, from: Given<ReadDef>): void {
    if (from.fraction !== undefined) heap.setFloat(at + 12, from.fraction, "fraction");
  },
} as const;

export interface TransformsDef {
  kind: Kind;
  /** as in beset_read_def; 1 */
  fraction: number;
  /** BESET_LAYOUT_COLUMNS_4X4 */
  layout: Layout;
  /** 0 (default) leaves a 2D world in its own plane */
  hasPlane: boolean;
  /** or it is laid on this one: xz where y is up, and xy where z is */
  plane: Plane;
  /** added along the axis that is not in that plane; 0 */
  height: number;
  /** multiplies each enemy's size scale; 1 */
  scale: number;
}
export const transformsDefStruct = {
  name: "beset_transforms_def",
  size: 52,
  at: { kind: 4, fraction: 8, layout: 12, hasPlane: 16, plane: 20, height: 24, scale: 28, capacity: 32, transforms: 36, enemies: 44 },
  keys: ["kind", "fraction", "layout", "hasPlane", "plane", "height", "scale"],
  init: (heap: Heap, at: number): void => heap.api.beset_transforms_def_init(at, 52),
  read(heap: Heap, at: number, into = {} as TransformsDef): TransformsDef {
    into.kind = heap.word(at + 4) as Kind;
    into.fraction = heap.float(at + 8);
    into.layout = heap.word(at + 12) as Layout;
    into.hasPlane = heap.flag(at + 16);
    into.plane = heap.word(at + 20) as Plane;
    into.height = heap.float(at + 24);
    into.scale = heap.float(at + 28);
    return into;
  },
  write(heap: Heap, at: number, from: Given<TransformsDef>): void {
    if (from.kind !== undefined) heap.setWord(at + 4, from.kind, "kind");
    if (from.fraction !== undefined) heap.setFloat(at + 8, from.fraction, "fraction");
    if (from.layout !== undefined) heap.setWord(at + 12, from.layout, "layout");
    if (from.hasPlane !== undefined) heap.setFlag(at + 16, from.hasPlane, "hasPlane");
    if (from.plane !== undefined) heap.setWord(at + 20, from.plane, "plane");
    if (from.height !== undefined) heap.setFloat(at + 24, from.height, "height");
    if (from.scale !== undefined) heap.setFloat(at + 28, from.scale, "scale");
  },
} as const;

export interface BlastDef {
  center: Vec3;
  /** it knocks every body that this touches; 1 */
  radius: number;
  /** outwards, or if it is negative, inwards; 0 */
  impulse: number;
  /** the share of that which is lost by the rim; 1 */
  falloff: number;
  /** of the enemies; all */
  layers: Layers;
  /** of the walls that shelter, as in beset_query_def; all */
  wallLayers: Layers;
}
export const blastDefStruct = {
  name: "beset_blast_def",
  size: 36,
  at: { center: 4, radius: 16, impulse: 20, falloff: 24, layers: 28, wallLayers: 32 },
  keys: ["center", "radius", "impulse", "falloff", "layers", "wallLayers"],
  init: (heap: Heap, at: number): void => heap.api.beset_blast_def_init(at, 36),
  read(heap: Heap, at: number, into = {} as BlastDef): BlastDef {
    into.center = heap.vec3(at + 4, into.center);
    into.radius = heap.float(at + 16);
    into.impulse = heap.float(at + 20);
    into.falloff = heap.float(at + 24);
    into.layers = heap.word(at + 28) as Layers;
    into.wallLayers = heap.word(at + 32) as Layers;
    return into;
  },
  write(heap: Heap, at: number, from: Given<BlastDef>): void {
    if (from.center !== undefined) heap.setVec3(at + 4, from.center, "center");
    if (from.radius !== undefined) heap.setFloat(at + 16, from.radius, "radius");
    if (from.impulse !== undefined) heap.setFloat(at + 20, from.impulse, "impulse");
    if (from.falloff !== undefined) heap.setFloat(at + 24, from.falloff, "falloff");
    if (from.layers !== undefined) heap.setWord(at + 28, from.layers, "layers");
    if (from.wallLayers !== undefined) heap.setWord(at + 32, from.wallLayers, "wallLayers");
  },
} as const;

export const inputStruct = {
  name: "beset_input",
  size: 8,
  at: { data: 0, stride: 4 },
  keys: [],
} as const;

export const driveDefStruct = {
  name: "beset_drive_def",
  size: 60,
  at: { count: 4, enemies: 8, positions: 12, velocities: 20, orientations: 28, sights: 36, routes: 44, goals: 52 },
  keys: [],
  init: (heap: Heap, at: number): void => heap.api.beset_drive_def_init(at, 60),
} as const;

export interface TargetDef {
  /** what a kind's hunts call it; "player" */
  kind: string;
  position: Vec3;
  /** 0.5; may be 0 */
  radius: number;
  /** 1 (default) stops enemies and pushes them aside */
  solid: boolean;
  /** 1 (default) can be hunted; 0 is switched off, but still solid and touched */
  active: boolean;
  /** the most enemies that hunt it at once; 0 (default) is no cap */
  cap: number;
  /** 0 (default): "cross" runs to the bounds */
  hasView: boolean;
  /** what the player can see, measured from the target */
  viewMin: Vec3;
  viewMax: Vec3;
  /** that its attackers may hold at once; 0 (default) is no limit */
  tokens: number;
}
export const targetDefStruct = {
  name: "beset_target_def",
  size: 68,
  at: { kind: 4, position: 8, radius: 20, solid: 24, active: 28, cap: 32, hasView: 36, viewMin: 40, viewMax: 52, tokens: 64 },
  keys: ["kind", "position", "radius", "solid", "active", "cap", "hasView", "viewMin", "viewMax", "tokens"],
  init: (heap: Heap, at: number): void => heap.api.beset_target_def_init(at, 68),
  read(heap: Heap, at: number, into = {} as TargetDef): TargetDef {
    into.kind = heap.string(at + 4);
    into.position = heap.vec3(at + 8, into.position);
    into.radius = heap.float(at + 20);
    into.solid = heap.flag(at + 24);
    into.active = heap.flag(at + 28);
    into.cap = heap.word(at + 32);
    into.hasView = heap.flag(at + 36);
    into.viewMin = heap.vec3(at + 40, into.viewMin);
    into.viewMax = heap.vec3(at + 52, into.viewMax);
    into.tokens = heap.word(at + 64);
    return into;
  },
  write(heap: Heap, at: number, from: Given<TargetDef>): void {
    if (from.kind !== undefined) heap.setString(at + 4, from.kind, "kind");
    if (from.position !== undefined) heap.setVec3(at + 8, from.position, "position");
    if (from.radius !== undefined) heap.setFloat(at + 20, from.radius, "radius");
    if (from.solid !== undefined) heap.setFlag(at + 24, from.solid, "solid");
    if (from.active !== undefined) heap.setFlag(at + 28, from.active, "active");
    if (from.cap !== undefined) heap.setWord(at + 32, from.cap, "cap");
    if (from.hasView !== undefined) heap.setFlag(at + 36, from.hasView, "hasView");
    if (from.viewMin !== undefined) heap.setVec3(at + 40, from.viewMin, "viewMin");
    if (from.viewMax !== undefined) heap.setVec3(at + 52, from.viewMax, "viewMax");
    if (from.tokens !== undefined) heap.setWord(at + 64, from.tokens, "tokens");
  },
} as const;

export interface PlacesDef {
  kind: Kind;
  target: Target;
  side: Side;
  /** 0 to 0 (default) is just outside its view, or with none, 40 to 50 radii */
  distance: NumberRange;
  /** another gives other places on the same tick; 0 */
  seed: bigint;
}
export const placesDefStruct = {
  name: "beset_places_def",
  size: 40,
  at: { kind: 4, target: 8, side: 16, distance: 20, seed: 32 },
  keys: ["kind", "target", "side", "distance", "seed"],
  init: (heap: Heap, at: number): void => heap.api.beset_places_def_init(at, 40),
  read(heap: Heap, at: number, into = {} as PlacesDef): PlacesDef {
    into.kind = heap.word(at + 4) as Kind;
    into.target = heap.handle(at + 8);
    into.side = heap.word(at + 16) as Side;
    into.distance = heap.range(at + 20, into.distance);
    into.seed = heap.big(at + 32);
    return into;
  },
  write(heap: Heap, at: number, from: Given<PlacesDef>): void {
    if (from.kind !== undefined) heap.setWord(at + 4, from.kind, "kind");
    if (from.target !== undefined) heap.setHandle(at + 8, from.target, "target");
    if (from.side !== undefined) heap.setWord(at + 16, from.side, "side");
    if (from.distance !== undefined) heap.setRange(at + 20, from.distance, "distance");
    if (from.seed !== undefined) heap.setBig(at + 32, from.seed, "seed");
  },
} as const;

export interface WaveDef {
  kind: Kind;
  /** each time; 1 */
  count: number;
  /** seconds from the world's first tick; 0 */
  start: number;
  /** seconds from one time to the next; 0 (default) is once only */
  every: number;
  /** it does not come after this; INFINITY */
  end: number;
  /** they are shared out among the active targets of this kind; "player" */
  target: string;
  /** this and the next are as in beset_places_def */
  side: Side;
  distance: NumberRange;
  /** the most of its kind that may be alive; 0 (default) is no cap */
  cap: number;
  /** BESET_FULL_SKIP */
  whenFull: WhenFull;
}
export const waveDefStruct = {
  name: "beset_wave_def",
  size: 48,
  at: { kind: 4, count: 8, start: 12, every: 16, end: 20, target: 24, side: 28, distance: 32, cap: 40, whenFull: 44 },
  keys: ["kind", "count", "start", "every", "end", "target", "side", "distance", "cap", "whenFull"],
  init: (heap: Heap, at: number): void => heap.api.beset_wave_def_init(at, 48),
  read(heap: Heap, at: number, into = {} as WaveDef): WaveDef {
    into.kind = heap.word(at + 4) as Kind;
    into.count = heap.word(at + 8);
    into.start = heap.float(at + 12);
    into.every = heap.float(at + 16);
    into.end = heap.float(at + 20);
    into.target = heap.string(at + 24);
    into.side = heap.word(at + 28) as Side;
    into.distance = heap.range(at + 32, into.distance);
    into.cap = heap.word(at + 40);
    into.whenFull = heap.word(at + 44) as WhenFull;
    return into;
  },
  write(heap: Heap, at: number, from: Given<WaveDef>): void {
    if (from.kind !== undefined) heap.setWord(at + 4, from.kind, "kind");
    if (from.count !== undefined) heap.setWord(at + 8, from.count, "count");
    if (from.start !== undefined) heap.setFloat(at + 12, from.start, "start");
    if (from.every !== undefined) heap.setFloat(at + 16, from.every, "every");
    if (from.end !== undefined) heap.setFloat(at + 20, from.end, "end");
    if (from.target !== undefined) heap.setString(at + 24, from.target, "target");
    if (from.side !== undefined) heap.setWord(at + 28, from.side, "side");
    if (from.distance !== undefined) heap.setRange(at + 32, from.distance, "distance");
    if (from.cap !== undefined) heap.setWord(at + 40, from.cap, "cap");
    if (from.whenFull !== undefined) heap.setWord(at + 44, from.whenFull, "whenFull");
  },
} as const;

export interface WallDef {
  shape: Shape;
  radius: number;
  /** 1 */
  tileSize: number;
  /** at least one; 1 */
  layers: Layers;
}
export const wallDefStruct = {
  name: "beset_wall_def",
  size: 40,
  at: { shape: 4, points: 8, pointCount: 12, radius: 16, tiles: 20, columns: 24, rows: 28, tileSize: 32, layers: 36 },
  keys: ["shape", "radius", "tileSize", "layers"],
  init: (heap: Heap, at: number): void => heap.api.beset_wall_def_init(at, 40),
  read(heap: Heap, at: number, into = {} as WallDef): WallDef {
    into.shape = heap.word(at + 4) as Shape;
    into.radius = heap.float(at + 16);
    into.tileSize = heap.float(at + 32);
    into.layers = heap.word(at + 36) as Layers;
    return into;
  },
  write(heap: Heap, at: number, from: Given<WallDef>): void {
    if (from.shape !== undefined) heap.setWord(at + 4, from.shape, "shape");
    if (from.radius !== undefined) heap.setFloat(at + 16, from.radius, "radius");
    if (from.tileSize !== undefined) heap.setFloat(at + 32, from.tileSize, "tileSize");
    if (from.layers !== undefined) heap.setWord(at + 36, from.layers, "layers");
  },
} as const;

/** Ground that is slow, or that routes avoid. Where patches overlap, the worst counts. 2D only. */
export interface GroundDef {
  /** the share of its speed that a body keeps on it: 0.05 to 1; 1 */
  speed: number;
  /** a route counts a length on it as this times that length over `speed`: 1 to 20; 1 */
  cost: number;
}
export const groundDefStruct = {
  name: "beset_ground_def",
  size: 12,
  at: { speed: 4, cost: 8 },
  keys: ["speed", "cost"],
  init: (heap: Heap, at: number): void => heap.api.beset_ground_def_init(at, 12),
  read(heap: Heap, at: number, into = {} as GroundDef): GroundDef {
    into.speed = heap.float(at + 4);
    into.cost = heap.float(at + 8);
    return into;
  },
  write(heap: Heap, at: number, from: Given<GroundDef>): void {
    if (from.speed !== undefined) heap.setFloat(at + 4, from.speed, "speed");
    if (from.cost !== undefined) heap.setFloat(at + 8, from.cost, "cost");
  },
} as const;

export interface MeshDef {
  /** 0 (default): if it is closed, its inside is solid. 1 is for a hull or a cave */
  hollow: boolean;
}
export const meshDefStruct = {
  name: "beset_mesh_def",
  size: 28,
  at: { vertices: 4, stride: 8, vertexCount: 12, indices: 16, triangleCount: 20, hollow: 24 },
  keys: ["hollow"],
  init: (heap: Heap, at: number): void => heap.api.beset_mesh_def_init(at, 28),
  read(heap: Heap, at: number, into = {} as MeshDef): MeshDef {
    into.hollow = heap.flag(at + 24);
    return into;
  },
  write(heap: Heap, at: number, from: Given<MeshDef>): void {
    if (from.hollow !== undefined) heap.setFlag(at + 24, from.hollow, "hollow");
  },
} as const;

export interface ObstacleDef {
  /** a sphere (default), which in 2D is a circle; a box, capsule or mesh */
  shape: Shape;
  /** of its centre, or of a mesh's origin */
  position: Vec3;
  /** none by default */
  rotation: Quat;
  /** of a sphere or a capsule; 1 */
  radius: number;
  /** before it is turned: a box's half size, or a capsule's centre to an end's */
  extent: Vec3;
  mesh: Mesh;
  /** multiplies all its lengths; 1 */
  scale: number;
  /** 1 is debris that can be pushed: nothing dodges it or is stopped by it */
  loose: boolean;
}
export const obstacleDefStruct = {
  name: "beset_obstacle_def",
  size: 68,
  at: { shape: 4, position: 8, rotation: 20, radius: 36, extent: 40, mesh: 52, scale: 60, loose: 64 },
  keys: ["shape", "position", "rotation", "radius", "extent", "mesh", "scale", "loose"],
  init: (heap: Heap, at: number): void => heap.api.beset_obstacle_def_init(at, 68),
  read(heap: Heap, at: number, into = {} as ObstacleDef): ObstacleDef {
    into.shape = heap.word(at + 4) as Shape;
    into.position = heap.vec3(at + 8, into.position);
    into.rotation = heap.quat(at + 20, into.rotation);
    into.radius = heap.float(at + 36);
    into.extent = heap.vec3(at + 40, into.extent);
    into.mesh = heap.handle(at + 52);
    into.scale = heap.float(at + 60);
    into.loose = heap.flag(at + 64);
    return into;
  },
  write(heap: Heap, at: number, from: Given<ObstacleDef>): void {
    if (from.shape !== undefined) heap.setWord(at + 4, from.shape, "shape");
    if (from.position !== undefined) heap.setVec3(at + 8, from.position, "position");
    if (from.rotation !== undefined) heap.setQuat(at + 20, from.rotation, "rotation");
    if (from.radius !== undefined) heap.setFloat(at + 36, from.radius, "radius");
    if (from.extent !== undefined) heap.setVec3(at + 40, from.extent, "extent");
    if (from.mesh !== undefined) heap.setHandle(at + 52, from.mesh, "mesh");
    if (from.scale !== undefined) heap.setFloat(at + 60, from.scale, "scale");
    if (from.loose !== undefined) heap.setFlag(at + 64, from.loose, "loose");
  },
} as const;

/** A ray runs until a ball of its radius would touch something. One that starts nearer something than that is only as thick as the gap allows. */
export interface Ray {
  origin: Vec3;
  /** Beset gives length 1, and takes any but zero */
  direction: Vec3;
  length: number;
  /** may be 0 */
  radius: number;
  /** whose cone it is in; beset_rays_cast ignores it */
  enemy: Enemy;
}
export const rayStruct = {
  name: "beset_ray",
  size: 40,
  at: { origin: 0, direction: 12, length: 24, radius: 28, enemy: 32 },
  keys: ["origin", "direction", "length", "radius", "enemy"],
  read(heap: Heap, at: number, into = {} as Ray): Ray {
    into.origin = heap.vec3(at + 0, into.origin);
    into.direction = heap.vec3(at + 12, into.direction);
    into.length = heap.float(at + 24);
    into.radius = heap.float(at + 28);
    into.enemy = heap.handle(at + 32);
    return into;
  },
  write(heap: Heap, at: number, from: Given<Ray>): void {
    if (from.origin !== undefined) heap.setVec3(at + 0, from.origin, "origin");
    if (from.direction !== undefined) heap.setVec3(at + 12, from.direction, "direction");
    if (from.length !== undefined) heap.setFloat(at + 24, from.length, "length");
    if (from.radius !== undefined) heap.setFloat(at + 28, from.radius, "radius");
    if (from.enemy !== undefined) heap.setHandle(at + 32, from.enemy, "enemy");
  },
} as const;

export interface RayHit {
  /** INFINITY if the ray is clear */
  distance: number;
  /** none for a wall or the bounds */
  obstacle: Obstacle;
}
export const rayHitStruct = {
  name: "beset_ray_hit",
  size: 12,
  at: { distance: 0, obstacle: 4 },
  keys: ["distance", "obstacle"],
  read(heap: Heap, at: number, into = {} as RayHit): RayHit {
    into.distance = heap.float(at + 0);
    into.obstacle = heap.handle(at + 4);
    return into;
  },
  write(heap: Heap, at: number, from: Given<RayHit>): void {
    if (from.distance !== undefined) heap.setFloat(at + 0, from.distance, "distance");
    if (from.obstacle !== undefined) heap.setHandle(at + 4, from.obstacle, "obstacle");
  },
} as const;

export const raysStruct = {
  name: "beset_rays",
  size: 12,
  at: { first: 0, count: 4, stride: 8 },
  keys: [],
} as const;

/** A ball in 3D. With a radius of INFINITY and `most` set, it finds that many nearest enemies. */
export interface CircleQuery {
  center: Vec3;
  radius: number;
}
export const circleQueryStruct = {
  name: "beset_circle_query",
  size: 16,
  at: { center: 0, radius: 12 },
  keys: ["center", "radius"],
  read(heap: Heap, at: number, into = {} as CircleQuery): CircleQuery {
    into.center = heap.vec3(at + 0, into.center);
    into.radius = heap.float(at + 12);
    return into;
  },
  write(heap: Heap, at: number, from: Given<CircleQuery>): void {
    if (from.center !== undefined) heap.setVec3(at + 0, from.center, "center");
    if (from.radius !== undefined) heap.setFloat(at + 12, from.radius, "radius");
  },
} as const;

export interface BoxQuery {
  center: Vec3;
  /** half its size, before it is turned */
  extent: Vec3;
  /** all zero is none */
  rotation: Quat;
}
export const boxQueryStruct = {
  name: "beset_box_query",
  size: 40,
  at: { center: 0, extent: 12, rotation: 24 },
  keys: ["center", "extent", "rotation"],
  read(heap: Heap, at: number, into = {} as BoxQuery): BoxQuery {
    into.center = heap.vec3(at + 0, into.center);
    into.extent = heap.vec3(at + 12, into.extent);
    into.rotation = heap.quat(at + 24, into.rotation);
    return into;
  },
  write(heap: Heap, at: number, from: Given<BoxQuery>): void {
    if (from.center !== undefined) heap.setVec3(at + 0, from.center, "center");
    if (from.extent !== undefined) heap.setVec3(at + 12, from.extent, "extent");
    if (from.rotation !== undefined) heap.setQuat(at + 24, from.rotation, "rotation");
  },
} as const;

/** The part of a circle or a ball that is within half of `angle` of a direction. */
export interface ConeQuery {
  apex: Vec3;
  /** of any length but zero */
  direction: Vec3;
  length: number;
  /** from side to side: 0 to 360 */
  angle: number;
}
export const coneQueryStruct = {
  name: "beset_cone_query",
  size: 32,
  at: { apex: 0, direction: 12, length: 24, angle: 28 },
  keys: ["apex", "direction", "length", "angle"],
  read(heap: Heap, at: number, into = {} as ConeQuery): ConeQuery {
    into.apex = heap.vec3(at + 0, into.apex);
    into.direction = heap.vec3(at + 12, into.direction);
    into.length = heap.float(at + 24);
    into.angle = heap.float(at + 28);
    return into;
  },
  write(heap: Heap, at: number, from: Given<ConeQuery>): void {
    if (from.apex !== undefined) heap.setVec3(at + 0, from.apex, "apex");
    if (from.direction !== undefined) heap.setVec3(at + 12, from.direction, "direction");
    if (from.length !== undefined) heap.setFloat(at + 24, from.length, "length");
    if (from.angle !== undefined) heap.setFloat(at + 28, from.angle, "angle");
  },
} as const;

/** A circle or a ball that moves in a straight line. */
export interface Sweep {
  from: Vec3;
  to: Vec3;
  /** may be 0 */
  radius: number;
}
export const sweepStruct = {
  name: "beset_sweep",
  size: 28,
  at: { from: 0, to: 12, radius: 24 },
  keys: ["from", "to", "radius"],
  read(heap: Heap, at: number, into = {} as Sweep): Sweep {
    into.from = heap.vec3(at + 0, into.from);
    into.to = heap.vec3(at + 12, into.to);
    into.radius = heap.float(at + 24);
    return into;
  },
  write(heap: Heap, at: number, from: Given<Sweep>): void {
    if (from.from !== undefined) heap.setVec3(at + 0, from.from, "from");
    if (from.to !== undefined) heap.setVec3(at + 12, from.to, "to");
    if (from.radius !== undefined) heap.setFloat(at + 24, from.radius, "radius");
  },
} as const;

export interface Hit {
  /** its place in the batch */
  query: number;
  /** none for the wall that stopped a sweep */
  enemy: Enemy;
  /** How far a sweep went before it touched. Otherwise, from the centre or the apex to the body's edge, which is negative inside it. */
  distance: number;
  /** the enemy's, or where the sweep stopped */
  position: Vec3;
  kind: Kind;
  userValue: number;
}
export const hitStruct = {
  name: "beset_hit",
  size: 40,
  at: { query: 0, enemy: 4, distance: 12, position: 16, kind: 28, userValue: 32 },
  keys: ["query", "enemy", "distance", "position", "kind", "userValue"],
  read(heap: Heap, at: number, into = {} as Hit): Hit {
    into.query = heap.word(at + 0);
    into.enemy = heap.handle(at + 4);
    into.distance = heap.float(at + 12);
    into.position = heap.vec3(at + 16, into.position);
    into.kind = heap.word(at + 28) as Kind;
    into.userValue = heap.long(at + 32);
    return into;
  },
  write(heap: Heap, at: number, from: Given<Hit>): void {
    if (from.query !== undefined) heap.setWord(at + 0, from.query, "query");
    if (from.enemy !== undefined) heap.setHandle(at + 4, from.enemy, "enemy");
    if (from.distance !== undefined) heap.setFloat(at + 12, from.distance, "distance");
    if (from.position !== undefined) heap.setVec3(at + 16, from.position, "position");
    if (from.kind !== undefined) heap.setWord(at + 28, from.kind, "kind");
    if (from.userValue !== undefined) heap.setLong(at + 32, from.userValue, "userValue");
  },
} as const;

export interface QueryDef {
  /** it finds enemies that are in any of these; all */
  layers: Layers;
  /** Walls in any of these hide an enemy's centre from the query's, and stop a sweep. With any set, so do solid obstacles and every wall in 3D, and the bounds stop a sweep. 0 */
  wallLayers: Layers;
  /** hits for each query, the nearest; 1 is a first hit, and 0 (default) is all */
  most: number;
}
export const queryDefStruct = {
  name: "beset_query_def",
  size: 24,
  at: { layers: 4, wallLayers: 8, most: 12, hits: 16, capacity: 20 },
  keys: ["layers", "wallLayers", "most"],
  init: (heap: Heap, at: number): void => heap.api.beset_query_def_init(at, 24),
  read(heap: Heap, at: number, into = {} as QueryDef): QueryDef {
    into.layers = heap.word(at + 4) as Layers;
    into.wallLayers = heap.word(at + 8) as Layers;
    into.most = heap.word(at + 12);
    return into;
  },
  write(heap: Heap, at: number, from: Given<QueryDef>): void {
    if (from.layers !== undefined) heap.setWord(at + 4, from.layers, "layers");
    if (from.wallLayers !== undefined) heap.setWord(at + 8, from.wallLayers, "wallLayers");
    if (from.most !== undefined) heap.setWord(at + 12, from.most, "most");
  },
} as const;

export interface WorldEvent {
  /** what beset_world_tick gave once this tick had run */
  tick: number;
  type: EventType;
  enemy: Enemy;
  /** for STATE and EXIT, whom it hunted then, or none */
  target: Target;
  /** these two are 0 except for STATE */
  state: State;
  previousState: State;
  /** none except for BUMP */
  obstacle: Obstacle;
}
export const eventStruct = {
  name: "beset_event",
  size: 48,
  at: { tick: 0, type: 8, enemy: 12, target: 20, state: 28, previousState: 32, obstacle: 36 },
  keys: ["tick", "type", "enemy", "target", "state", "previousState", "obstacle"],
  read(heap: Heap, at: number, into = {} as WorldEvent): WorldEvent {
    into.tick = heap.long(at + 0);
    into.type = heap.word(at + 8) as EventType;
    into.enemy = heap.handle(at + 12);
    into.target = heap.handle(at + 20);
    into.state = heap.word(at + 28) as State;
    into.previousState = heap.word(at + 32) as State;
    into.obstacle = heap.handle(at + 36);
    return into;
  },
  write(heap: Heap, at: number, from: Given<WorldEvent>): void {
    if (from.tick !== undefined) heap.setLong(at + 0, from.tick, "tick");
    if (from.type !== undefined) heap.setWord(at + 8, from.type, "type");
    if (from.enemy !== undefined) heap.setHandle(at + 12, from.enemy, "enemy");
    if (from.target !== undefined) heap.setHandle(at + 20, from.target, "target");
    if (from.state !== undefined) heap.setWord(at + 28, from.state, "state");
    if (from.previousState !== undefined) heap.setWord(at + 32, from.previousState, "previousState");
    if (from.obstacle !== undefined) heap.setHandle(at + 36, from.obstacle, "obstacle");
  },
} as const;

export const eventsStruct = {
  name: "beset_events",
  size: 12,
  at: { first: 0, count: 4, stride: 8 },
  keys: [],
} as const;

export interface DebugShape {
  layer: DebugLayer;
  /** none for a shape that enemies share */
  enemy: Enemy;
  /** the name of the one that drew it */
  behaviour: string;
  /** a circle's centre, and then `to` is the same */
  from: Vec3;
  to: Vec3;
  /** 0 for a line */
  radius: number;
}
export const debugShapeStruct = {
  name: "beset_debug_shape",
  size: 44,
  at: { layer: 0, enemy: 4, behaviour: 12, from: 16, to: 28, radius: 40 },
  keys: ["layer", "enemy", "behaviour", "from", "to", "radius"],
  read(heap: Heap, at: number, into = {} as DebugShape): DebugShape {
    into.layer = heap.word(at + 0) as DebugLayer;
    into.enemy = heap.handle(at + 4);
    into.behaviour = heap.string(at + 12);
    into.from = heap.vec3(at + 16, into.from);
    into.to = heap.vec3(at + 28, into.to);
    into.radius = heap.float(at + 40);
    return into;
  },
  write(heap: Heap, at: number, from: Given<DebugShape>): void {
    if (from.layer !== undefined) heap.setWord(at + 0, from.layer, "layer");
    if (from.enemy !== undefined) heap.setHandle(at + 4, from.enemy, "enemy");
    if (from.behaviour !== undefined) heap.setString(at + 12, from.behaviour, "behaviour");
    if (from.from !== undefined) heap.setVec3(at + 16, from.from, "from");
    if (from.to !== undefined) heap.setVec3(at + 28, from.to, "to");
    if (from.radius !== undefined) heap.setFloat(at + 40, from.radius, "radius");
  },
} as const;

export const debugShapesStruct = {
  name: "beset_debug_shapes",
  size: 12,
  at: { first: 0, count: 4, stride: 8 },
  keys: [],
} as const;

export interface Pull {
  behaviour: string;
  /** with its weight, as a share of top speed. It may be over 1 */
  pull: Vec3;
}
export const pullStruct = {
  name: "beset_pull",
  size: 16,
  at: { behaviour: 0, pull: 4 },
  keys: ["behaviour", "pull"],
  read(heap: Heap, at: number, into = {} as Pull): Pull {
    into.behaviour = heap.string(at + 0);
    into.pull = heap.vec3(at + 4, into.pull);
    return into;
  },
  write(heap: Heap, at: number, from: Given<Pull>): void {
    if (from.behaviour !== undefined) heap.setString(at + 0, from.behaviour, "behaviour");
    if (from.pull !== undefined) heap.setVec3(at + 4, from.pull, "pull");
  },
} as const;

export interface Explanation {
  kind: Kind;
  state: State;
  flags: Flags;
  target: Target;
  hasGoal: boolean;
  /** where it was making for */
  goal: Vec3;
  /** the sum of the pulls, at most 1 long */
  blend: Vec3;
}
export const explanationStruct = {
  name: "beset_explanation",
  size: 184,
  at: { kind: 4, state: 8, flags: 12, target: 16, hasGoal: 24, goal: 28, blend: 40, pullCount: 52, pulls: 56 },
  keys: ["kind", "state", "flags", "target", "hasGoal", "goal", "blend"],
  init: (heap: Heap, at: number): void => heap.api.beset_explanation_init(at, 184),
  read(heap: Heap, at: number, into = {} as Explanation): Explanation {
    into.kind = heap.word(at + 4) as Kind;
    into.state = heap.word(at + 8) as State;
    into.flags = heap.word(at + 12) as Flags;
    into.target = heap.handle(at + 16);
    into.hasGoal = heap.flag(at + 24);
    into.goal = heap.vec3(at + 28, into.goal);
    into.blend = heap.vec3(at + 40, into.blend);
    return into;
  },
  write(heap: Heap, at: number, from: Given<Explanation>): void {
    if (from.kind !== undefined) heap.setWord(at + 4, from.kind, "kind");
    if (from.state !== undefined) heap.setWord(at + 8, from.state, "state");
    if (from.flags !== undefined) heap.setWord(at + 12, from.flags, "flags");
    if (from.target !== undefined) heap.setHandle(at + 16, from.target, "target");
    if (from.hasGoal !== undefined) heap.setFlag(at + 24, from.hasGoal, "hasGoal");
    if (from.goal !== undefined) heap.setVec3(at + 28, from.goal, "goal");
    if (from.blend !== undefined) heap.setVec3(at + 40, from.blend, "blend");
  },
} as const;

/** Some enemies of one kind and state. Each array has an entry for each, and lasts for the call. */
export interface Batch {
  kind: Kind;
  state: State;
  tick: number;
  /** that a tick lasts */
  seconds: number;
}
export const batchStruct = {
  name: "beset_batch",
  size: 80,
  at: { count: 4, kind: 8, state: 12, tick: 16, seconds: 24, parameters: 28, enemies: 32, positions: 36, velocities: 40, radii: 44, userValues: 48, targets: 52, targetPositions: 56, targetVelocities: 60, ways: 64, memory: 68, pulls: 72 },
  keys: ["kind", "state", "tick", "seconds"],
  read(heap: Heap, at: number, into = {} as Batch): Batch {
    into.kind = heap.word(at + 8) as Kind;
    into.state = heap.word(at + 12) as State;
    into.tick = heap.long(at + 16);
    into.seconds = heap.float(at + 24);
    return into;
  },
  write(heap: Heap, at: number, from: Given<Batch>): void {
    if (from.kind !== undefined) heap.setWord(at + 8, from.kind, "kind");
    if (from.state !== undefined) heap.setWord(at + 12, from.state, "state");
    if (from.tick !== undefined) heap.setLong(at + 16, from.tick, "tick");
    if (from.seconds !== undefined) heap.setFloat(at + 24, from.seconds, "seconds");
  },
} as const;

export interface ParameterDef {
  name: string;
  /** the default */
  fallback: number;
  lowest: number;
  highest: number;
}
export const parameterDefStruct = {
  name: "beset_parameter_def",
  size: 16,
  at: { name: 0, fallback: 4, lowest: 8, highest: 12 },
  keys: ["name", "fallback", "lowest", "highest"],
  read(heap: Heap, at: number, into = {} as ParameterDef): ParameterDef {
    into.name = heap.string(at + 0);
    into.fallback = heap.float(at + 4);
    into.lowest = heap.float(at + 8);
    into.highest = heap.float(at + 12);
    return into;
  },
  write(heap: Heap, at: number, from: Given<ParameterDef>): void {
    if (from.name !== undefined) heap.setString(at + 0, from.name, "name");
    if (from.fallback !== undefined) heap.setFloat(at + 4, from.fallback, "fallback");
    if (from.lowest !== undefined) heap.setFloat(at + 8, from.lowest, "lowest");
    if (from.highest !== undefined) heap.setFloat(at + 12, from.highest, "highest");
  },
} as const;

export interface BehaviourDef {
  /** for steer lists; required, and not that of another */
  name: string;
  /** 1 (default): it hunts, and is given only enemies that have a target */
  needsTarget: boolean;
  /** floats that each enemy keeps from tick to tick, up to 16; 0 */
  memory: number;
}
export const behaviourDefStruct = {
  name: "beset_behaviour_def",
  size: 32,
  at: { name: 4, steer: 8, context: 12, needsTarget: 16, memory: 20, parameters: 24, parameterCount: 28 },
  keys: ["name", "needsTarget", "memory"],
  init: (heap: Heap, at: number): void => heap.api.beset_behaviour_def_init(at, 32),
  read(heap: Heap, at: number, into = {} as BehaviourDef): BehaviourDef {
    into.name = heap.string(at + 4);
    into.needsTarget = heap.flag(at + 16);
    into.memory = heap.word(at + 20);
    return into;
  },
  write(heap: Heap, at: number, from: Given<BehaviourDef>): void {
    if (from.name !== undefined) heap.setString(at + 4, from.name, "name");
    if (from.needsTarget !== undefined) heap.setFlag(at + 16, from.needsTarget, "needsTarget");
    if (from.memory !== undefined) heap.setWord(at + 20, from.memory, "memory");
  },
} as const;

export interface BehaviourInfo {
  name: string;
  meaning: string;
  worksIn3d: boolean;
  parameterCount: number;
}
export const behaviourInfoStruct = {
  name: "beset_behaviour_info",
  size: 20,
  at: { name: 4, meaning: 8, worksIn3d: 12, parameterCount: 16 },
  keys: ["name", "meaning", "worksIn3d", "parameterCount"],
  init: (heap: Heap, at: number): void => heap.api.beset_behaviour_info_init(at, 20),
  read(heap: Heap, at: number, into = {} as BehaviourInfo): BehaviourInfo {
    into.name = heap.string(at + 4);
    into.meaning = heap.string(at + 8);
    into.worksIn3d = heap.flag(at + 12);
    into.parameterCount = heap.word(at + 16);
    return into;
  },
  write(heap: Heap, at: number, from: Given<BehaviourInfo>): void {
    if (from.name !== undefined) heap.setString(at + 4, from.name, "name");
    if (from.meaning !== undefined) heap.setString(at + 8, from.meaning, "meaning");
    if (from.worksIn3d !== undefined) heap.setFlag(at + 12, from.worksIn3d, "worksIn3d");
    if (from.parameterCount !== undefined) heap.setWord(at + 16, from.parameterCount, "parameterCount");
  },
} as const;

export interface ParameterInfo {
  name: string;
  meaning: string;
  type: ParameterType;
  /** of each number */
  lowest: number;
  highest: number;
  /** the default */
  fallback: number;
  /** 1 if it is multiplied by the kind's radius */
  fallbackInRadii: boolean;
  /** the default in words, where one number cannot say it; else NULL */
  fallbackText: string | null;
}
export const parameterInfoStruct = {
  name: "beset_parameter_info",
  size: 44,
  at: { name: 4, meaning: 8, type: 12, lowest: 16, highest: 20, fallback: 24, fallbackInRadii: 28, fallbackText: 32, words: 36, wordCount: 40 },
  keys: ["name", "meaning", "type", "lowest", "highest", "fallback", "fallbackInRadii", "fallbackText"],
  init: (heap: Heap, at: number): void => heap.api.beset_parameter_info_init(at, 44),
  read(heap: Heap, at: number, into = {} as ParameterInfo): ParameterInfo {
    into.name = heap.string(at + 4);
    into.meaning = heap.string(at + 8);
    into.type = heap.word(at + 12) as ParameterType;
    into.lowest = heap.float(at + 16);
    into.highest = heap.float(at + 20);
    into.fallback = heap.float(at + 24);
    into.fallbackInRadii = heap.flag(at + 28);
    into.fallbackText = heap.optionalString(at + 32);
    return into;
  },
  write(heap: Heap, at: number, from: Given<ParameterInfo>): void {
    if (from.name !== undefined) heap.setString(at + 4, from.name, "name");
    if (from.meaning !== undefined) heap.setString(at + 8, from.meaning, "meaning");
    if (from.type !== undefined) heap.setWord(at + 12, from.type, "type");
    if (from.lowest !== undefined) heap.setFloat(at + 16, from.lowest, "lowest");
    if (from.highest !== undefined) heap.setFloat(at + 20, from.highest, "highest");
    if (from.fallback !== undefined) heap.setFloat(at + 24, from.fallback, "fallback");
    if (from.fallbackInRadii !== undefined) heap.setFlag(at + 28, from.fallbackInRadii, "fallbackInRadii");
    if (from.fallbackText !== undefined) heap.setString(at + 32, from.fallbackText, "fallbackText");
  },
} as const;

/** The C functions. A handle is passed by its address. */
export interface Functions {
  beset_version(): number;
  beset_simd_supported(simd: number): number;
  beset_simd_name(simd: number): number;
  beset_world_def_init(def: number, size: number): void;
  beset_world_create(def: number, world: number, error: number): number;
  beset_world_load(text: number, length: number, name: number, def: number, world: number, error: number): number;
  beset_world_reload(world: number, text: number, length: number, name: number, error: number): number;
  beset_world_destroy(world: number): void;
  beset_world_get(world: number, def: number, error: number): number;
  beset_world_set(world: number, def: number, error: number): number;
  beset_world_shift(world: number, offset: number, error: number): number;
  beset_world_tick(world: number): bigint;
  beset_world_simd(world: number): number;
  beset_kind_count(world: number): number;
  beset_enemy_count(world: number): number;
  beset_world_step(world: number, error: number): number;
  beset_world_advance(world: number, seconds: number, fraction: number, error: number): number;
  beset_world_save(world: number, bytes: number, capacity: number, size: number, error: number): number;
  beset_world_restore(world: number, bytes: number, size: number, error: number): number;
  beset_world_hash(world: number): bigint;
  beset_kind_def_init(def: number, size: number): void;
  beset_kind_add(world: number, def: number, kind: number, error: number): number;
  beset_kind_find(world: number, name: number, kind: number, error: number): number;
  beset_kind_get(world: number, kind: number, def: number, error: number): number;
  beset_kind_set(world: number, kind: number, def: number, error: number): number;
  beset_kind_set_steering(world: number, kind: number, behaviours: number, count: number, error: number): number;
  beset_kind_get_steering(world: number, kind: number, behaviours: number, capacity: number, count: number, error: number): number;
  beset_kind_set_parameter(world: number, kind: number, path: number, value: number, error: number): number;
  beset_kind_get_parameter(world: number, kind: number, path: number, value: number, error: number): number;
  beset_kind_set_parameter_list(world: number, kind: number, path: number, values: number, count: number, error: number): number;
  beset_kind_get_parameter_list(world: number, kind: number, path: number, values: number, capacity: number, count: number, error: number): number;
  beset_kind_set_hunts(world: number, kind: number, hunts: number, count: number, error: number): number;
  beset_kind_get_hunts(world: number, kind: number, hunts: number, capacity: number, count: number, error: number): number;
  beset_state_def_init(def: number, size: number): void;
  beset_state_count(world: number, kind: number): number;
  beset_state_add(world: number, kind: number, def: number, state: number, error: number): number;
  beset_state_find(world: number, kind: number, name: number, state: number, error: number): number;
  beset_state_get(world: number, kind: number, state: number, def: number, error: number): number;
  beset_state_set(world: number, kind: number, state: number, def: number, error: number): number;
  beset_state_set_steering(world: number, kind: number, state: number, behaviours: number, count: number, error: number): number;
  beset_state_get_steering(world: number, kind: number, state: number, behaviours: number, capacity: number, count: number, error: number): number;
  beset_transition_def_init(def: number, size: number): void;
  beset_state_set_transitions(world: number, kind: number, state: number, transitions: number, count: number, error: number): number;
  beset_state_get_transitions(world: number, kind: number, state: number, transitions: number, capacity: number, count: number, error: number): number;
  beset_enemies_spawn(world: number, kind: number, positions: number, stride: number, count: number, enemies: number, error: number): number;
  beset_enemies_remove(world: number, enemies: number, count: number, error: number): number;
  beset_enemy_alive(world: number, enemy: number): number;
  beset_enemies_teleport(world: number, enemies: number, count: number, positions: number, stride: number, error: number): number;
  beset_enemies_set_user_values(world: number, enemies: number, count: number, values: number, stride: number, error: number): number;
  beset_enemies_set_group(world: number, enemies: number, count: number, group: number, error: number): number;
  beset_enemies_set_zone(world: number, enemies: number, count: number, zoneMin: number, zoneMax: number, error: number): number;
  beset_enemies_set_speed_scale(world: number, enemies: number, count: number, scale: number, error: number): number;
  beset_enemies_set_size_scale(world: number, enemies: number, count: number, scale: number, error: number): number;
  beset_enemies_set_orientations(world: number, enemies: number, count: number, orientations: number, stride: number, error: number): number;
  beset_enemies_set_target(world: number, enemies: number, count: number, target: number, error: number): number;
  beset_enemies_set_state(world: number, enemies: number, count: number, state: number, error: number): number;
  beset_enemies_signal(world: number, enemies: number, count: number, signal: number, error: number): number;
  beset_group_signal(world: number, group: number, signal: number, error: number): number;
  beset_world_signal(world: number, signal: number, error: number): number;
  beset_read_def_init(def: number, size: number): void;
  beset_enemies_read(world: number, def: number, count: number, error: number): number;
  beset_transforms_def_init(def: number, size: number): void;
  beset_enemies_read_transforms(world: number, def: number, count: number, error: number): number;
  beset_enemies_knock(world: number, enemies: number, count: number, impulses: number, stride: number, error: number): number;
  beset_blast_def_init(def: number, size: number): void;
  beset_world_blast(world: number, def: number, error: number): number;
  beset_enemies_slow(world: number, enemies: number, count: number, factor: number, seconds: number, error: number): number;
  beset_enemies_stun(world: number, enemies: number, count: number, seconds: number, error: number): number;
  beset_enemies_frighten(world: number, enemies: number, count: number, threat: number, seconds: number, error: number): number;
  beset_drive_def_init(def: number, size: number): void;
  beset_enemies_drive(world: number, def: number, error: number): number;
  beset_target_def_init(def: number, size: number): void;
  beset_target_add(world: number, def: number, target: number, error: number): number;
  beset_target_remove(world: number, target: number, error: number): number;
  beset_target_get(world: number, target: number, def: number, error: number): number;
  beset_target_set(world: number, target: number, def: number, error: number): number;
  beset_target_set_active(world: number, target: number, active: number, error: number): number;
  beset_target_move(world: number, target: number, position: number, error: number): number;
  beset_target_teleport(world: number, target: number, position: number, error: number): number;
  beset_target_set_velocity(world: number, target: number, velocity: number, error: number): number;
  beset_target_get_velocity(world: number, target: number, velocity: number, error: number): number;
  beset_target_set_facing(world: number, target: number, facing: number, error: number): number;
  beset_target_get_facing(world: number, target: number, facing: number, error: number): number;
  beset_target_get_tokens_held(world: number, target: number, tokens: number, error: number): number;
  beset_places_def_init(def: number, size: number): void;
  beset_places_find(world: number, def: number, places: number, capacity: number, count: number, error: number): number;
  beset_wave_def_init(def: number, size: number): void;
  beset_waves_set(world: number, waves: number, count: number, error: number): number;
  beset_waves_get(world: number, waves: number, capacity: number, count: number, error: number): number;
  beset_wall_def_init(def: number, size: number): void;
  beset_wall_add(world: number, def: number, wall: number, error: number): number;
  beset_wall_remove(world: number, wall: number, error: number): number;
  beset_wall_set(world: number, wall: number, def: number, error: number): number;
  beset_wall_move(world: number, wall: number, offset: number, error: number): number;
  beset_wall_get(world: number, wall: number, def: number, error: number): number;
  beset_walls_list(world: number, walls: number, capacity: number, count: number, error: number): number;
  beset_wall_distances(world: number, points: number, stride: number, count: number, range: number, distances: number, error: number): number;
  beset_ground_def_init(def: number, size: number): void;
  beset_ground_add(world: number, area: number, def: number, ground: number, error: number): number;
  beset_ground_remove(world: number, ground: number, error: number): number;
  beset_ground_set(world: number, ground: number, area: number, def: number, error: number): number;
  beset_ground_get(world: number, ground: number, area: number, def: number, error: number): number;
  beset_grounds_list(world: number, grounds: number, capacity: number, count: number, error: number): number;
  beset_mesh_def_init(def: number, size: number): void;
  beset_mesh_add(world: number, def: number, mesh: number, error: number): number;
  beset_mesh_remove(world: number, mesh: number, error: number): number;
  beset_mesh_get(world: number, mesh: number, def: number, error: number): number;
  beset_obstacle_def_init(def: number, size: number): void;
  beset_obstacle_add(world: number, def: number, obstacle: number, error: number): number;
  beset_obstacle_remove(world: number, obstacle: number, error: number): number;
  beset_obstacle_get(world: number, obstacle: number, def: number, error: number): number;
  beset_obstacle_set(world: number, obstacle: number, def: number, error: number): number;
  beset_obstacles_list(world: number, obstacles: number, capacity: number, count: number, error: number): number;
  beset_obstacles_move(world: number, obstacles: number, count: number, positions: number, positionStride: number, rotations: number, rotationStride: number, error: number): number;
  beset_rays_cast(world: number, rays: number, stride: number, count: number, hits: number, error: number): number;
  beset_world_rays(world: number, rays: number, error: number): number;
  beset_world_answer_rays(world: number, distances: number, stride: number, count: number, error: number): number;
  beset_query_def_init(def: number, size: number): void;
  beset_query_circles(world: number, def: number, circles: number, stride: number, count: number, hitCount: number, error: number): number;
  beset_query_boxes(world: number, def: number, boxes: number, stride: number, count: number, hitCount: number, error: number): number;
  beset_query_cones(world: number, def: number, cones: number, stride: number, count: number, hitCount: number, error: number): number;
  beset_query_sweeps(world: number, def: number, sweeps: number, stride: number, count: number, hitCount: number, error: number): number;
  beset_query_in_reach(world: number, def: number, targets: number, stride: number, count: number, hitCount: number, error: number): number;
  beset_query_sight(world: number, lines: number, stride: number, count: number, wallLayers: number, enemyLayers: number, clear: number, error: number): number;
  beset_query_moves(world: number, moves: number, stride: number, count: number, wallLayers: number, enemyLayers: number, ends: number, error: number): number;
  beset_world_events(world: number, events: number, error: number): number;
  beset_event_at(events: number, index: number): number;
  beset_world_set_debug(world: number, on: number, error: number): number;
  beset_world_debug_shapes(world: number, shapes: number, error: number): number;
  beset_explanation_init(explanation: number, size: number): void;
  beset_enemy_explain(world: number, enemy: number, explanation: number, error: number): number;
  beset_behaviour_def_init(def: number, size: number): void;
  beset_behaviour_info_init(info: number, size: number): void;
  beset_parameter_info_init(info: number, size: number): void;
  beset_behaviour_count(): number;
  beset_behaviour_get(behaviour: number, info: number, error: number): number;
  beset_parameter_get(behaviour: number, parameter: number, info: number, error: number): number;
}
