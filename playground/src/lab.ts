// The lab's C++, which shares one module with the npm package's library. See lab/page.h.
import { type Beset, type Kind, type State, type Vec3, type World, loadFrom } from "beset";
import wasmUrl from "../../build/wasm/playground.wasm?url";
import type { Box } from "./vectors";

export interface ShownTarget extends Vec3 {
  radius: number;
  speed: number;
  isPresent: boolean;
  isActive: boolean;
  isPlayer: boolean;
  isPlayed: boolean;
  /** From 1 just after a hit, down to 0. */
  immunity: number;
  /** Of its handle. */
  slot: number;
  /** The way that it last moved. */
  heading: Vec3;
}

export interface SpawnArea extends Box {
  kind: Kind;
  isRound: boolean;
}

/** A grid over a level, from (x, y). All above a cell's top is left out, to show one storey. */
export interface Cutaway extends Record<"x" | "y" | "cell" | "columns" | "rows", number> {
  tops: Float32Array;
}

/** A file's [level], and what was found in it. */
export interface LevelFacts {
  file: string;
  format: string;
  isMesh: boolean;
  /** How the walls were told from the floor. It is empty if they could not be. */
  rule: string;
  warnings: string[];
  layers: string[];
  chosenLayers: string[];
  noWalls: boolean;
  levels: string[];
  level: string;
  tileSize: number;
  zUp: boolean;
  navmesh: boolean;
}

/** As beset compare takes it. */
export interface Lineup {
  files: string[];
  tactics: string[];
  bots: string[];
  replays: string[];
  seeds: number;
}

export type Results = Record<"json" | "csv" | "html", string> &
  Record<"verdicts" | "failures" | "notes", string[]>;

/** Contents, by path. */
export type Files = ReadonlyMap<string, string | Uint8Array>;

export interface Role {
  kind: Kind;
  state: State;
}

type Argument = number | boolean | string | Uint8Array;

export function vec3At(numbers: ArrayLike<number>, at: number): Vec3 {
  return { x: numbers[at] ?? 0, y: numbers[at + 1] ?? 0, z: numbers[at + 2] ?? 0 };
}

const EARLIER = "the earlier text";
const LATER = "the later text";

let compiled: Promise<WebAssembly.Module> | undefined;

export function compileLab(): Promise<WebAssembly.Module> {
  compiled ??= fetch(wasmUrl).then(async (reply) => WebAssembly.compile(await reply.arrayBuffer()));
  return compiled;
}

/** Each call throws an Error that is fit to show. */
export class Lab {
  private constructor(readonly beset: Beset) {}

  static async load(module?: WebAssembly.Module): Promise<Lab> {
    return new Lab(await loadFrom(module ?? (await compileLab())));
  }

  /** It lasts until a file is next opened. */
  borrowWorld(): World {
    return this.beset.borrowWorld(this.raw("lab_world"));
  }

  putFile(name: string, contents: string | Uint8Array): void {
    const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
    this.call("put_file", name, bytes, bytes.length);
  }

  /** In place of all that it has. */
  setFiles(files: Files): void {
    this.call("forget_files");
    for (const [path, contents] of files) this.putFile(path, contents);
  }

  /** Each path that the file names, however indirectly, with the file that serves for it. */
  namedFiles(name: string): [path: string, found: string | null][] {
    return JSON.parse(this.text("named_files", name)) as [string, string | null][];
  }

  describeLevel(name: string): LevelFacts | null {
    return JSON.parse(this.text("describe_level", name)) as LevelFacts | null;
  }

  /** Returns whether the run had to start afresh. */
  open(name: string, mustRestart: boolean): boolean {
    return this.numbers("open", name, mustRestart)[0] === 1;
  }

  /** Gives the file's warnings, or throws as the command would. A quick one samples a vast horde. */
  check(name: string, depth: "quick" | "full"): string[] {
    return this.text("check", name, depth === "quick")
      .split("\n")
      .filter(Boolean);
  }

  /** Throws if that bot cannot take the player's place in the file. */
  checkBot(name: string, bot: string): void {
    this.call("check_bot", name, bot);
  }

  /** With the byte-order mark and the line ends of `original`. */
  savedLike(original: string | Uint8Array, text: string): string {
    this.putFile(EARLIER, original);
    this.putFile(LATER, text);
    return this.text("saved_like", LATER, EARLIER);
  }

  decoded = (name: string) => this.text("decoded", name);
  furnished = (name: string) => this.text("furnished", name);
  /** Without the spawns and player that `furnished` gave it, unless they have been edited. */
  unfurnished = (name: string) => this.text("unfurnished", name);
  worldForLevel = (path: string) => this.text("world_for_level", path);
  withChange = (name: string, change: string) => this.text("with_change", name, change);
  layout = (name: string) => this.text("layout", name);
  recording = () => this.text("recording");
  /** Of the run that the latest restart ended. */
  lastRecording = () => this.text("last_recording");
  bots = () => this.text("bots").split(" ");
  headCount = () => this.numbers("head_count")[0] ?? 0;
  rememberedTicks = () => this.numbers("remembered_ticks");
  /** See sketch.ts. */
  fight = () => this.numbers("fight");
  /** Returns how many runs that shard of a comparison has. */
  startShard = (lineup: Lineup, number: number, count: number) =>
    this.numbers("start_shard", JSON.stringify(lineup), number, count)[0] ?? 0;
  shard = () => this.text("shard");

  playRun(run: number): void {
    this.call("play_run", run);
  }

  merge(shards: string[]): Results {
    const names = shards.map((_, index) => `shard ${String(index + 1)}`);
    names.forEach((name, index) => {
      this.putFile(name, shards[index] ?? "");
    });
    return JSON.parse(this.text("merge", JSON.stringify(names))) as Results;
  }

  withStateSetting(name: string, { kind, state }: Role, setting: string): string {
    return this.text("with_state_setting", name, kind, state, setting);
  }

  withTransition(name: string, { kind, state }: Role, position: number, setting: string): string {
    return this.text("with_transition", name, kind, state, position, setting);
  }

  withParameter(name: string, { kind, state }: Role, position: number, setting: string): string {
    return this.text("with_parameter", name, kind, state, position, setting);
  }

  /** Behaviours that the file lacks get the parameters that they had in the `earlier` text. */
  withSteering(
    name: string,
    { kind, state }: Role,
    behaviours: string[],
    earlier?: string,
  ): string {
    if (earlier !== undefined) this.putFile(EARLIER, earlier);
    const from = earlier === undefined ? name : EARLIER;
    return this.text("with_steering", name, kind, state, behaviours.join(" "), from);
  }

  withoutBehaviour(name: string, { kind, state }: Role, position: number): string {
    return this.text("without_behaviour", name, kind, state, position);
  }

  /** Spawns, waves and bounds are scaled from those in the `earlier` text. */
  withHeadCount(name: string, earlier: string, count: number): string {
    this.putFile(EARLIER, earlier);
    return this.text("with_head_count", name, EARLIER, count);
  }

  handTo(driver: string): void {
    this.call("hand_to", driver);
  }

  steer({ x, y, z }: Vec3): void {
    this.call("steer", x, y, z);
  }

  shoot(aim: Vec3 | undefined): void {
    this.call("shoot", aim !== undefined, aim?.x ?? 0, aim?.y ?? 0, aim?.z ?? 0);
  }

  throwLure({ x, y, z }: Vec3): void {
    this.call("throw_lure", x, y, z);
  }

  beforeStep(): void {
    this.call("before_step");
  }

  afterStep(): void {
    this.call("after_step");
  }

  rewind(moment: number): void {
    this.call("rewind", moment);
  }

  targets(): ShownTarget[] {
    return this.records("targets", 11).map((record) => ({
      ...vec3At(record, 0),
      radius: record[3] ?? 0,
      speed: record[4] ?? 0,
      isPresent: record[5] === 1,
      isActive: record[6] === 1,
      isPlayer: record[7] === 1,
      isPlayed: record[8] === 1,
      immunity: record[9] ?? 0,
      slot: record[10] ?? 0,
      heading: { x: 1, y: 0, z: 0 },
    }));
  }

  spawnAreas(): SpawnArea[] {
    return this.records("spawn_areas", 8).map((record) => ({
      kind: record[0] ?? 0,
      isRound: record[1] === 1,
      low: vec3At(record, 2),
      high: vec3At(record, 5),
    }));
  }

  /** For an eye that looks along `sight` at the floor at the height `focus`. */
  cutaway(focus: number, sight: Vec3): Cutaway {
    const all = this.numbers("cutaway", focus, sight.x, sight.y, sight.z);
    const [x = 0, y = 0, cell = 1, columns = 1, rows = 1] = all;
    return { x, y, cell, columns, rows, tops: Float32Array.from(all.slice(5)) };
  }

  /** What the director is doing to the player. */
  directorReading(): { pressure: number; tokens: number; isHoldingBack: boolean } | undefined {
    const [pressure, tokens = 0, holding] = this.numbers("director_reading");
    return pressure === undefined ? undefined : { pressure, tokens, isHoldingBack: holding === 1 };
  }

  /** By the names that the beset command gives them. */
  metrics(): Map<string, number> {
    const lines = this.text("metrics").trim().split("\n");
    return new Map(lines.map((line) => [line.split(" ")[0] ?? "", Number(line.split(" ")[1])]));
  }

  private get memory(): ArrayBuffer {
    return (this.beset.exports.memory as WebAssembly.Memory).buffer;
  }

  private raw(name: string, ...numbers: number[]): number {
    return (this.beset.exports[name] as (...given: number[]) => number)(...numbers);
  }

  private call(name: string, ...given: Argument[]): void {
    const taken: number[] = [];
    const numbers = given.map((value) => {
      if (typeof value === "number" || typeof value === "boolean") return Number(value);
      const bytes = typeof value === "string" ? new TextEncoder().encode(`${value}\0`) : value;
      const at = this.raw("malloc", bytes.length + 1);
      if (at === 0) throw new Error("there is not enough memory for that");
      new Uint8Array(this.memory).set(bytes, at);
      taken.push(at);
      return at;
    });
    const hasSucceeded = this.raw(`lab_${name}`, ...numbers) !== 0;
    for (const at of taken) this.raw("free", at);
    if (!hasSucceeded) throw new Error(this.lastText().replace(/^--set .*?: /, ""));
  }

  private lastText(): string {
    const bytes = new Uint8Array(this.memory, this.raw("lab_text"), this.raw("lab_text_length"));
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  }

  private text(name: string, ...given: Argument[]): string {
    this.call(name, ...given);
    return this.lastText();
  }

  private numbers(name: string, ...given: Argument[]): number[] {
    this.call(name, ...given);
    return [
      ...new Float64Array(this.memory, this.raw("lab_numbers"), this.raw("lab_number_count")),
    ];
  }

  private records(name: string, width: number): number[][] {
    const all = this.numbers(name);
    return Array.from({ length: all.length / width }, (_, at) =>
      all.slice(at * width, (at + 1) * width),
    );
  }
}
