// What is drawn over any stage: targets, spawn areas, and the reasons for the horde's steering.
import { DebugLayer, type DebugShape, type Vec3 } from "beset";
import type { Run } from "./run";
import { type Pixel, type Size, type Stage, pixelRatio } from "./stage";
import { colourOfKind, colours } from "./theme";
import { type Box, UP, between, clamp, plus } from "./vectors";

const inks: Record<DebugLayer, string> = {
  [DebugLayer.Pull]: `${colours.text}b0`,
  [DebugLayer.Goal]: colours.lure,
  [DebugLayer.Range]: `${colours.player}60`,
  [DebugLayer.Zone]: `${colours.faint}b0`,
  [DebugLayer.Center]: colours.hit,
  [DebugLayer.ClearRay]: `${colours.lure}12`,
  [DebugLayer.HitRay]: `${colours.hit}80`,
  [DebugLayer.Route]: `${colours.player}50`,
};

/** Flat in 2D and on a surface, where it lies at the box's middle height. */
function edgesOf({ low, high }: Box, isSolid: boolean): [Vec3, Vec3][] {
  const ring = (z: number) => [
    { x: low.x, y: low.y, z },
    { x: high.x, y: low.y, z },
    { x: high.x, y: high.y, z },
    { x: low.x, y: high.y, z },
  ];
  const rings = isSolid ? [ring(low.z), ring(high.z)] : [ring((low.z + high.z) / 2)];
  const sides = rings.flatMap((corners) =>
    corners.map((from, at): [Vec3, Vec3] => [from, corners[(at + 1) % 4] ?? from]),
  );
  const posts = isSolid
    ? ring(low.z).map((foot): [Vec3, Vec3] => [foot, { ...foot, z: high.z }])
    : [];
  return [...sides, ...posts];
}

export class Overlay {
  readonly pen: CanvasRenderingContext2D;

  constructor(
    canvas: HTMLCanvasElement,
    readonly stage: Stage,
    { width, height }: Size,
  ) {
    const pen = canvas.getContext("2d");
    if (!pen) throw new Error("this browser cannot draw on a canvas");
    this.pen = pen;
    const [across, down] = [Math.round(width * pixelRatio()), Math.round(height * pixelRatio())];
    if (canvas.width !== across || canvas.height !== down)
      [canvas.width, canvas.height] = [across, down];
    pen.setTransform(pixelRatio(), 0, 0, pixelRatio(), 0, 0);
    pen.clearRect(0, 0, width, height);
    pen.lineCap = "round";
  }

  line(from: Vec3, to: Vec3, colour: string, width: number): void {
    const path = new Path2D();
    this.addLine(path, from, to);
    this.stroke(path, colour, width);
  }

  /** `more` is in pixels. */
  ring(centre: Vec3, radius: number, colour: string, more = 0): void {
    const path = new Path2D();
    this.addCircle(path, centre, radius, more);
    this.stroke(path, colour, 1.5);
  }

  disc({ x, y }: Pixel, radius: number, colour: string): void {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.pen.fillStyle = colour;
    this.pen.fill();
  }

  /** Above a place. */
  label(text: string, place: Vec3, colour: string, lift = 8): void {
    const at = this.stage.project(place);
    if (!at) return;
    Object.assign(this.pen, { font: "11px Inter, sans-serif", textAlign: "center", lineWidth: 3 });
    [this.pen.strokeStyle, this.pen.fillStyle] = [`${colours.page}b0`, colour];
    // One whose place is in view stays wholly in view.
    const [half, width] = [this.pen.measureText(text).width / 2 + 2, this.pen.canvas.clientWidth];
    const x = at.x > 0 && at.x < width ? clamp(at.x, half, width - half) : at.x;
    this.pen.strokeText(text, x, at.y - lift);
    this.pen.fillText(text, x, at.y - lift);
  }

  drawReasons(run: Run, shapes: DebugShape[]): void {
    const paths = new Map<DebugLayer, Path2D>();
    for (const { layer, from, to, radius } of shapes) {
      const path = paths.get(layer) ?? new Path2D();
      paths.set(layer, path);
      if (radius > 0) this.addRound(path, run.inLab(from), radius, run.isOnSurface);
      else this.addLine(path, run.inLab(from), run.inLab(to));
    }
    for (const [layer, path] of paths) this.stroke(path, inks[layer], 1);
  }

  drawSpawnAreas(run: Run): void {
    const named = new Set<number>();
    for (const area of run.spawnAreas) {
      const middle = between(area.low, area.high, 0.5);
      const path = new Path2D();
      if (area.isRound) this.addRound(path, middle, area.high.x - middle.x, run.isOnSurface);
      else for (const [from, to] of edgesOf(area, run.isSpace)) this.addLine(path, from, to);
      this.pen.globalAlpha = this.stage.opacityAt?.(middle) ?? 1;
      this.pen.setLineDash([4, 5]);
      this.stroke(path, `${colourOfKind(area.kind)}70`, 1);
      this.pen.setLineDash([]);
      if (!named.has(area.kind)) {
        const top = run.isFlat ? { ...middle, y: area.low.y } : middle;
        const text = `${run.world.kinds.get(area.kind).name} spawns`;
        this.label(text, top, `${colourOfKind(area.kind)}b0`, 5);
      }
      named.add(area.kind);
    }
    this.pen.globalAlpha = 1;
  }

  drawTargets(run: Run): void {
    for (const target of run.targets) {
      const middle = plus(target, UP, run.isOnSurface ? 2 * target.radius : 0);
      const at = target.isPresent ? this.stage.project(middle) : undefined;
      if (!at) continue;
      const radius = Math.max(target.radius * at.scale, 3.5);
      const colour = target.isPlayer ? colours.player : colours.lure;
      this.pen.globalAlpha = target.isActive ? 1 : 0.3;
      this.disc(at, radius * 1.5 + 3, `${colour}28`);
      // On a surface, the stage draws the body.
      if (!run.isOnSurface) {
        this.disc(at, radius + 1, colours.page);
        this.disc(at, radius, target.immunity > 0.6 ? colours.hit : colour);
      }
      if (target.immunity > 0) {
        this.pen.globalAlpha = target.immunity;
        this.ring(middle, 0, colours.hit, radius + 26 * (1 - target.immunity));
      }
    }
    this.pen.globalAlpha = 1;
  }

  private addLine(path: Path2D, from: Vec3, to: Vec3): void {
    const [start, end] = [this.stage.project(from), this.stage.project(to)];
    if (start && end) {
      path.moveTo(start.x, start.y);
      path.lineTo(end.x, end.y);
    }
  }

  /** One on the ground is seen in perspective. */
  private addRound(path: Path2D, centre: Vec3, radius: number, isOnGround: boolean): void {
    if (!isOnGround) {
      this.addCircle(path, centre, radius, 0);
      return;
    }
    const corner = (at: number) =>
      plus(
        centre,
        { x: Math.cos((at * Math.PI) / 12), y: Math.sin((at * Math.PI) / 12), z: 0 },
        radius,
      );
    for (let at = 0; at < 24; at++) this.addLine(path, corner(at), corner(at + 1));
  }

  private addCircle(path: Path2D, centre: Vec3, radius: number, more: number): void {
    const at = this.stage.project(centre);
    if (at) {
      const pixels = Math.max(radius * at.scale + more, 1.5);
      path.moveTo(at.x + pixels, at.y);
      path.arc(at.x, at.y, pixels, 0, 2 * Math.PI);
    }
  }

  private stroke(path: Path2D, colour: string, width: number): void {
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = width;
    this.pen.stroke(path);
  }
}
