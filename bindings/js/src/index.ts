// Beset: hordes of game enemies that hunt. beset.h states each call's contract in full.
import { type Beset, loadFrom } from "./beset.js";
import type { Area, MeshDef } from "./types.generated.js";
import type { Given, Numbers } from "./values.js";

/** Starts the library. It finds its own WebAssembly in Node, in a browser and through a bundler. */
export function load(): Promise<Beset> {
  return loadFrom(new URL("./beset.wasm", import.meta.url));
}

export type GivenArea = Given<Area>;
export type GivenMesh = Given<MeshDef> & Record<"vertices" | "indices", Numbers>;

export type { Behaviour, Beset, Parameter, WorldOptions } from "./beset.js";
export { loadFrom } from "./beset.js";
export type { CustomBehaviour, SteeredBatch } from "./customs.js";
export { BesetError } from "./error.js";
export { Hits } from "./hits.js";
export type { Drive, Horde, Read, Transforms } from "./horde.js";
export * from "./index.generated.js";
export type { List } from "./list.js";
export type { WasmSource } from "./module.js";
export type { Rays } from "./rays.js";
export type { Surfaces } from "./surfaces.js";
export type { Enemies, Given, NumberRange, Numbers, Point, Quat, Vec3 } from "./values.js";
export { slotOf } from "./values.js";
export type { World, WorldText } from "./world.js";
