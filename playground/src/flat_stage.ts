// A 2D world, through PixiJS.
import type { Vec3 } from "beset";
import { Container, Graphics, WebGLRenderer } from "pixi.js";
import { HordeMesh } from "./horde_mesh";
import { type Outline, obstacleOutlines, patchesOf } from "./outlines";
import type { Run } from "./run";
import { type Pixel, type Size, type Stage, pixelRatio } from "./stage";
import { colours } from "./theme";
import { type Box, ZERO, between, clamp, plus } from "./vectors";

const MARGIN = 10;
const TOOLS_WIDTH = 48;
/** A run starts zoomed in, if its enemies would otherwise have a radius of fewer pixels. */
const LEAST_RADIUS = 1.2;

export class FlatStage implements Stage {
  private readonly root = new Container();
  private readonly floor = new Graphics();
  private readonly world = new Container();
  private readonly walls = new Graphics();
  private readonly obstacles = new Graphics();
  private horde: HordeMesh | undefined;
  private extent: Box = { low: ZERO, high: ZERO };
  private size: Size = { width: 1, height: 1 };
  private centre: Vec3 = ZERO;
  private magnified: number | undefined;
  private scale = 1;

  private constructor(private readonly renderer: WebGLRenderer) {
    this.world.addChild(this.walls, this.obstacles);
    this.root.addChild(this.floor, this.world);
  }

  static async create(): Promise<FlatStage> {
    const renderer = new WebGLRenderer();
    await renderer.init({ antialias: true, background: colours.page, skipExtensionImports: true });
    return new FlatStage(renderer);
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  build(run: Run): void {
    this.horde?.destroy();
    this.horde = new HordeMesh(run);
    this.world.addChild(this.horde.mesh);
    this.extent = run.bounds ?? this.extent;
    const thickness = 0.5 * (run.world.kinds.count > 0 ? run.world.kinds.get(0).radius : 0.5);
    this.walls.clear();
    for (const { outlines, colour } of patchesOf(run))
      paint(this.walls, outlines, colour, thickness);
  }

  frame(run: Run): void {
    this.extent = run.extent();
    this.centre = between(this.extent.low, this.extent.high, 0.5);
    this.magnified = undefined;
  }

  zoom(factor: number): void {
    this.magnified = clamp((this.magnified ?? 1) * factor, 0.1, 200);
  }

  draw(run: Run, size: Size): void {
    if (size.width !== this.size.width || size.height !== this.size.height) {
      this.renderer.resize(size.width, size.height, pixelRatio());
      this.size = size;
    }
    this.follow(run);
    const origin = this.project(ZERO);
    this.world.position.set(origin.x, origin.y);
    this.world.scale.set(this.scale);
    this.drawFloor(run.bounds);
    paint(this.obstacles.clear(), obstacleOutlines(run), colours.litWall, 0);
    this.horde?.update(this.scale * pixelRatio());
    this.renderer.render(this.root);
  }

  project({ x, y }: Vec3): Pixel & { scale: number } {
    const { centre, scale, size } = this;
    return {
      x: (x - centre.x) * scale + size.width / 2,
      y: (y - centre.y) * scale + size.height / 2,
      scale,
    };
  }

  pointAt({ x, y }: Pixel): Vec3 {
    const offset = { x: x - this.size.width / 2, y: y - this.size.height / 2, z: 0 };
    return plus(this.centre, offset, 1 / this.scale);
  }

  wayOf(right: number, up: number): Vec3 {
    return { x: right, y: -up, z: 0 };
  }

  /** Keeps the player away from the edges of the view, and the view within any bounds. */
  private follow(run: Run): void {
    const { low, high } = this.extent;
    const { width, height } = this.size;
    const beside = width > 1.3 * height ? TOOLS_WIDTH : 0;
    const view = { x: width - 2 * (MARGIN + beside), y: height - 2 * MARGIN };
    const fitting = Math.min(view.x / (high.x - low.x || 40), view.y / (high.y - low.y || 40));
    const radius = run.count > 0 ? (run.horde.radii[0] ?? 1) : Infinity;
    const magnified = this.magnified ?? Math.max(LEAST_RADIUS / (fitting * radius), 1);
    // Until the page is laid out, there is nothing to fit.
    if (fitting > 0) this.magnified = magnified;
    this.scale = Math.max(fitting * magnified, 1e-6);
    const { bounds, player } = run;
    const centre = { ...this.centre };
    for (const axis of ["x", "y"] as const) {
      const half = view[axis] / this.scale / 2;
      const slack = half * (bounds ? 0.2 : 0.5);
      if (player) centre[axis] = clamp(centre[axis], player[axis] - slack, player[axis] + slack);
      if (bounds) {
        const inset = Math.min(half, (high[axis] - low[axis]) / 2);
        centre[axis] = clamp(centre[axis], low[axis] + inset, high[axis] - inset);
      }
    }
    this.centre = centre;
  }

  private drawFloor(bounds: Box | undefined): void {
    const { width, height } = this.size;
    const low = bounds ? this.project(bounds.low) : { x: 0, y: 0 };
    const high = bounds ? this.project(bounds.high) : { x: width, y: height };
    const [left, top] = [Math.max(low.x, -2), Math.max(low.y, -2)];
    const [right, bottom] = [Math.min(high.x, width + 2), Math.min(high.y, height + 2)];
    const floor = this.floor
      .clear()
      .rect(left, top, right - left, bottom - top)
      .fill(colours.floor);
    const step = this.scale * 2 ** Math.ceil(Math.log2(40 / this.scale));
    const origin = this.project(ZERO);
    const first = (from: number, zero: number) => zero + Math.ceil((from - zero) / step) * step;
    for (let x = first(left, origin.x); x < right; x += step) floor.rect(x, top, 1, bottom - top);
    for (let y = first(top, origin.y); y < bottom; y += step) floor.rect(left, y, right - left, 1);
    floor.fill(colours.grid);
    if (bounds) {
      floor.rect(left, top, right - left, bottom - top);
      floor.stroke({ color: colours.wall, width: 2, alignment: 0 });
    }
  }
}

function paint(graphics: Graphics, outlines: Outline[], color: string, width: number): void {
  for (const { points, isLine } of outlines) {
    if (isLine) graphics.poly(points, false).stroke({ color, width, join: "bevel" });
    else graphics.poly(points).fill(color);
  }
}
