// Why the chosen enemy moves as it does.
import { type Enemy, type Explanation, Flags, type Vec3, slotOf } from "beset";
import { byId, dot, make } from "./dom";
import type { ShownTarget } from "./lab";
import type { Overlay } from "./overlay";
import type { Reasons } from "./reasons";
import type { Run } from "./run";
import type { Pixel, Stage } from "./stage";
import { colourOfKind, colourOfPull, colours } from "./theme";
import { lengthOf, plus } from "./vectors";
import type { Workshop } from "./workshop";

const PULL_IN_RADII = 6;

/** 0 if none is within a fingertip of it. */
export function enemyAt(pixel: Pixel, run: Run, stage: Stage): Enemy {
  let [nearest, gap] = [0, 14];
  for (let index = 0; index < run.count; index++) {
    const at = stage.project(run.middleOf(index));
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

/** Such as "the lure" or "player 2". Targets of one kind count from 1, in the file's order. */
function nameOf(target: ShownTarget, kind: string, { run, driver }: Workshop): string {
  const players = run.targets.filter(({ isPlayer }) => isPlayer);
  const isOneOfSeveral = target.isPlayer && players.length > 1;
  const name = isOneOfSeveral ? `${kind} ${String(players.indexOf(target) + 1)}` : `the ${kind}`;
  return target.isPlayed && driver === "person" ? `${name} (you)` : name;
}

/** What the chosen enemy hunts, by name, and where that is. */
function quarryOf(enemy: Enemy, { target }: Explanation, workshop: Workshop) {
  const { run } = workshop;
  const shown = run.targets.find(({ slot, isPresent }) => isPresent && slot === slotOf(target));
  if (target !== 0 && shown) {
    const name = nameOf(shown, run.world.targets.get(target).kind, workshop);
    return { name, place: shown, heading: shown.heading, radius: shown.radius };
  }
  const prey = new Float64Array(1);
  run.world.enemies.read({ only: enemy, prey });
  const index = prey[0] ? run.horde.enemies.subarray(0, run.count).indexOf(prey[0]) : -1;
  if (index < 0) return undefined;
  const name = `a ${run.world.kinds.get(run.horde.kinds[index] ?? 0).name}`;
  return { name, place: run.positionOf(index), radius: run.horde.radii[index] ?? 0 };
}

function wordsForGoal(goal: Vec3, own: Vec3, quarry: ReturnType<typeof quarryOf>): string {
  if (!quarry) return `a point ${lengthOf(plus(goal, own, -1)).toFixed(1)} away`;
  const offset = plus(goal, quarry.place, -1);
  const distance = lengthOf(offset);
  if (distance <= quarry.radius) return quarry.name;
  const { heading } = quarry;
  const ahead = heading
    ? (offset.x * heading.x + offset.y * heading.y + offset.z * heading.z) /
      (distance * lengthOf(heading))
    : NaN;
  const side = ahead > 0.6 ? "ahead of" : ahead < -0.6 ? "behind" : heading ? "beside" : "from";
  return `a point ${distance.toFixed(1)} ${side} ${quarry.name}`;
}

export function inspect(
  { chosen, explanation }: Reasons,
  workshop: Workshop,
  overlay: Overlay,
): void {
  const { run } = workshop;
  const card = byId("inspector");
  const index = chosen === 0 ? -1 : run.horde.enemies.subarray(0, run.count).indexOf(chosen);
  card.hidden = index < 0 || !explanation;
  if (card.hidden || !explanation) return;

  const { world } = run;
  const { kind, state, flags, pulls, blend, hasGoal } = explanation;
  const [place, radius] = [run.positionOf(index), run.horde.radii[index] ?? 0];
  const goal = hasGoal ? run.inLab(explanation.goal) : undefined;
  const rows = [
    ...pulls.map(({ behaviour, pull }, at) => ({
      name: behaviour,
      pull,
      colour: colourOfPull(at),
    })),
    ...(pulls.length > 1 ? [{ name: "together", pull: blend, colour: colours.text }] : []),
  ];
  overlay.ring(run.middleOf(index), radius * (run.isOnSurface ? 2 : 1), colours.text, 4);
  if (goal) {
    overlay.line(place, goal, `${colours.lure}70`, 1);
    overlay.ring(goal, 0, colours.lure, 4);
    overlay.label("goal", goal, colours.lure, 10);
  }
  for (const { pull, colour } of rows) {
    overlay.line(place, plus(place, run.inLab(pull), PULL_IN_RADII * radius), colour, 2.5);
  }

  const quarry = quarryOf(chosen, explanation, workshop);
  const facts = [
    ...(world.states.count(kind) > 1 ? [`in state ${world.states.get(kind, state).name}`] : []),
    quarry ? `hunts ${quarry.name}` : "has no target",
    ...wordsFor(flags),
  ];
  card.replaceChildren(
    make("b", {}, dot(colourOfKind(kind)), ` ${world.kinds.get(kind).name}`),
    make("p", {}, facts.join(" · ")),
    goal ? make("p", {}, `Goal: ${wordsForGoal(goal, place, quarry)}`) : "",
    ...rows.map(({ name, pull, colour }) => pullRow(name, lengthOf(pull), colour)),
  );
}
