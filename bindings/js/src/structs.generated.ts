// Generated from beset.h by ./dev generate. Do not edit.
import * as arrays from "./arrays.js";
import * as structs from "./structs.js";
import { type Given, type Numbers, SLOTS } from "./values.js";
import { type Status, type Plane, type Simd, type When, type AttackMode, type Sense, type Layout, type Side, type WhenFull, type Phase, type Shape, type EventType, type DebugLayer, type ParameterType, type Error, type Threads, type WorldDef, type KindDef, type Hunt, type StateDef, type TransitionDef, type HuntDef, type AttackDef, type SensesDef, type NoiseDef, type PathInfo, type ReadDef, type TransformsDef, type BlastDef, type DriveDef, type TargetDef, type PlacesDef, type WaveDef, type CurvePoint, type DirectorDef, type DirectorInfo, type DirectorReading, type Area, type TileChange, type GroundDef, type LinkDef, type SurfaceDef, type MeshDef, type ObstacleDef, type Ray, type RayHit, type CircleQuery, type BoxQuery, type ConeQuery, type Sweep, type Hit, type QueryDef, type WorldEvent, type DebugShape, type Pull, type Explanation, type Batch, type ParameterDef, type BehaviourDef, type BehaviourInfo, type ParameterInfo } from "./types.generated.js";
import { type Heap } from "./heap.js";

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

export const threadsStruct = {
  name: "beset_threads",
  size: 16,
  at: { run: 0, context: 4, count: 8, grain: 12 },
  keys: ["count", "grain"],
  read(heap: Heap, at: number, into = {} as Threads): Threads {
    into.count = heap.word(at + 8);
    into.grain = heap.word(at + 12);
    return into;
  },
  write(heap: Heap, at: number, from: Given<Threads>): void {
    if (from.count !== undefined) heap.setWord(at + 8, from.count, "count");
    if (from.grain !== undefined) heap.setWord(at + 12, from.grain, "grain");
  },
} as const;

export const worldDefStruct = {
  name: "beset_world_def",
  size: 136,
  at: { dimensions: 4, plane: 8, tickRate: 12, seed: 16, capacity: 24, ticksPerFrame: 28, routeBudget: 32, hasBounds: 36, boundsMin: 40, boundsMax: 52, nose: 64, up: 76, simd: 88, allocator: 92, threads: 104, floorGap: 120, behaviours: 124, behaviourCount: 128 },
  keys: ["dimensions", "plane", "tickRate", "seed", "capacity", "ticksPerFrame", "routeBudget", "hasBounds", "boundsMin", "boundsMax", "nose", "up", "simd", "floorGap"],
  init(heap: Heap, at: number): void {
    heap.api.beset_world_def_init(at, 136);
  },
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

export const kindDefStruct = {
  name: "beset_kind_def",
  size: 124,
  at: { name: 4, radius: 8, speed: 12, acceleration: 16, turnRate: 20, drag: 24, bank: 28, righting: 32, mass: 36, reach: 40, overlap: 44, margin: 48, speedScale: 52, sizeScale: 60, start: 68, layers: 72, fliesOver: 76, passesThrough: 80, knockDrag: 84, leash: 88, driven: 92, height: 96, links: 100, falls: 104, tilt: 108, health: 112, directed: 116, minSpeed: 120 },
  keys: ["name", "radius", "speed", "acceleration", "turnRate", "drag", "bank", "righting", "mass", "reach", "overlap", "margin", "speedScale", "sizeScale", "start", "layers", "fliesOver", "passesThrough", "knockDrag", "leash", "driven", "height", "links", "falls", "tilt", "health", "directed", "minSpeed"],
  init(heap: Heap, at: number): void {
    heap.api.beset_kind_def_init(at, 124);
  },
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
    into.start = heap.word(at + 68);
    into.layers = heap.word(at + 72);
    into.fliesOver = heap.word(at + 76);
    into.passesThrough = heap.word(at + 80);
    into.knockDrag = heap.float(at + 84);
    into.leash = heap.float(at + 88);
    into.driven = heap.flag(at + 92);
    into.height = heap.float(at + 96);
    into.links = heap.word(at + 100);
    into.falls = heap.flag(at + 104);
    into.tilt = heap.float(at + 108);
    into.health = heap.float(at + 112);
    into.directed = heap.flag(at + 116);
    into.minSpeed = heap.float(at + 120);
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
    if (from.height !== undefined) heap.setFloat(at + 96, from.height, "height");
    if (from.links !== undefined) heap.setWord(at + 100, from.links, "links");
    if (from.falls !== undefined) heap.setFlag(at + 104, from.falls, "falls");
    if (from.tilt !== undefined) heap.setFloat(at + 108, from.tilt, "tilt");
    if (from.health !== undefined) heap.setFloat(at + 112, from.health, "health");
    if (from.directed !== undefined) heap.setFlag(at + 116, from.directed, "directed");
    if (from.minSpeed !== undefined) heap.setFloat(at + 120, from.minSpeed, "minSpeed");
  },
} as const;

export const huntStruct = {
  name: "beset_hunt",
  size: 12,
  at: { kind: 0, within: 4, forget: 8 },
  keys: ["kind", "within", "forget"],
  init(heap: Heap, at: number): void {
    heap.setFloat(at + 4, Infinity, "within");
  },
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

export const stateDefStruct = {
  name: "beset_state_def",
  size: 16,
  at: { name: 4, speed: 8, tokens: 12 },
  keys: ["name", "speed", "tokens"],
  init(heap: Heap, at: number): void {
    heap.api.beset_state_def_init(at, 16);
  },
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

export const transitionDefStruct = {
  name: "beset_transition_def",
  size: 56,
  at: { to: 4, when: 8, after: 12, nearer: 20, farther: 28, target: 36, signal: 40, enemy: 44, tag: 48, noTag: 52 },
  keys: ["to", "when", "after", "nearer", "farther", "target", "signal", "enemy", "tag", "noTag"],
  init(heap: Heap, at: number): void {
    heap.api.beset_transition_def_init(at, 56);
  },
  read(heap: Heap, at: number, into = {} as TransitionDef): TransitionDef {
    into.to = heap.word(at + 4);
    into.when = heap.word(at + 8) as When;
    into.after = heap.range(at + 12, into.after);
    into.nearer = heap.range(at + 20, into.nearer);
    into.farther = heap.range(at + 28, into.farther);
    into.target = heap.optionalString(at + 36);
    into.signal = heap.optionalString(at + 40);
    into.enemy = heap.optionalString(at + 44);
    into.tag = heap.optionalString(at + 48);
    into.noTag = heap.optionalString(at + 52);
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
    if (from.enemy !== undefined) heap.setString(at + 44, from.enemy, "enemy");
    if (from.tag !== undefined) heap.setString(at + 48, from.tag, "tag");
    if (from.noTag !== undefined) heap.setString(at + 52, from.noTag, "noTag");
  },
} as const;

export const huntDefStruct = {
  name: "beset_hunt_def",
  size: 32,
  at: { kind: 4, enemy: 8, tag: 12, within: 16, forget: 20, sameGroup: 24, known: 28 },
  keys: ["kind", "enemy", "tag", "within", "forget", "sameGroup", "known"],
  init(heap: Heap, at: number): void {
    heap.api.beset_hunt_def_init(at, 32);
  },
  read(heap: Heap, at: number, into = {} as HuntDef): HuntDef {
    into.kind = heap.optionalString(at + 4);
    into.enemy = heap.optionalString(at + 8);
    into.tag = heap.optionalString(at + 12);
    into.within = heap.float(at + 16);
    into.forget = heap.float(at + 20);
    into.sameGroup = heap.flag(at + 24);
    into.known = heap.flag(at + 28);
    return into;
  },
  write(heap: Heap, at: number, from: Given<HuntDef>): void {
    if (from.kind !== undefined) heap.setString(at + 4, from.kind, "kind");
    if (from.enemy !== undefined) heap.setString(at + 8, from.enemy, "enemy");
    if (from.tag !== undefined) heap.setString(at + 12, from.tag, "tag");
    if (from.within !== undefined) heap.setFloat(at + 16, from.within, "within");
    if (from.forget !== undefined) heap.setFloat(at + 20, from.forget, "forget");
    if (from.sameGroup !== undefined) heap.setFlag(at + 24, from.sameGroup, "sameGroup");
    if (from.known !== undefined) heap.setFlag(at + 28, from.known, "known");
  },
} as const;

export const attackDefStruct = {
  name: "beset_attack_def",
  size: 48,
  at: { mode: 4, range: 8, every: 12, windUp: 20, moves: 24, shotSpeed: 28, lead: 32, tokens: 36, damage: 40, cone: 44 },
  keys: ["mode", "range", "every", "windUp", "moves", "shotSpeed", "lead", "tokens", "damage", "cone"],
  init(heap: Heap, at: number): void {
    heap.api.beset_attack_def_init(at, 48);
  },
  read(heap: Heap, at: number, into = {} as AttackDef): AttackDef {
    into.mode = heap.word(at + 4) as AttackMode;
    into.range = heap.float(at + 8);
    into.every = heap.range(at + 12, into.every);
    into.windUp = heap.float(at + 20);
    into.moves = heap.float(at + 24);
    into.shotSpeed = heap.float(at + 28);
    into.lead = heap.float(at + 32);
    into.tokens = heap.word(at + 36);
    into.damage = heap.float(at + 40);
    into.cone = heap.float(at + 44);
    return into;
  },
  write(heap: Heap, at: number, from: Given<AttackDef>): void {
    if (from.mode !== undefined) heap.setWord(at + 4, from.mode, "mode");
    if (from.range !== undefined) heap.setFloat(at + 8, from.range, "range");
    if (from.every !== undefined) heap.setRange(at + 12, from.every, "every");
    if (from.windUp !== undefined) heap.setFloat(at + 20, from.windUp, "windUp");
    if (from.moves !== undefined) heap.setFloat(at + 24, from.moves, "moves");
    if (from.shotSpeed !== undefined) heap.setFloat(at + 28, from.shotSpeed, "shotSpeed");
    if (from.lead !== undefined) heap.setFloat(at + 32, from.lead, "lead");
    if (from.tokens !== undefined) heap.setWord(at + 36, from.tokens, "tokens");
    if (from.damage !== undefined) heap.setFloat(at + 40, from.damage, "damage");
    if (from.cone !== undefined) heap.setFloat(at + 44, from.cone, "cone");
  },
} as const;

export const sensesDefStruct = {
  name: "beset_senses_def",
  size: 28,
  at: { active: 4, sight: 8, cone: 12, hearing: 16, memory: 20, alerts: 24 },
  keys: ["active", "sight", "cone", "hearing", "memory", "alerts"],
  init(heap: Heap, at: number): void {
    heap.api.beset_senses_def_init(at, 28);
  },
  read(heap: Heap, at: number, into = {} as SensesDef): SensesDef {
    into.active = heap.flag(at + 4);
    into.sight = heap.float(at + 8);
    into.cone = heap.float(at + 12);
    into.hearing = heap.float(at + 16);
    into.memory = heap.float(at + 20);
    into.alerts = heap.float(at + 24);
    return into;
  },
  write(heap: Heap, at: number, from: Given<SensesDef>): void {
    if (from.active !== undefined) heap.setFlag(at + 4, from.active, "active");
    if (from.sight !== undefined) heap.setFloat(at + 8, from.sight, "sight");
    if (from.cone !== undefined) heap.setFloat(at + 12, from.cone, "cone");
    if (from.hearing !== undefined) heap.setFloat(at + 16, from.hearing, "hearing");
    if (from.memory !== undefined) heap.setFloat(at + 20, from.memory, "memory");
    if (from.alerts !== undefined) heap.setFloat(at + 24, from.alerts, "alerts");
  },
} as const;

export const noiseDefStruct = {
  name: "beset_noise_def",
  size: 28,
  at: { position: 4, loudness: 16, source: 20 },
  keys: ["position", "loudness", "source"],
  init(heap: Heap, at: number): void {
    heap.api.beset_noise_def_init(at, 28);
  },
  read(heap: Heap, at: number, into = {} as NoiseDef): NoiseDef {
    into.position = heap.vec3(at + 4, into.position);
    into.loudness = heap.float(at + 16);
    into.source = heap.word(at + 20 + 4) * SLOTS + heap.word(at + 20);
    return into;
  },
  write(heap: Heap, at: number, from: Given<NoiseDef>): void {
    if (from.position !== undefined) heap.setVec3(at + 4, from.position, "position");
    if (from.loudness !== undefined) heap.setFloat(at + 16, from.loudness, "loudness");
    if (from.source !== undefined) heap.setHandle(at + 20, from.source, "source");
  },
} as const;

export const pathInfoStruct = {
  name: "beset_path_info",
  size: 16,
  at: { name: 4, points: 8, pointCount: 12 },
  keys: ["name", "points"],
  init(heap: Heap, at: number): void {
    heap.api.beset_path_info_init(at, 16);
  },
  read(heap: Heap, at: number, into = {} as PathInfo): PathInfo {
    into.name = heap.string(at + 4);
    into.points = structs.readEach(heap.word(at + 8), heap.word(at + 12), 12, (entry) => heap.vec3(entry));
    return into;
  },
  write(heap: Heap, at: number, from: Given<PathInfo>): void {
    if (from.name !== undefined) heap.setString(at + 4, from.name, "name");
    if (from.points) {
      heap.setWord(at + 12, from.points.length);
      heap.setWord(at + 8, structs.putEach(heap, from.points, 12, (entry, value) => heap.setVec3(entry, value, "each of points")));
    }
  },
} as const;

export const arrayStruct = {
  name: "beset_array",
  size: 8,
  at: { data: 0, stride: 4 },
  keys: [],
} as const;

export const readDefStruct = {
  name: "beset_read_def",
  size: 184,
  at: { capacity: 4, only: 8, fraction: 12, enemies: 16, kinds: 24, positions: 32, velocities: 40, facings: 48, radii: 56, targets: 64, states: 72, flags: 80, groups: 88, speedScales: 96, sizeScales: 104, orientations: 112, userValues: 120, wantedVelocities: 128, goals: 136, links: 144, linkProgress: 152, prey: 160, tags: 168, knownPlaces: 176 },
  keys: ["fraction", "enemies", "kinds", "positions", "velocities", "facings", "radii", "targets", "states", "flags", "groups", "speedScales", "sizeScales", "orientations", "userValues", "wantedVelocities", "goals", "links", "linkProgress", "prey", "tags", "knownPlaces"],
  columns: [
  { key: "enemies", at: 16, column: arrays.handles as arrays.Column<Numbers> },
  { key: "kinds", at: 24, column: arrays.words as arrays.Column<Numbers> },
  { key: "positions", at: 32, column: arrays.vectors as arrays.Column<Numbers> },
  { key: "velocities", at: 40, column: arrays.vectors as arrays.Column<Numbers> },
  { key: "facings", at: 48, column: arrays.vectors as arrays.Column<Numbers> },
  { key: "radii", at: 56, column: arrays.floats as arrays.Column<Numbers> },
  { key: "targets", at: 64, column: arrays.handles as arrays.Column<Numbers> },
  { key: "states", at: 72, column: arrays.words as arrays.Column<Numbers> },
  { key: "flags", at: 80, column: arrays.words as arrays.Column<Numbers> },
  { key: "groups", at: 88, column: arrays.words as arrays.Column<Numbers> },
  { key: "speedScales", at: 96, column: arrays.floats as arrays.Column<Numbers> },
  { key: "sizeScales", at: 104, column: arrays.floats as arrays.Column<Numbers> },
  { key: "orientations", at: 112, column: arrays.rotations as arrays.Column<Numbers> },
  { key: "userValues", at: 120, column: arrays.longs as arrays.Column<Numbers> },
  { key: "wantedVelocities", at: 128, column: arrays.vectors as arrays.Column<Numbers> },
  { key: "goals", at: 136, column: arrays.vectors as arrays.Column<Numbers> },
  { key: "links", at: 144, column: arrays.handles as arrays.Column<Numbers> },
  { key: "linkProgress", at: 152, column: arrays.floats as arrays.Column<Numbers> },
  { key: "prey", at: 160, column: arrays.handles as arrays.Column<Numbers> },
  { key: "tags", at: 168, column: arrays.words as arrays.Column<Numbers> },
  { key: "knownPlaces", at: 176, column: arrays.vectors as arrays.Column<Numbers> },
  ],
  init(heap: Heap, at: number): void {
    heap.api.beset_read_def_init(at, 184);
  },
  read(heap: Heap, at: number, into = {} as ReadDef): ReadDef {
    into.fraction = heap.float(at + 12);
    return into;
  },
  write(heap: Heap, at: number, from: Given<ReadDef>): void {
    if (from.fraction !== undefined) heap.setFloat(at + 12, from.fraction, "fraction");
  },
} as const;

export const transformsDefStruct = {
  name: "beset_transforms_def",
  size: 52,
  at: { kind: 4, fraction: 8, layout: 12, hasPlane: 16, plane: 20, height: 24, scale: 28, capacity: 32, transforms: 36, enemies: 44 },
  keys: ["kind", "fraction", "layout", "hasPlane", "plane", "height", "scale", "transforms", "enemies"],
  columns: [
  { key: "transforms", at: 36, column: arrays.floats as arrays.Column<Numbers> },
  { key: "enemies", at: 44, column: arrays.handles as arrays.Column<Numbers> },
  ],
  init(heap: Heap, at: number): void {
    heap.api.beset_transforms_def_init(at, 52);
  },
  read(heap: Heap, at: number, into = {} as TransformsDef): TransformsDef {
    into.kind = heap.word(at + 4);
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

export const blastDefStruct = {
  name: "beset_blast_def",
  size: 36,
  at: { center: 4, radius: 16, impulse: 20, falloff: 24, layers: 28, wallLayers: 32 },
  keys: ["center", "radius", "impulse", "falloff", "layers", "wallLayers"],
  init(heap: Heap, at: number): void {
    heap.api.beset_blast_def_init(at, 36);
  },
  read(heap: Heap, at: number, into = {} as BlastDef): BlastDef {
    into.center = heap.vec3(at + 4, into.center);
    into.radius = heap.float(at + 16);
    into.impulse = heap.float(at + 20);
    into.falloff = heap.float(at + 24);
    into.layers = heap.word(at + 28);
    into.wallLayers = heap.word(at + 32);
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
  keys: ["positions", "velocities", "orientations", "sights", "routes", "goals"],
  columns: [
  { key: "positions", at: 12, column: arrays.vectors as arrays.Column<Numbers> },
  { key: "velocities", at: 20, column: arrays.vectors as arrays.Column<Numbers> },
  { key: "orientations", at: 28, column: arrays.rotations as arrays.Column<Numbers> },
  { key: "sights", at: 36, column: arrays.words as arrays.Column<Numbers> },
  { key: "routes", at: 44, column: arrays.vectors as arrays.Column<Numbers> },
  { key: "goals", at: 52, column: arrays.vectors as arrays.Column<Numbers> },
  ],
  init(heap: Heap, at: number): void {
    heap.api.beset_drive_def_init(at, 60);
  },
  read(heap: Heap, at: number, into = {} as DriveDef): DriveDef {
    return into;
  },
  write(heap: Heap, at: number, from: Given<DriveDef>): void {
  },
} as const;

export const targetDefStruct = {
  name: "beset_target_def",
  size: 68,
  at: { kind: 4, position: 8, radius: 20, solid: 24, active: 28, cap: 32, hasView: 36, viewMin: 40, viewMax: 52, tokens: 64 },
  keys: ["kind", "position", "radius", "solid", "active", "cap", "hasView", "viewMin", "viewMax", "tokens"],
  init(heap: Heap, at: number): void {
    heap.api.beset_target_def_init(at, 68);
  },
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

export const placesDefStruct = {
  name: "beset_places_def",
  size: 40,
  at: { kind: 4, target: 8, side: 16, distance: 20, seed: 32 },
  keys: ["kind", "target", "side", "distance", "seed"],
  init(heap: Heap, at: number): void {
    heap.api.beset_places_def_init(at, 40);
  },
  read(heap: Heap, at: number, into = {} as PlacesDef): PlacesDef {
    into.kind = heap.word(at + 4);
    into.target = heap.word(at + 8 + 4) * SLOTS + heap.word(at + 8);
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

export const waveDefStruct = {
  name: "beset_wave_def",
  size: 56,
  at: { kind: 4, count: 8, start: 12, every: 16, end: 20, target: 24, side: 28, distance: 32, cap: 40, whenFull: 44, byRoute: 48, directed: 52 },
  keys: ["kind", "count", "start", "every", "end", "target", "side", "distance", "cap", "whenFull", "byRoute", "directed"],
  init(heap: Heap, at: number): void {
    heap.api.beset_wave_def_init(at, 56);
  },
  read(heap: Heap, at: number, into = {} as WaveDef): WaveDef {
    into.kind = heap.word(at + 4);
    into.count = heap.word(at + 8);
    into.start = heap.float(at + 12);
    into.every = heap.float(at + 16);
    into.end = heap.float(at + 20);
    into.target = heap.string(at + 24);
    into.side = heap.word(at + 28) as Side;
    into.distance = heap.range(at + 32, into.distance);
    into.cap = heap.word(at + 40);
    into.whenFull = heap.word(at + 44) as WhenFull;
    into.byRoute = heap.flag(at + 48);
    into.directed = heap.flag(at + 52);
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
    if (from.byRoute !== undefined) heap.setFlag(at + 48, from.byRoute, "byRoute");
    if (from.directed !== undefined) heap.setFlag(at + 52, from.directed, "directed");
  },
} as const;

export const curvePointStruct = {
  name: "beset_curve_point",
  size: 8,
  at: { seconds: 0, hitsPerMinute: 4 },
  keys: ["seconds", "hitsPerMinute"],
  read(heap: Heap, at: number, into = {} as CurvePoint): CurvePoint {
    into.seconds = heap.float(at + 0);
    into.hitsPerMinute = heap.float(at + 4);
    return into;
  },
  write(heap: Heap, at: number, from: Given<CurvePoint>): void {
    if (from.seconds !== undefined) heap.setFloat(at + 0, from.seconds, "seconds");
    if (from.hitsPerMinute !== undefined) heap.setFloat(at + 4, from.hitsPerMinute, "hitsPerMinute");
  },
} as const;

export const directorDefStruct = {
  name: "beset_director_def",
  size: 104,
  at: { active: 4, target: 8, hitsPerMinute: 12, curve: 16, curveCount: 20, repeats: 24, immunity: 28, ignores: 32, pressure: 36, tokens: 44, waves: 52, holdsBack: 60, holdDistance: 64, phases: 68, buildUp: 72, peak: 80, relax: 88, behind: 96, ahead: 100 },
  keys: ["active", "target", "hitsPerMinute", "curve", "repeats", "immunity", "ignores", "pressure", "tokens", "waves", "holdsBack", "holdDistance", "phases", "buildUp", "peak", "relax", "behind", "ahead"],
  init(heap: Heap, at: number): void {
    heap.api.beset_director_def_init(at, 104);
  },
  read(heap: Heap, at: number, into = {} as DirectorDef): DirectorDef {
    into.active = heap.flag(at + 4);
    into.target = heap.string(at + 8);
    into.hitsPerMinute = heap.float(at + 12);
    into.curve = structs.readEach(heap.word(at + 16), heap.word(at + 20), 8, (entry) => curvePointStruct.read(heap, entry));
    into.repeats = heap.flag(at + 24);
    into.immunity = heap.float(at + 28);
    into.ignores = heap.word(at + 32);
    into.pressure = heap.range(at + 36, into.pressure);
    into.tokens = heap.range(at + 44, into.tokens);
    into.waves = heap.range(at + 52, into.waves);
    into.holdsBack = heap.flag(at + 60);
    into.holdDistance = heap.float(at + 64);
    into.phases = heap.flag(at + 68);
    into.buildUp = heap.range(at + 72, into.buildUp);
    into.peak = heap.range(at + 80, into.peak);
    into.relax = heap.range(at + 88, into.relax);
    into.behind = heap.float(at + 96);
    into.ahead = heap.float(at + 100);
    return into;
  },
  write(heap: Heap, at: number, from: Given<DirectorDef>): void {
    if (from.active !== undefined) heap.setFlag(at + 4, from.active, "active");
    if (from.target !== undefined) heap.setString(at + 8, from.target, "target");
    if (from.hitsPerMinute !== undefined) heap.setFloat(at + 12, from.hitsPerMinute, "hitsPerMinute");
    if (from.repeats !== undefined) heap.setFlag(at + 24, from.repeats, "repeats");
    if (from.immunity !== undefined) heap.setFloat(at + 28, from.immunity, "immunity");
    if (from.ignores !== undefined) heap.setWord(at + 32, from.ignores, "ignores");
    if (from.pressure !== undefined) heap.setRange(at + 36, from.pressure, "pressure");
    if (from.tokens !== undefined) heap.setRange(at + 44, from.tokens, "tokens");
    if (from.waves !== undefined) heap.setRange(at + 52, from.waves, "waves");
    if (from.holdsBack !== undefined) heap.setFlag(at + 60, from.holdsBack, "holdsBack");
    if (from.holdDistance !== undefined) heap.setFloat(at + 64, from.holdDistance, "holdDistance");
    if (from.phases !== undefined) heap.setFlag(at + 68, from.phases, "phases");
    if (from.buildUp !== undefined) heap.setRange(at + 72, from.buildUp, "buildUp");
    if (from.peak !== undefined) heap.setRange(at + 80, from.peak, "peak");
    if (from.relax !== undefined) heap.setRange(at + 88, from.relax, "relax");
    if (from.behind !== undefined) heap.setFloat(at + 96, from.behind, "behind");
    if (from.ahead !== undefined) heap.setFloat(at + 100, from.ahead, "ahead");
    if (from.curve) {
      heap.setWord(at + 20, structs.countShapes<CurvePoint>(from.curve));
      heap.setWord(at + 16, structs.putShapes<CurvePoint>(heap, curvePointStruct, from.curve));
    }
  },
} as const;

export const directorInfoStruct = {
  name: "beset_director_info",
  size: 24,
  at: { phase: 4, phaseSeconds: 8, seconds: 12, asked: 16, waveScale: 20 },
  keys: ["phase", "phaseSeconds", "seconds", "asked", "waveScale"],
  init(heap: Heap, at: number): void {
    heap.api.beset_director_info_init(at, 24);
  },
  read(heap: Heap, at: number, into = {} as DirectorInfo): DirectorInfo {
    into.phase = heap.word(at + 4) as Phase;
    into.phaseSeconds = heap.float(at + 8);
    into.seconds = heap.float(at + 12);
    into.asked = heap.float(at + 16);
    into.waveScale = heap.float(at + 20);
    return into;
  },
  write(heap: Heap, at: number, from: Given<DirectorInfo>): void {
    if (from.phase !== undefined) heap.setWord(at + 4, from.phase, "phase");
    if (from.phaseSeconds !== undefined) heap.setFloat(at + 8, from.phaseSeconds, "phaseSeconds");
    if (from.seconds !== undefined) heap.setFloat(at + 12, from.seconds, "seconds");
    if (from.asked !== undefined) heap.setFloat(at + 16, from.asked, "asked");
    if (from.waveScale !== undefined) heap.setFloat(at + 20, from.waveScale, "waveScale");
  },
} as const;

export const directorReadingStruct = {
  name: "beset_director_reading",
  size: 32,
  at: { hits: 4, hitsPerMinute: 8, debt: 12, effort: 16, pressure: 20, tokens: 24, holdingBack: 28 },
  keys: ["hits", "hitsPerMinute", "debt", "effort", "pressure", "tokens", "holdingBack"],
  init(heap: Heap, at: number): void {
    heap.api.beset_director_reading_init(at, 32);
  },
  read(heap: Heap, at: number, into = {} as DirectorReading): DirectorReading {
    into.hits = heap.word(at + 4);
    into.hitsPerMinute = heap.float(at + 8);
    into.debt = heap.float(at + 12);
    into.effort = heap.float(at + 16);
    into.pressure = heap.float(at + 20);
    into.tokens = heap.word(at + 24);
    into.holdingBack = heap.flag(at + 28);
    return into;
  },
  write(heap: Heap, at: number, from: Given<DirectorReading>): void {
    if (from.hits !== undefined) heap.setWord(at + 4, from.hits, "hits");
    if (from.hitsPerMinute !== undefined) heap.setFloat(at + 8, from.hitsPerMinute, "hitsPerMinute");
    if (from.debt !== undefined) heap.setFloat(at + 12, from.debt, "debt");
    if (from.effort !== undefined) heap.setFloat(at + 16, from.effort, "effort");
    if (from.pressure !== undefined) heap.setFloat(at + 20, from.pressure, "pressure");
    if (from.tokens !== undefined) heap.setWord(at + 24, from.tokens, "tokens");
    if (from.holdingBack !== undefined) heap.setFlag(at + 28, from.holdingBack, "holdingBack");
  },
} as const;

export const wallDefStruct = {
  name: "beset_wall_def",
  size: 44,
  at: { shape: 4, points: 8, pointCount: 12, radius: 16, tiles: 20, columns: 24, rows: 28, tileSize: 32, layers: 36, seeThrough: 40 },
  keys: ["shape", "points", "radius", "tiles", "columns", "rows", "tileSize", "layers", "seeThrough"],
  init(heap: Heap, at: number): void {
    heap.api.beset_wall_def_init(at, 44);
  },
  read(heap: Heap, at: number, into = {} as Area): Area {
    into.shape = heap.word(at + 4) as Shape;
    into.points = structs.readEach(heap.word(at + 8), heap.word(at + 12), 12, (entry) => heap.vec3(entry));
    into.radius = heap.float(at + 16);
    into.tiles = arrays.copiedOut(heap, arrays.tiles, heap.word(at + 20), heap.word(at + 24) * heap.word(at + 28));
    into.columns = heap.word(at + 24);
    into.rows = heap.word(at + 28);
    into.tileSize = heap.float(at + 32);
    into.layers = heap.word(at + 36);
    into.seeThrough = heap.flag(at + 40);
    return into;
  },
  write(heap: Heap, at: number, from: Given<Area>): void {
    const tilesBefore = heap.word(at + 24) * heap.word(at + 28);
    if (from.shape !== undefined) heap.setWord(at + 4, from.shape, "shape");
    if (from.radius !== undefined) heap.setFloat(at + 16, from.radius, "radius");
    if (from.columns !== undefined) heap.setWord(at + 24, from.columns, "columns");
    if (from.rows !== undefined) heap.setWord(at + 28, from.rows, "rows");
    if (from.tileSize !== undefined) heap.setFloat(at + 32, from.tileSize, "tileSize");
    if (from.layers !== undefined) heap.setWord(at + 36, from.layers, "layers");
    if (from.seeThrough !== undefined) heap.setFlag(at + 40, from.seeThrough, "seeThrough");
    if (from.points) {
      heap.setWord(at + 12, from.points.length);
      heap.setWord(at + 8, structs.putEach(heap, from.points, 12, (entry, value) => heap.setVec3(entry, value, "each of points")));
    }
    arrays.requireArea(from.tiles?.length ?? tilesBefore, heap.word(at + 24) * heap.word(at + 28), "tiles must hold columns times rows");
    if (from.tiles) {
      heap.setWord(at + 20, arrays.putArray(heap, arrays.tiles, from.tiles, heap.word(at + 24) * heap.word(at + 28), "tiles"));
    }
  },
} as const;

export const tileChangeStruct = {
  name: "beset_tile_change",
  size: 12,
  at: { column: 0, row: 4, value: 8 },
  keys: ["column", "row", "value"],
  read(heap: Heap, at: number, into = {} as TileChange): TileChange {
    into.column = heap.word(at + 0);
    into.row = heap.word(at + 4);
    into.value = heap.word(at + 8);
    return into;
  },
  write(heap: Heap, at: number, from: Given<TileChange>): void {
    if (from.column !== undefined) heap.setWord(at + 0, from.column, "column");
    if (from.row !== undefined) heap.setWord(at + 4, from.row, "row");
    if (from.value !== undefined) heap.setWord(at + 8, from.value, "value");
  },
} as const;

export const groundDefStruct = {
  name: "beset_ground_def",
  size: 24,
  at: { speed: 4, cost: 8, hazard: 12, landsIn: 16, damage: 20 },
  keys: ["speed", "cost", "hazard", "landsIn", "damage"],
  init(heap: Heap, at: number): void {
    heap.api.beset_ground_def_init(at, 24);
  },
  read(heap: Heap, at: number, into = {} as GroundDef): GroundDef {
    into.speed = heap.float(at + 4);
    into.cost = heap.float(at + 8);
    into.hazard = heap.flag(at + 12);
    into.landsIn = heap.float(at + 16);
    into.damage = heap.float(at + 20);
    return into;
  },
  write(heap: Heap, at: number, from: Given<GroundDef>): void {
    if (from.speed !== undefined) heap.setFloat(at + 4, from.speed, "speed");
    if (from.cost !== undefined) heap.setFloat(at + 8, from.cost, "cost");
    if (from.hazard !== undefined) heap.setFlag(at + 12, from.hazard, "hazard");
    if (from.landsIn !== undefined) heap.setFloat(at + 16, from.landsIn, "landsIn");
    if (from.damage !== undefined) heap.setFloat(at + 20, from.damage, "damage");
  },
} as const;

export const linkDefStruct = {
  name: "beset_link_def",
  size: 68,
  at: { sort: 4, from: 8, to: 20, hasEnds: 32, fromEnd: 36, toEnd: 48, twoWay: 60, cost: 64 },
  keys: ["sort", "from", "to", "hasEnds", "fromEnd", "toEnd", "twoWay", "cost"],
  init(heap: Heap, at: number): void {
    heap.api.beset_link_def_init(at, 68);
  },
  read(heap: Heap, at: number, into = {} as LinkDef): LinkDef {
    into.sort = heap.word(at + 4);
    into.from = heap.vec3(at + 8, into.from);
    into.to = heap.vec3(at + 20, into.to);
    into.hasEnds = heap.flag(at + 32);
    into.fromEnd = heap.vec3(at + 36, into.fromEnd);
    into.toEnd = heap.vec3(at + 48, into.toEnd);
    into.twoWay = heap.flag(at + 60);
    into.cost = heap.float(at + 64);
    return into;
  },
  write(heap: Heap, at: number, from: Given<LinkDef>): void {
    if (from.sort !== undefined) heap.setWord(at + 4, from.sort, "sort");
    if (from.from !== undefined) heap.setVec3(at + 8, from.from, "from");
    if (from.to !== undefined) heap.setVec3(at + 20, from.to, "to");
    if (from.hasEnds !== undefined) heap.setFlag(at + 32, from.hasEnds, "hasEnds");
    if (from.fromEnd !== undefined) heap.setVec3(at + 36, from.fromEnd, "fromEnd");
    if (from.toEnd !== undefined) heap.setVec3(at + 48, from.toEnd, "toEnd");
    if (from.twoWay !== undefined) heap.setFlag(at + 60, from.twoWay, "twoWay");
    if (from.cost !== undefined) heap.setFloat(at + 64, from.cost, "cost");
  },
} as const;

export const surfaceDefStruct = {
  name: "beset_surface_def",
  size: 60,
  at: { vertices: 4, stride: 8, vertexCount: 12, indices: 16, triangleCount: 20, radius: 24, step: 28, headroom: 32, levelVertices: 36, levelVertexCount: 40, levelIndices: 44, levelTriangleCount: 48, links: 52, linkCount: 56 },
  keys: ["vertices", "indices", "radius", "step", "headroom", "levelVertices", "levelIndices", "links"],
  init(heap: Heap, at: number): void {
    heap.api.beset_surface_def_init(at, 60);
  },
  read(heap: Heap, at: number, into = {} as SurfaceDef): SurfaceDef {
    into.vertices = arrays.copiedOut(heap, arrays.vectors, heap.word(at + 4), heap.word(at + 12));
    into.indices = arrays.copiedOut(heap, arrays.words, heap.word(at + 16), heap.word(at + 20) * 3);
    into.radius = heap.float(at + 24);
    into.step = heap.float(at + 28);
    into.headroom = heap.float(at + 32);
    into.levelVertices = arrays.copiedOut(heap, arrays.vectors, heap.word(at + 36), heap.word(at + 40));
    into.levelIndices = arrays.copiedOut(heap, arrays.words, heap.word(at + 44), heap.word(at + 48) * 3);
    into.links = structs.readEach(heap.word(at + 52), heap.word(at + 56), 68, (entry) => linkDefStruct.read(heap, entry));
    return into;
  },
  write(heap: Heap, at: number, from: Given<SurfaceDef>): void {
    if (from.radius !== undefined) heap.setFloat(at + 24, from.radius, "radius");
    if (from.step !== undefined) heap.setFloat(at + 28, from.step, "step");
    if (from.headroom !== undefined) heap.setFloat(at + 32, from.headroom, "headroom");
    if (from.vertices) {
      heap.setWord(at + 12, arrays.countThrees(from.vertices, "vertices must hold x, y and z for each vector"));
      heap.setWord(at + 4, arrays.putArray(heap, arrays.vectors, from.vertices, heap.word(at + 12), "vertices"));
    }
    if (from.indices) {
      heap.setWord(at + 20, arrays.countThrees(from.indices, "indices must hold 3 for each triangle"));
      heap.setWord(at + 16, arrays.putArray(heap, arrays.words, from.indices, heap.word(at + 20) * 3, "indices"));
    }
    if (from.levelVertices) {
      heap.setWord(at + 40, arrays.countThrees(from.levelVertices, "levelVertices must hold x, y and z for each vector"));
      heap.setWord(at + 36, arrays.putArray(heap, arrays.vectors, from.levelVertices, heap.word(at + 40), "levelVertices"));
    }
    if (from.levelIndices) {
      heap.setWord(at + 48, arrays.countThrees(from.levelIndices, "levelIndices must hold 3 for each triangle"));
      heap.setWord(at + 44, arrays.putArray(heap, arrays.words, from.levelIndices, heap.word(at + 48) * 3, "levelIndices"));
    }
    if (from.links) {
      heap.setWord(at + 56, structs.countShapes<LinkDef>(from.links));
      heap.setWord(at + 52, structs.putShapes<LinkDef>(heap, linkDefStruct, from.links));
    }
  },
} as const;

export const meshDefStruct = {
  name: "beset_mesh_def",
  size: 28,
  at: { vertices: 4, stride: 8, vertexCount: 12, indices: 16, triangleCount: 20, hollow: 24 },
  keys: ["vertices", "indices", "hollow"],
  init(heap: Heap, at: number): void {
    heap.api.beset_mesh_def_init(at, 28);
  },
  read(heap: Heap, at: number, into = {} as MeshDef): MeshDef {
    into.vertices = arrays.copiedOut(heap, arrays.vectors, heap.word(at + 4), heap.word(at + 12));
    into.indices = arrays.copiedOut(heap, arrays.words, heap.word(at + 16), heap.word(at + 20) * 3);
    into.hollow = heap.flag(at + 24);
    return into;
  },
  write(heap: Heap, at: number, from: Given<MeshDef>): void {
    if (from.hollow !== undefined) heap.setFlag(at + 24, from.hollow, "hollow");
    if (from.vertices) {
      heap.setWord(at + 12, arrays.countThrees(from.vertices, "vertices must hold x, y and z for each vector"));
      heap.setWord(at + 4, arrays.putArray(heap, arrays.vectors, from.vertices, heap.word(at + 12), "vertices"));
    }
    if (from.indices) {
      heap.setWord(at + 20, arrays.countThrees(from.indices, "indices must hold 3 for each triangle"));
      heap.setWord(at + 16, arrays.putArray(heap, arrays.words, from.indices, heap.word(at + 20) * 3, "indices"));
    }
  },
} as const;

export const obstacleDefStruct = {
  name: "beset_obstacle_def",
  size: 68,
  at: { shape: 4, position: 8, rotation: 20, radius: 36, extent: 40, mesh: 52, scale: 60, loose: 64 },
  keys: ["shape", "position", "rotation", "radius", "extent", "mesh", "scale", "loose"],
  init(heap: Heap, at: number): void {
    heap.api.beset_obstacle_def_init(at, 68);
  },
  read(heap: Heap, at: number, into = {} as ObstacleDef): ObstacleDef {
    into.shape = heap.word(at + 4) as Shape;
    into.position = heap.vec3(at + 8, into.position);
    into.rotation = heap.quat(at + 20, into.rotation);
    into.radius = heap.float(at + 36);
    into.extent = heap.vec3(at + 40, into.extent);
    into.mesh = heap.word(at + 52 + 4) * SLOTS + heap.word(at + 52);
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
    into.enemy = heap.word(at + 32 + 4) * SLOTS + heap.word(at + 32);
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

export const rayHitStruct = {
  name: "beset_ray_hit",
  size: 12,
  at: { distance: 0, obstacle: 4 },
  keys: ["distance", "obstacle"],
  read(heap: Heap, at: number, into = {} as RayHit): RayHit {
    into.distance = heap.float(at + 0);
    into.obstacle = heap.word(at + 4 + 4) * SLOTS + heap.word(at + 4);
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

export const hitStruct = {
  name: "beset_hit",
  size: 40,
  at: { query: 0, enemy: 4, distance: 12, position: 16, kind: 28, userValue: 32 },
  keys: ["query", "enemy", "distance", "position", "kind", "userValue"],
  read(heap: Heap, at: number, into = {} as Hit): Hit {
    into.query = heap.word(at + 0);
    into.enemy = heap.word(at + 4 + 4) * SLOTS + heap.word(at + 4);
    into.distance = heap.float(at + 12);
    into.position = heap.vec3(at + 16, into.position);
    into.kind = heap.word(at + 28);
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

export const queryDefStruct = {
  name: "beset_query_def",
  size: 24,
  at: { layers: 4, wallLayers: 8, most: 12, hits: 16, capacity: 20 },
  keys: ["layers", "wallLayers", "most"],
  init(heap: Heap, at: number): void {
    heap.api.beset_query_def_init(at, 24);
  },
  read(heap: Heap, at: number, into = {} as QueryDef): QueryDef {
    into.layers = heap.word(at + 4);
    into.wallLayers = heap.word(at + 8);
    into.most = heap.word(at + 12);
    return into;
  },
  write(heap: Heap, at: number, from: Given<QueryDef>): void {
    if (from.layers !== undefined) heap.setWord(at + 4, from.layers, "layers");
    if (from.wallLayers !== undefined) heap.setWord(at + 8, from.wallLayers, "wallLayers");
    if (from.most !== undefined) heap.setWord(at + 12, from.most, "most");
  },
} as const;

export const eventStruct = {
  name: "beset_event",
  size: 104,
  at: { tick: 0, type: 8, enemy: 12, target: 20, state: 28, previousState: 32, obstacle: 36, link: 44, prey: 52, ground: 60, aim: 68, damage: 80, shotSpeed: 84, sense: 88, wave: 92, phase: 100 },
  keys: ["tick", "type", "enemy", "target", "state", "previousState", "obstacle", "link", "prey", "ground", "aim", "damage", "shotSpeed", "sense", "wave", "phase"],
  read(heap: Heap, at: number, into = {} as WorldEvent): WorldEvent {
    into.tick = heap.long(at + 0);
    into.type = heap.word(at + 8) as EventType;
    into.enemy = heap.word(at + 12 + 4) * SLOTS + heap.word(at + 12);
    into.target = heap.word(at + 20 + 4) * SLOTS + heap.word(at + 20);
    into.state = heap.word(at + 28);
    into.previousState = heap.word(at + 32);
    into.obstacle = heap.word(at + 36 + 4) * SLOTS + heap.word(at + 36);
    into.link = heap.word(at + 44 + 4) * SLOTS + heap.word(at + 44);
    into.prey = heap.word(at + 52 + 4) * SLOTS + heap.word(at + 52);
    into.ground = heap.word(at + 60 + 4) * SLOTS + heap.word(at + 60);
    into.aim = heap.vec3(at + 68, into.aim);
    into.damage = heap.float(at + 80);
    into.shotSpeed = heap.float(at + 84);
    into.sense = heap.word(at + 88) as Sense;
    into.wave = heap.word(at + 92 + 4) * SLOTS + heap.word(at + 92);
    into.phase = heap.word(at + 100) as Phase;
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
    if (from.link !== undefined) heap.setHandle(at + 44, from.link, "link");
    if (from.prey !== undefined) heap.setHandle(at + 52, from.prey, "prey");
    if (from.ground !== undefined) heap.setHandle(at + 60, from.ground, "ground");
    if (from.aim !== undefined) heap.setVec3(at + 68, from.aim, "aim");
    if (from.damage !== undefined) heap.setFloat(at + 80, from.damage, "damage");
    if (from.shotSpeed !== undefined) heap.setFloat(at + 84, from.shotSpeed, "shotSpeed");
    if (from.sense !== undefined) heap.setWord(at + 88, from.sense, "sense");
    if (from.wave !== undefined) heap.setHandle(at + 92, from.wave, "wave");
    if (from.phase !== undefined) heap.setWord(at + 100, from.phase, "phase");
  },
} as const;

export const eventsStruct = {
  name: "beset_events",
  size: 12,
  at: { first: 0, count: 4, stride: 8 },
  keys: [],
} as const;

export const debugShapeStruct = {
  name: "beset_debug_shape",
  size: 44,
  at: { layer: 0, enemy: 4, behaviour: 12, from: 16, to: 28, radius: 40 },
  keys: ["layer", "enemy", "behaviour", "from", "to", "radius"],
  read(heap: Heap, at: number, into = {} as DebugShape): DebugShape {
    into.layer = heap.word(at + 0) as DebugLayer;
    into.enemy = heap.word(at + 4 + 4) * SLOTS + heap.word(at + 4);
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

export const explanationStruct = {
  name: "beset_explanation",
  size: 184,
  at: { kind: 4, state: 8, flags: 12, target: 16, hasGoal: 24, goal: 28, blend: 40, pullCount: 52, pulls: 56 },
  keys: ["kind", "state", "flags", "target", "hasGoal", "goal", "blend", "pulls"],
  init(heap: Heap, at: number): void {
    heap.api.beset_explanation_init(at, 184);
  },
  read(heap: Heap, at: number, into = {} as Explanation): Explanation {
    into.kind = heap.word(at + 4);
    into.state = heap.word(at + 8);
    into.flags = heap.word(at + 12);
    into.target = heap.word(at + 16 + 4) * SLOTS + heap.word(at + 16);
    into.hasGoal = heap.flag(at + 24);
    into.goal = heap.vec3(at + 28, into.goal);
    into.blend = heap.vec3(at + 40, into.blend);
    into.pulls = structs.readEach(at + 56, heap.word(at + 52), 16, (entry) => pullStruct.read(heap, entry));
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

export const batchStruct = {
  name: "beset_batch",
  size: 80,
  at: { count: 4, kind: 8, state: 12, tick: 16, seconds: 24, parameters: 28, enemies: 32, positions: 36, velocities: 40, radii: 44, userValues: 48, targets: 52, targetPositions: 56, targetVelocities: 60, ways: 64, memory: 68, pulls: 72 },
  keys: ["count", "kind", "state", "tick", "seconds", "enemies", "positions", "velocities", "radii", "userValues", "targets", "targetPositions", "targetVelocities", "ways", "pulls"],
  columns: [
  { key: "enemies", at: 32, column: arrays.handles as arrays.Column<Numbers> },
  { key: "positions", at: 36, column: arrays.vectors as arrays.Column<Numbers> },
  { key: "velocities", at: 40, column: arrays.vectors as arrays.Column<Numbers> },
  { key: "radii", at: 44, column: arrays.floats as arrays.Column<Numbers> },
  { key: "userValues", at: 48, column: arrays.longs as arrays.Column<Numbers> },
  { key: "targets", at: 52, column: arrays.handles as arrays.Column<Numbers> },
  { key: "targetPositions", at: 56, column: arrays.vectors as arrays.Column<Numbers> },
  { key: "targetVelocities", at: 60, column: arrays.vectors as arrays.Column<Numbers> },
  { key: "ways", at: 64, column: arrays.vectors as arrays.Column<Numbers> },
  { key: "pulls", at: 72, column: arrays.vectors as arrays.Column<Numbers> },
  ],
  read(heap: Heap, at: number, into = {} as Batch): Batch {
    into.count = heap.word(at + 4);
    into.kind = heap.word(at + 8);
    into.state = heap.word(at + 12);
    into.tick = heap.long(at + 16);
    into.seconds = heap.float(at + 24);
    return into;
  },
  write(heap: Heap, at: number, from: Given<Batch>): void {
    if (from.count !== undefined) heap.setWord(at + 4, from.count, "count");
    if (from.kind !== undefined) heap.setWord(at + 8, from.kind, "kind");
    if (from.state !== undefined) heap.setWord(at + 12, from.state, "state");
    if (from.tick !== undefined) heap.setLong(at + 16, from.tick, "tick");
    if (from.seconds !== undefined) heap.setFloat(at + 24, from.seconds, "seconds");
  },
} as const;

export const parameterDefStruct = {
  name: "beset_parameter_def",
  size: 16,
  at: { name: 0, fallback: 4, lowest: 8, highest: 12 },
  keys: ["name", "fallback", "lowest", "highest"],
  init(heap: Heap, at: number): void {
    heap.setFloat(at + 8, -Infinity, "lowest");
    heap.setFloat(at + 12, Infinity, "highest");
  },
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

export const behaviourDefStruct = {
  name: "beset_behaviour_def",
  size: 32,
  at: { name: 4, steer: 8, context: 12, needsTarget: 16, memory: 20, parameters: 24, parameterCount: 28 },
  keys: ["name", "needsTarget", "memory", "parameters"],
  init(heap: Heap, at: number): void {
    heap.api.beset_behaviour_def_init(at, 32);
  },
  read(heap: Heap, at: number, into = {} as BehaviourDef): BehaviourDef {
    into.name = heap.string(at + 4);
    into.needsTarget = heap.flag(at + 16);
    into.memory = heap.word(at + 20);
    into.parameters = structs.readEach(heap.word(at + 24), heap.word(at + 28), 16, (entry) => parameterDefStruct.read(heap, entry));
    return into;
  },
  write(heap: Heap, at: number, from: Given<BehaviourDef>): void {
    if (from.name !== undefined) heap.setString(at + 4, from.name, "name");
    if (from.needsTarget !== undefined) heap.setFlag(at + 16, from.needsTarget, "needsTarget");
    if (from.memory !== undefined) heap.setWord(at + 20, from.memory, "memory");
    if (from.parameters) {
      heap.setWord(at + 28, structs.countShapes<ParameterDef>(from.parameters));
      heap.setWord(at + 24, structs.putShapes<ParameterDef>(heap, parameterDefStruct, from.parameters));
    }
  },
} as const;

export const behaviourInfoStruct = {
  name: "beset_behaviour_info",
  size: 20,
  at: { name: 4, meaning: 8, worksIn3d: 12, parameterCount: 16 },
  keys: ["name", "meaning", "worksIn3d", "parameterCount"],
  init(heap: Heap, at: number): void {
    heap.api.beset_behaviour_info_init(at, 20);
  },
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

export const parameterInfoStruct = {
  name: "beset_parameter_info",
  size: 44,
  at: { name: 4, meaning: 8, type: 12, lowest: 16, highest: 20, fallback: 24, fallbackInRadii: 28, fallbackText: 32, words: 36, wordCount: 40 },
  keys: ["name", "meaning", "type", "lowest", "highest", "fallback", "fallbackInRadii", "fallbackText", "words"],
  init(heap: Heap, at: number): void {
    heap.api.beset_parameter_info_init(at, 44);
  },
  read(heap: Heap, at: number, into = {} as ParameterInfo): ParameterInfo {
    into.name = heap.string(at + 4);
    into.meaning = heap.string(at + 8);
    into.type = heap.word(at + 12) as ParameterType;
    into.lowest = heap.float(at + 16);
    into.highest = heap.float(at + 20);
    into.fallback = heap.float(at + 24);
    into.fallbackInRadii = heap.flag(at + 28);
    into.fallbackText = heap.optionalString(at + 32);
    into.words = structs.readEach(heap.word(at + 36), heap.word(at + 40), 4, (entry) => heap.string(entry));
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
    if (from.words) {
      heap.setWord(at + 40, from.words.length);
      heap.setWord(at + 36, structs.putEach(heap, from.words, 4, (entry, value) => heap.setString(entry, value, "each of words")));
    }
  },
} as const;
