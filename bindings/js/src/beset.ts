import { type CustomBehaviour, putBehaviours } from "./customs.js";
import {
  type BehaviourInfo,
  type ParameterInfo,
  type Simd,
  type WorldDef,
  behaviourInfoStruct,
  parameterInfoStruct,
  worldDefStruct,
} from "./generated.js";
import { whole } from "./heap.js";
import { type Module, type WasmSource, start } from "./module.js";
import { Link } from "./part.js";
import { put, putDefaults, readStrings } from "./structs.js";
import type { Given } from "./values.js";
import { World, type WorldText, bytesOf } from "./world.js";

export interface WorldOptions extends Given<WorldDef> {
  /** The game's own, for steer lists to name. */
  readonly behaviours?: readonly CustomBehaviour[];
}

export interface Parameter extends ParameterInfo {
  /** Of a choice. */
  words: string[];
}

export interface Behaviour extends BehaviourInfo {
  parameters: Parameter[];
}

/** The library, once it has loaded. */
export class Beset {
  /** @internal */
  constructor(private readonly module: Module) {}

  /** "major.minor.patch". */
  get version(): string {
    return this.module.heap.textAt(this.module.api.beset_version());
  }

  /** For a build that links the game's own C or C++ into the module: all that it exports. */
  get exports(): WebAssembly.Exports {
    return this.module.api as unknown as WebAssembly.Exports;
  }

  isSimdSupported(simd: Simd): boolean {
    return this.module.api.beset_simd_supported(whole(simd, "simd")) !== 0;
  }

  simdName(simd: Simd): string | null {
    const at = this.module.api.beset_simd_name(whole(simd, "simd"));
    return at === 0 ? null : this.module.heap.textAt(at);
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
    const { api, heap, error } = this.module;
    return Array.from({ length: api.beset_behaviour_count() }, (_, behaviour) => {
      heap.scratch.reset();
      const at = putDefaults(heap, behaviourInfoStruct);
      this.module.check(api.beset_behaviour_get(behaviour, at, error));
      const info = behaviourInfoStruct.read(heap, at);
      const parameters = Array.from({ length: info.parameterCount }, (_, parameter) =>
        this.parameterOf(behaviour, parameter),
      );
      return { ...info, parameters };
    });
  }

  private parameterOf(behaviour: number, parameter: number): Parameter {
    const { api, heap, error } = this.module;
    const { at } = parameterInfoStruct;
    const info = putDefaults(heap, parameterInfoStruct);
    this.module.check(api.beset_parameter_get(behaviour, parameter, info, error));
    const words = readStrings(heap, heap.word(info + at.words), heap.word(info + at.wordCount));
    return { ...parameterInfoStruct.read(heap, info), words };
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
      this.module.check(call(def));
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
