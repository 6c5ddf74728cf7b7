// Starting the WebAssembly module, and the errors of its calls.
import { BesetError } from "./error.js";
import { type Exports, Heap } from "./heap.js";
import { errorStruct } from "./structs.generated.js";
import { Status } from "./types.generated.js";

export type WasmSource = URL | string | BufferSource | WebAssembly.Module;

/** One instance of the module. Its worlds share its memory. */
export class Module {
  readonly heap: Heap;
  /** For every call's error, and for any small result. */
  readonly error: number;
  readonly result: number;
  /** The game's behaviours, by the context that C was given. */
  readonly steerers = new Map<number, (batch: number) => void>();

  constructor(readonly api: Exports) {
    this.heap = new Heap(api);
    this.error = api.malloc(errorStruct.size);
    this.result = api.malloc(16);
  }

  check(status: number): void {
    if (status !== Status.Ok) {
      const { status: code, line, column } = errorStruct.read(this.heap, this.error);
      const message = this.heap.textAt(this.error + errorStruct.at.message);
      throw new BesetError(message, code, line, column);
    }
  }
}

async function bytesAt(place: URL | string): Promise<Uint8Array<ArrayBuffer>> {
  const { process } = globalThis as { process?: { versions?: { node?: string } } };
  const isNode = process?.versions?.node !== undefined;
  if (isNode && (place instanceof URL ? place.protocol === "file:" : !/^\w\w+:/.test(place))) {
    // In a variable, so that no bundler tries to follow it.
    const name = "node:fs/promises";
    const files = (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)) as {
      readFile(path: URL | string): Promise<Uint8Array<ArrayBuffer>>;
    };
    return files.readFile(place);
  }
  const response = await fetch(place);
  if (!response.ok) throw new Error(`${String(place)}: HTTP status ${String(response.status)}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source !== "string" && !(source instanceof URL)) return WebAssembly.compile(source);
  const bytes = await bytesAt(source);
  // The magic number starts with a zero, which no web page does.
  if (bytes[0] !== 0) {
    throw new Error(
      `${String(source)} is not WebAssembly. Under Vite, add "beset" to optimizeDeps.exclude; ` +
        `otherwise, give loadFrom() the address of beset.wasm.`,
    );
  }
  return WebAssembly.compile(bytes);
}

/** What the C++ library asks of a system. There are no files and no environment. */
function systemCalls(heap: () => Heap): WebAssembly.ModuleImports {
  const unsupported = () => 52;
  return {
    environ_sizes_get(count: number, size: number) {
      heap().setWord(count, 0);
      heap().setWord(size, 0);
      return 0;
    },
    environ_get: () => 0,
    fd_close: unsupported,
    fd_read: unsupported,
    fd_seek: unsupported,
    fd_write: unsupported,
    proc_exit() {
      throw new Error("Beset's module has stopped, and must be loaded again");
    },
  };
}

export async function start(source: WasmSource): Promise<Module> {
  let module: Module | undefined = undefined;
  const started = () => {
    if (!module) throw new Error("Beset's module called out before it had started");
    return module;
  };
  const instance = await WebAssembly.instantiate(await compile(source), {
    env: {
      emscripten_notify_memory_growth() {
        module?.heap.followGrowth();
      },
    },
    beset: {
      steer(context: number, batch: number) {
        started().steerers.get(context)?.(batch);
      },
    },
    wasi_snapshot_preview1: systemCalls(() => started().heap),
  });
  module = new Module(instance.exports as unknown as Exports);
  module.api._initialize();
  return module;
}
