// Why the chosen enemy moves as it does.
import { type Enemy, Flags } from "beset";
import { byId, dot, make } from "./dom";
import type { Overlay } from "./overlay";
import type { Run } from "./run";
import type { Pixel, Stage } from "./stage";
import { colourOfKind, colourOfPull, colours } from "./theme";
import { lengthOf, plus } from "./vectors";

const PULL_IN_RADII = 6;

/** 0 if none is within a fingertip of it. */
export function enemyAt(pixel: Pixel, run: Run, stage: Stage): Enemy {
  let [nearest, gap] = [0, 14];
  for (let index = 0; index < run.count; index++) {
    const at = stage.project(run.positionOf(index));
    const own =
      at && Math.hypot(at.x - pixel.x, at.y - pixel.y) - (run.horde.radii[index] ?? 0) * at.scale;
    if (own !== undefined && own < gap) [nearest, gap] = [run.horde.enemies[index] ?? 0, own];
  }
  return nearest;
}

function pullRow(name: string, strength: number, colour: string): HTMLElement {
  const bar = make("i");
  bar.style.width = `${String(100 * Math.min(strength, 1))}%`;
  bar.style.background = colour;
  return make("div", { className: "pull" }, make("span", {}, name), bar, strength.toFixed(2));
}

function wordsFor(flags: number): string[] {
  return Object.entries(Flags)
    .filter(([, bit]) => (flags & bit) !== 0)
    .map(([name]) => name.replace(/\B[A-Z]/g, " $&").toLowerCase());
}

export function inspect(enemy: Enemy, run: Run, overlay: Overlay): void {
  const card = byId("inspector");
  const index = enemy === 0 ? -1 : run.horde.enemies.subarray(0, run.count).indexOf(enemy);
  card.hidden = index < 0;
  if (card.hidden) return;

  const { world } = run;
  const { kind, state, target, flags, pulls, blend, hasGoal, goal } = world.debug.explain(enemy);
  const [place, radius] = [run.positionOf(index), run.horde.radii[index] ?? 0];
  const rows = [
    ...pulls.map(({ behaviour, pull }, at) => ({
      name: behaviour,
      pull,
      colour: colourOfPull(at),
    })),
    ...(pulls.length > 1 ? [{ name: "together", pull: blend, colour: colours.text }] : []),
  ];
  overlay.ring(place, radius, colours.text, 4);
  if (hasGoal) overlay.line(place, run.inFile(goal), `${colours.lure}70`, 1);
  for (const { pull, colour } of rows) {
    overlay.line(place, plus(place, run.inFile(pull), PULL_IN_RADII * radius), colour, 2.5);
  }

  const facts = [
    ...(world.states.count(kind) > 1 ? [`in state ${world.states.get(kind, state).name}`] : []),
    target === 0 ? "has no target" : `hunts the ${world.targets.get(target).kind}`,
    ...wordsFor(flags),
  ];
  card.replaceChildren(
    make("b", {}, dot(colourOfKind(kind)), ` ${world.kinds.get(kind).name}`),
    make("p", {}, facts.join(" · ")),
    ...rows.map(({ name, pull, colour }) => pullRow(name, lengthOf(pull), colour)),
    pulls.length === 0 ? "Step once to see its pulls." : "",
  );
}
