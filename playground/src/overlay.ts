// What is drawn over either stage: targets, shots, and the reasons for the horde's steering.
import { DebugLayer, type Enemy, type Vec3 } from "beset";
import { type Run, SHOT_TICKS } from "./run";
import { type Pixel, type Size, type Stage, pixelRatio } from "./stage";
import { colours } from "./theme";

export const layers = {
  "Proxy points": [DebugLayer.Goal, DebugLayer.Range, DebugLayer.Zone, DebugLayer.Center],
  Rays: [DebugLayer.ClearRay, DebugLayer.HitRay],
  Routes: [DebugLayer.Route],
  Pulls: [DebugLayer.Pull],
} as const;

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

/** More would hide the horde, and slow the page. */
const MOST_SHAPES = 12_000;

export class Overlay {
  private readonly pen: CanvasRenderingContext2D;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly stage: Stage,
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

  drawReasons(run: Run, shown: ReadonlySet<DebugLayer>, chosen: Enemy): void {
    const { shapes } = run.world.debug;
    const paths = new Map<DebugLayer, Path2D>();
    for (
      let index = 0, { length } = shapes, drawn = 0;
      index < length && drawn < MOST_SHAPES;
      index++
    ) {
      const { layer, enemy, from, to, radius } = shapes.at(index);
      if (shown.has(layer) || (enemy === chosen && chosen !== 0 && layer !== DebugLayer.Pull)) {
        const path = paths.get(layer) ?? new Path2D();
        paths.set(layer, path);
        if (radius > 0) this.addCircle(path, run.inFile(from), radius, 0);
        else this.addLine(path, run.inFile(from), run.inFile(to));
        drawn++;
      }
    }
    for (const [layer, path] of paths) this.stroke(path, inks[layer], 1);
  }

  drawShots(run: Run): void {
    for (const { from, to, radius, tick } of run.shots) {
      this.pen.globalAlpha = 0.7 * (1 - (run.world.tick - tick) / SHOT_TICKS);
      const end = this.stage.project(to);
      if (end && from.x === to.x && from.y === to.y)
        this.disc(end, radius * end.scale, colours.player);
      else this.line(from, to, colours.player, Math.max(2 * radius * (end?.scale ?? 0), 2));
    }
    this.pen.globalAlpha = 1;
  }

  drawTargets(run: Run): void {
    for (const target of run.targets) {
      const at = target.isPresent ? this.stage.project(target) : undefined;
      if (!at) continue;
      const radius = Math.max(target.radius * at.scale, 3.5);
      const colour = target.isPlayer ? colours.player : colours.lure;
      this.pen.globalAlpha = target.isActive ? 1 : 0.3;
      this.disc(at, radius * 1.5 + 3, `${colour}28`);
      this.disc(at, radius + 1, colours.page);
      this.disc(at, radius, target.immunity > 0.6 ? colours.hit : colour);
      if (target.immunity > 0) {
        this.pen.globalAlpha = target.immunity;
        this.ring(target, 0, colours.hit, radius + 26 * (1 - target.immunity));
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
