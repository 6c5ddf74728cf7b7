// Why the horde steers as it does: the runtime's debug shapes, and the chosen enemy's explanation.
import { DebugLayer, type DebugShape, type Enemy, type Explanation } from "beset";
import type { Run } from "./run";

export const layers = {
  "Proxy points": [DebugLayer.Goal, DebugLayer.Range, DebugLayer.Zone, DebugLayer.Center],
  Rays: [DebugLayer.ClearRay, DebugLayer.HitRay],
  Routes: [DebugLayer.Route],
  Pulls: [DebugLayer.Pull],
} as const;

/** More would hide the horde, and slow the page. */
const MOST_SHAPES = 12_000;

export class Reasons {
  readonly shown = new Set<DebugLayer>();
  chosen: Enemy = 0;
  shapes: DebugShape[] = [];
  explanation: Explanation | undefined;
  private known: unknown[] = [];

  get areWanted(): boolean {
    return this.shown.size > 0 || this.chosen !== 0;
  }

  /**
   * The runtime records its reasons during a step. While the run is paused, a step is taken to ask
   * for them and is then undone, so that they follow every edit and rewind.
   */
  update(run: Run, isPaused: boolean): void {
    const { world } = run;
    if (!world.enemies.isAlive(this.chosen)) this.chosen = 0;
    const now = [run, run.version, this.chosen, [...this.shown].join(), isPaused];
    if (now.every((part, index) => part === this.known[index])) return;
    this.known = now;
    [this.shapes, this.explanation] = [[], undefined];
    if (!this.areWanted) return;
    if (!isPaused) {
      this.read(run);
      return;
    }
    const checkpoint = world.checkpoints.add();
    try {
      world.step();
      this.read(run);
    } finally {
      world.checkpoints.restore(checkpoint);
      world.checkpoints.remove(checkpoint);
    }
  }

  private read({ world }: Run): void {
    const { chosen, shown } = this;
    const { shapes } = world.debug;
    for (let index = 0, { length } = shapes; index < length; index++) {
      const shape = shapes.at(index);
      const isChosen = chosen !== 0 && shape.enemy === chosen && shape.layer !== DebugLayer.Pull;
      if (isChosen || (shown.has(shape.layer) && this.shapes.length < MOST_SHAPES)) {
        this.shapes.push({ ...shape, from: { ...shape.from }, to: { ...shape.to } });
      }
    }
    if (world.enemies.isAlive(chosen)) this.explanation = world.debug.explain(chosen);
  }
}
