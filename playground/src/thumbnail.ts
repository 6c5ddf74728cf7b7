// A scenario's picture for the gallery, made by playing its first seconds.
import type { Lab } from "./lab";
import { type Outline, obstacleOutlines, patchesOf } from "./outlines";
import { Run } from "./run";
import { colourOfKind, colours } from "./theme";
import { type Box, between } from "./vectors";

const SECONDS = 5;
const TRAIL_POINTS = 12;
const BUDGET_MS = 150;

function paint(pen: CanvasRenderingContext2D, outlines: Outline[], colour: string): void {
  pen.fillStyle = pen.strokeStyle = colour;
  for (const { points, isLine } of outlines) {
    pen.beginPath();
    for (let at = 0; at < points.length; at += 2) pen.lineTo(points[at] ?? 0, points[at + 1] ?? 0);
    pen.stroke();
    if (!isLine) pen.fill();
  }
}

/** From above, and lighter where it is higher. */
function paintSurface(pen: CanvasRenderingContext2D, run: Run, { low, high }: Box): void {
  const corners = run.surfaceTriangles("ground");
  const triangles = Array.from({ length: corners.length / 3 }, (_, index) => {
    const own = corners.slice(3 * index, 3 * index + 3);
    const height = own.reduce((sum, { z }) => sum + z / 3, 0);
    return { points: own.flatMap(({ x, y }) => [x, y]), isLine: false, height };
  });
  for (const triangle of triangles.sort((a, b) => a.height - b.height)) {
    const share = (triangle.height - low.z) / (high.z - low.z || 1);
    paint(pen, [triangle], `hsl(222 24% ${String(17 + 24 * share)}%)`);
  }
}

/** Where everyone was at each of a few moments. */
function play(run: Run): Float32Array[] {
  const deadline = performance.now() + BUDGET_MS;
  const trail: Float32Array[] = [];
  while (trail.length < TRAIL_POINTS && performance.now() < deadline) {
    for (let tick = 0; tick < (SECONDS * run.settings.tickRate) / TRAIL_POINTS; tick++) run.step();
    run.read(1);
    trail.push(run.horde.positions.slice(0, 3 * run.count));
  }
  return trail;
}

/** Of a file that the lab has. A 3D world is seen from above. Throws if the file does not load. */
export function drawThumbnail(canvas: HTMLCanvasElement, name: string, lab: Lab): void {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.reset();
  lab.open(name, true);
  const run = new Run(lab);
  const trail = play(run);
  const { low, high } = run.extent();
  const middle = between(low, high, 0.5);
  const scale = 0.94 * Math.min(canvas.width / (high.x - low.x), canvas.height / (high.y - low.y));
  pen.fillStyle = colours.floor;
  if (!run.bounds && run.isFlat) pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(
    scale,
    0,
    0,
    scale,
    canvas.width / 2 - scale * middle.x,
    canvas.height / 2 - scale * middle.y,
  );
  pen.lineWidth = 1.5 / scale;
  if (run.bounds) pen.fillRect(low.x, low.y, high.x - low.x, high.y - low.y);
  if (run.isOnSurface) paintSurface(pen, run, { low, high });
  for (const { outlines, colour } of patchesOf(run)) paint(pen, outlines, colour);
  paint(pen, obstacleOutlines(run), colours.wall);

  const disc = (x: number, y: number, radius: number, colour: string) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.arc(x, y, Math.max(radius, 1.5 / scale), 0, 2 * Math.PI);
    pen.fill();
  };
  const hasTrails = run.count <= 100 && trail.every(({ length }) => length === 3 * run.count);
  for (let index = 0; index < run.count; index++) {
    const colour = colourOfKind(run.horde.kinds[index] ?? 0);
    const { x, y } = run.positionOf(index);
    pen.strokeStyle = `${colour}40`;
    pen.beginPath();
    for (const places of hasTrails ? trail : [])
      pen.lineTo(places[3 * index] ?? 0, places[3 * index + 1] ?? 0);
    pen.stroke();
    disc(x, y, run.horde.radii[index] ?? 0, colour);
  }
  for (const { x, y, radius, isPlayer } of run.targets.filter((target) => target.isPresent)) {
    disc(x, y, Math.max(radius, 4 / scale), isPlayer ? colours.player : colours.lure);
  }
}
