// Heat maps of where the players went and were hit.
import type { Box, Cell, Scenery } from "./data";
import { Stage } from "./stage";

/** The bounds, or else a square round all the cells. */
export function extentOf(scenery: Scenery, cells: Cell[]): Box {
  if (scenery.bounds) {
    return scenery.bounds;
  }
  const [firstX, firstY] = cells[0] ?? [0, 0];
  const [left, top, right, bottom] = cells.reduce<Box>(
    (box, [x, y]) => [
      Math.min(box[0], x),
      Math.min(box[1], y),
      Math.max(box[2], x + 1),
      Math.max(box[3], y + 1),
    ],
    [firstX, firstY, firstX, firstY],
  );
  const size = scenery.cell_size;
  const half = Math.max(right - left, bottom - top, 32) * 0.6 * size;
  const [x, y] = [((left + right) / 2) * size, ((top + bottom) / 2) * size];
  return [x - half, y - half, x + half, y + half];
}

export function heatMap(scenery: Scenery, box: Box, cells: Cell[], hue: number): HTMLCanvasElement {
  const stage = new Stage(scenery, box);
  stage.clear();
  const most = cells.reduce((highest, cell) => Math.max(highest, cell[2]), 1);
  const size = scenery.cell_size;
  const side = Math.max(size, 4 * stage.pixel);
  for (const [column, row, count] of cells) {
    // The root keeps a path that was taken once in view beside a corner that was camped in.
    const heat = Math.sqrt(count / most);
    stage.pen.fillStyle = `hsl(${String(hue)} 95% ${String(14 + 64 * heat)}%)`;
    stage.pen.fillRect(column * size, row * size, side, side);
  }
  return stage.canvas;
}
