// The run that is playing: its clock, and what there is to draw. All in the file's own axes.
import { Plane, type Vec3, type World, type WorldDef } from "beset";
import { type Lab, type ShownTarget, type Shot, vec3At } from "./lab";
import { type Box, between, boxRound, plus } from "./vectors";

/** A slow machine plays slowly, rather than freezing. */
const MOST_TICKS_A_FRAME = 6;
const FRAME_BUDGET_MS = 12;
export const SHOT_TICKS = 12;

function columnsFor(capacity: number, isSpace: boolean) {
  return {
    fraction: 1,
    enemies: new Float64Array(capacity),
    kinds: new Uint32Array(capacity),
    radii: new Float32Array(capacity),
    positions: new Float32Array(3 * capacity),
    facings: new Float32Array(3 * capacity),
    orientations: isSpace ? new Float32Array(4 * capacity) : undefined,
  };
}

export class Run {
  readonly world: World;
  settings: WorldDef;
  readonly horde: ReturnType<typeof columnsFor>;
  count = 0;
  targets: ShownTarget[] = [];
  shots: (Shot & { tick: number })[] = [];
  /** Smoothed, and of the library's step alone. */
  stepMs = 0;
  private lastTargets: ShownTarget[] = [];
  private nextTargets: ShownTarget[] = [];
  private owed = 1;

  constructor(private readonly lab: Lab) {
    this.world = lab.borrowWorld();
    this.settings = this.world.get();
    this.horde = columnsFor(this.settings.capacity, this.isSpace);
    this.jumped();
  }

  get isSpace(): boolean {
    return this.settings.dimensions === 3;
  }

  get player(): ShownTarget | undefined {
    return this.targets.find((target) => target.isPlayed && target.isPresent);
  }

  get bounds(): Box | undefined {
    const { hasBounds, boundsMin, boundsMax } = this.settings;
    return hasBounds ? { low: this.inFile(boundsMin), high: this.inFile(boundsMax) } : undefined;
  }

  private get liesInXz(): boolean {
    return !this.isSpace && this.settings.plane === Plane.Xz;
  }

  /** Of a vector that the API gave. */
  inFile({ x, y, z }: Readonly<Vec3>): Vec3 {
    return this.liesInXz ? { x, y: z, z: 0 } : { x, y, z };
  }

  positionOf(index: number): Vec3 {
    return vec3At(this.horde.positions, 3 * index);
  }

  /** The bounds, or else room for everyone who is there now. */
  extent(): Box {
    const bodies = Array.from({ length: this.count }, (_, index) => this.positionOf(index));
    const reach = this.targets.flatMap((target) =>
      [-2, 2].map((seconds) => plus(target, { x: 1, y: 1, z: 0 }, seconds * target.speed)),
    );
    return this.bounds ?? boxRound([...bodies, ...reach]);
  }

  /** After anything but a step has changed the world. */
  jumped(): void {
    this.settings = this.world.get();
    this.lastTargets = this.nextTargets = this.lab.targets();
    this.shots = [];
    this.read(1);
  }

  /** `act` is the player's turn, just before the world's. */
  step(act?: () => void): void {
    this.lab.beforeStep();
    act?.();
    const start = performance.now();
    this.world.step();
    this.stepMs += (performance.now() - start - this.stepMs) * (this.stepMs === 0 ? 1 : 0.05);
    this.lab.afterStep();
    const { tick } = this.world;
    this.shots = this.shots.filter((shot) => tick - shot.tick < SHOT_TICKS);
    this.shots.push(...this.lab.shots().map((shot) => ({ ...shot, tick })));
    [this.lastTargets, this.nextTargets] = [this.nextTargets, this.lab.targets()];
  }

  advance(seconds: number, act: () => void): void {
    const deadline = performance.now() + FRAME_BUDGET_MS;
    this.owed = Math.min(this.owed + seconds * this.settings.tickRate, MOST_TICKS_A_FRAME + 0.999);
    while (this.owed >= 1) {
      this.step(act);
      this.owed = performance.now() < deadline ? this.owed - 1 : this.owed % 1;
    }
    this.read(this.owed);
  }

  read(fraction: number): void {
    const { horde } = this;
    horde.fraction = fraction;
    this.count = this.world.enemies.read(horde);
    for (const vectors of this.liesInXz ? [horde.positions, horde.facings] : []) {
      for (let at = 0; at < 3 * this.count; at += 3) {
        vectors[at + 1] = vectors[at + 2] ?? 0;
        vectors[at + 2] = 0;
      }
    }
    this.targets = this.nextTargets.map((next, index) => {
      const last = this.lastTargets[index];
      return last?.isPresent ? { ...next, ...between(last, next, fraction) } : next;
    });
  }
}
