// Draws a fight as the beset command does: paths, cones of sight, attacks, shots and health. The
// strokes come from lab/sketch.h.
import { vec3At } from "./lab";
import type { Overlay } from "./overlay";
import { colours } from "./theme";

const sorts = ["line", "dotted line", "beam", "fill", "arc", "bar"] as const;
const HEADER = 8;

export function drawSketch({ pen, stage }: Overlay, strokes: number[]): void {
  for (let at = 0; at < strokes.length;) {
    const [sort = 0, red, green, blue, opacity = 1, size = 0, share = 0, count = 0] = strokes.slice(
      at,
      at + HEADER,
    );
    const points = Array.from({ length: count }, (_, index) =>
      vec3At(strokes, at + HEADER + 3 * index),
    );
    at += HEADER + 3 * count;
    const pixels = points.flatMap((point) => stage.project(point) ?? []);
    const [first] = pixels;
    if (!points[0] || !first || pixels.length < count) continue;

    pen.globalAlpha = opacity * (stage.opacityAt?.(points[0]) ?? 1);
    pen.strokeStyle = pen.fillStyle = `rgb(${[red, green, blue].join()})`;
    pen.beginPath();
    if (sorts[sort] === "arc") {
      const top = -Math.PI / 2;
      pen.arc(first.x, first.y, size * first.scale + 3, top, top + 2 * Math.PI * share);
      pen.lineWidth = 2;
      pen.stroke();
    } else if (sorts[sort] === "bar") {
      const half = Math.max(size * first.scale, 4);
      const [left, top] = [first.x - half, first.y - half - 6];
      pen.fillRect(left, top, 2 * half * share, 2.5);
      pen.fillStyle = colours.wall;
      pen.fillRect(left + 2 * half * share, top, 2 * half * (1 - share), 2.5);
    } else {
      for (const { x, y } of pixels) pen.lineTo(x, y);
      // A canvas leaves out a line of no length, which here is a dot.
      if (count === 2) pen.lineTo((pixels[1]?.x ?? 0) + 0.01, pixels[1]?.y ?? 0);
      pen.lineWidth = sorts[sort] === "beam" ? Math.max(2 * size * first.scale, 2) : size || 1;
      pen.setLineDash(sorts[sort] === "dotted line" ? [1, 6] : []);
      if (sorts[sort] === "fill") pen.fill();
      else pen.stroke();
    }
  }
  pen.globalAlpha = 1;
  pen.setLineDash([]);
}
