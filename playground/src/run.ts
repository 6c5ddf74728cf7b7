// The run that is playing: its clock, and what there is to draw. All in the lab's axes, where a
// 2D world lies in x and y, and z is the height on a surface.
import { Plane, type Vec3, type World, type WorldDef } from "beset";
import { type Lab, type ShownTarget, type SpawnArea, vec3At } from "./lab";
import { type Box, UP, between, boxRound, lengthOf, plus } from "./vectors";

/** A slow machine plays slowly, rather than freezing. */
const MOST_TICKS_A_FRAME = 6;
const FRAME_BUDGET_MS = 12;

function columnsFor(capacity: number, isSpace: boolean) {
  return {
    fraction: 1,
    enemies: new Float64Array(capacity),
    kinds: new Uint32Array(capacity),
    states: new Uint32Array(capacity),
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
  readonly isOnSurface: boolean;
  readonly spawnAreas: SpawnArea[];
  /** Goes up whenever the world changes. */
  version = 0;
  /** Smoothed, and of the library's step alone. */
  stepMs = 0;
  private lastTargets: ShownTarget[] = [];
  private nextTargets: ShownTarget[] = [];
  private owed = 1;

  constructor(readonly lab: Lab) {
    this.world = lab.borrowWorld();
    this.settings = this.world.get();
    this.horde = columnsFor(this.settings.capacity, this.isSpace);
    this.isOnSurface = this.world.surfaces.list().length > 0;
    this.spawnAreas = lab.spawnAreas();
    this.jumped();
  }

  get seconds(): number {
    return this.world.tick / this.settings.tickRate;
  }

  get isFlat(): boolean {
    return !this.isSpace && !this.isOnSurface;
  }

  get isSpace(): boolean {
    return this.settings.dimensions === 3;
  }

  get player(): ShownTarget | undefined {
    return this.targets.find((target) => target.isPlayed && target.isPresent);
  }

  get bounds(): Box | undefined {
    const { hasBounds, boundsMin, boundsMax } = this.settings;
    return hasBounds ? { low: this.inLab(boundsMin), high: this.inLab(boundsMax) } : undefined;
  }

  get liesInXz(): boolean {
    return !this.isSpace && this.settings.plane === Plane.Xz;
  }

  /** Of a vector that the API gave. */
  inLab({ x, y, z }: Readonly<Vec3>): Vec3 {
    return this.liesInXz ? { x, y: z, z: y } : { x, y, z };
  }

  positionOf(index: number): Vec3 {
    return vec3At(this.horde.positions, 3 * index);
  }

  /** On a surface, a position is that of the feet. */
  middleOf(index: number): Vec3 {
    return plus(
      this.positionOf(index),
      UP,
      this.isOnSurface ? 2 * (this.horde.radii[index] ?? 0) : 0,
    );
  }

  /** Of the ground that bodies walk on, or of the whole level that it was baked from. */
  surfaceTriangles(which: "ground" | "level"): Vec3[] {
    return this.world.surfaces.list().flatMap((surface) => {
      const def = this.world.surfaces.get(surface);
      const hasLevel = which === "level" && def.levelIndices.length > 0;
      const vertices = hasLevel ? def.levelVertices : def.vertices;
      return Array.from(hasLevel ? def.levelIndices : def.indices, (index) =>
        this.inLab(vec3At(vertices, 3 * index)),
      );
    });
  }

  /** The bounds, or else room for everyone who is there now. */
  extent(): Box {
    if (this.isOnSurface) return boxRound(this.surfaceTriangles("ground"));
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
    this.version++;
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
    this.version++;
    this.lastTargets = this.nextTargets;
    this.nextTargets = this.lab.targets().map((next, index) => {
      const last = this.lastTargets[index] ?? next;
      const move = plus(next, last, -1);
      return { ...next, heading: lengthOf(move) > 0 ? move : last.heading };
    });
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
        const height = vectors[at + 1] ?? 0;
        vectors[at + 1] = vectors[at + 2] ?? 0;
        vectors[at + 2] = height;
      }
    }
    this.targets = this.nextTargets.map((next, index) => {
      const last = this.lastTargets[index];
      return last?.isPresent ? { ...next, ...between(last, next, fraction) } : next;
    });
  }
}
