// The frame that the charts share: an axis from zero, with its lines and labels.
import type { Estimate } from "./data";
import { svg } from "./dom";

/** A round step that reaches `highest` in at most `most` steps. */
export function stepFor(highest: number, most: number): number {
  const power = 10 ** Math.floor(Math.log10(highest / most));
  return power * ([1, 2, 2.5, 5].find((size) => size * power * most >= highest) ?? 10);
}

/** The top of the highest interval. */
export function ceilingOf(estimates: (Estimate | null)[]): number {
  return estimates.reduce(
    (highest, found) => Math.max(highest, (found?.mean ?? 0) + (found?.margin ?? 0)),
    0,
  );
}

export class Axis {
  /** Where the labels end and the plot starts. */
  readonly left: number;
  private readonly levels: number[];

  constructor(
    highest: number,
    private readonly top: number,
    readonly bottom: number,
  ) {
    const step = stepFor(highest || 1, Math.round((bottom - top) / 36));
    const lines = Math.ceil((highest || 1) / step);
    this.levels = Array.from({ length: lines + 1 }, (_, line) =>
      Number((line * step).toPrecision(4)),
    );
    this.left = 12 + 8.5 * Math.max(...this.levels.map((level) => String(level).length));
  }

  get highest(): number {
    return this.levels[this.levels.length - 1] ?? 1;
  }

  /** An interval stops at zero, which no figure is below, and at the top. */
  y(value: number): number {
    const share = Math.min(Math.max(value, 0) / this.highest, 1);
    return this.bottom - (this.bottom - this.top) * share;
  }

  lines(right: number): SVGElement[] {
    return this.levels.flatMap((level) => {
      const y = this.y(level);
      return [
        svg("line", { x1: this.left, x2: right, y1: y, y2: y, stroke: "var(--line)" }),
        svg("text", { x: this.left - 8, y: y + 4, "text-anchor": "end" }, String(level)),
      ];
    });
  }
}
