// Beset: hordes of game enemies that hunt. beset.h states each call's contract in full.
import { type Beset, loadFrom } from "./beset.js";

/** Starts the library. It finds its own WebAssembly in Node, in a browser and through a bundler. */
export function load(): Promise<Beset> {
  return loadFrom(new URL("./beset.wasm", import.meta.url));
}

export {
  type Behaviour,
  type Beset,
  type Parameter,
  type WorldOptions,
  loadFrom,
} from "./beset.js";
export type { CustomBehaviour, SteeredBatch } from "./customs.js";
export type { Debug } from "./debug.js";
export { BesetError } from "./error.js";
export {
  ALL_LAYERS,
  DebugLayer,
  EventType,
  Flags,
  Layout,
  ParameterType,
  Plane,
  SPEED_OF_KIND,
  Shape,
  Side,
  Simd,
  Status,
  When,
  WhenFull,
} from "./generated.js";
export type {
  BlastDef,
  BoxQuery,
  CircleQuery,
  ConeQuery,
  DebugShape,
  Enemy,
  Explanation,
  Ground,
  GroundDef,
  Hunt,
  Kind,
  KindDef,
  Layers,
  Mesh,
  Obstacle,
  ObstacleDef,
  PlacesDef,
  Pull,
  QueryDef,
  Ray,
  State,
  StateDef,
  Sweep,
  Target,
  TargetDef,
  TransitionDef,
  Wall,
  WaveDef,
  WorldDef,
  WorldEvent,
} from "./generated.js";
export { Hits } from "./hits.js";
export type { Horde } from "./horde.js";
export type { Kinds } from "./kinds.js";
export type { List } from "./list.js";
export type { WasmSource } from "./module.js";
export type { GivenMesh, Meshes, Obstacles } from "./obstacles.js";
export type { Queries } from "./queries.js";
export type { Rays } from "./rays.js";
export type { Drive, Read, Transforms } from "./reads.js";
export type { Spawning } from "./spawning.js";
export type { States } from "./states.js";
export type { Targets } from "./targets.js";
export type { Enemies, Given, NumberRange, Numbers, Point, Quat, Vec3 } from "./values.js";
export { slotOf } from "./values.js";
export type { Area, GivenArea, Grounds, Walls } from "./walls.js";
export type { World, WorldText } from "./world.js";
