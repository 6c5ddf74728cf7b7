import { BesetCalls } from "./calls.generated.js";
import { type CustomBehaviour, putBehaviours } from "./customs.js";
import { whole } from "./heap.js";
import { type WasmSource, start } from "./module.js";
import { Link } from "./part.js";
import { worldDefStruct } from "./structs.generated.js";
import { put } from "./structs.js";
import type { BehaviourInfo, ParameterInfo, Simd, WorldDef } from "./types.generated.js";
import type { Given } from "./values.js";
import { World, type WorldText, bytesOf } from "./world.js";

export interface WorldOptions extends Given<WorldDef> {
  /** The game's own, for steer lists to name. */
  readonly behaviours?: readonly CustomBehaviour[];
}

export type Parameter = ParameterInfo;

export interface Behaviour extends BehaviourInfo {
  parameters: Parameter[];
}

/** The library, once it has loaded. */
export class Beset extends BesetCalls {
  /** For a build that links the game's own C or C++ into the module: all that it exports. */
  get exports(): WebAssembly.Exports {
    return this.api as unknown as WebAssembly.Exports;
  }

  simdName(simd: Simd): string | null {
    const at = this.api.beset_simd_name(whole(simd, "simd"));
    return at === 0 ? null : this.heap.textAt(at);
  }

  createWorld(options: WorldOptions = {}): World {
    const { api, result, error } = this.module;
    return this.make(options, (def) => api.beset_world_create(def, result, error));
  }

  /** `options` supply what the text leaves out. `name` starts the error messages. */
  loadWorld(text: WorldText, name = "world", options: WorldOptions = {}): World {
    const { api, heap, result, error } = this.module;
    const bytes = bytesOf(text);
    return this.make(options, (def) => {
      const [at, title] = [heap.putBytes(bytes), heap.putText(name, "name")];
      return api.beset_world_load(at, bytes.length, title, def, result, error);
    });
  }

  /** For a world that such C or C++ owns. Its `destroy` frees nothing. */
  borrowWorld(address: number): World {
    return new World(new Link(this.module, whole(address, "address")), () => undefined);
  }

  /** The built-in behaviours, for editors and tools. */
  listBehaviours(): Behaviour[] {
    return Array.from({ length: this.behaviourCount }, (_, behaviour) => {
      const info = this.getBehaviour(behaviour);
      const parameters = Array.from({ length: info.parameterCount }, (_, parameter) =>
        this.getParameter(behaviour, parameter),
      );
      return { ...info, parameters };
    });
  }

  private make(options: WorldOptions, call: (def: number) => number): World {
    const { api, heap, result, steerers } = this.module;
    const { at } = worldDefStruct;
    const behaviours = options.behaviours ?? [];
    const link = new Link(this.module, 0);
    const contexts: number[] = [];
    const release = () => {
      api.beset_world_destroy(link.address);
      for (const context of contexts) steerers.delete(context);
    };
    try {
      heap.scratch.reset();
      const def = put<WorldDef>(heap, worldDefStruct, options, ["behaviours"]);
      heap.setWord(def + at.behaviours, putBehaviours(link, behaviours, contexts));
      heap.setWord(def + at.behaviourCount, behaviours.length);
      this.check(call(def));
    } catch (error) {
      release();
      throw error;
    }
    link.address = heap.word(result);
    return new World(link, release);
  }
}

/** Starts the library from the beset.wasm that is at `source`, or that `source` holds. */
export async function loadFrom(source: WasmSource): Promise<Beset> {
  return new Beset(await start(source));
}
