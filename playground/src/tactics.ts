// Switching the whole horde between the four ways of closing on a player.
import { byId, make, press } from "./dom";
import type { Role } from "./lab";
import { summaryOf } from "./library";
import type { Workshop } from "./workshop";

export const tactics = [
  {
    name: "seek",
    steer: ["seek"],
    note: "Straight at you. Run in a circle, and they fall in behind.",
  },
  {
    name: "flank",
    steer: ["seek", "flank"],
    note: "The pack opens into wings, and cuts across your circle.",
  },
  {
    name: "surround",
    steer: ["surround"],
    note: "Each takes its own side of you, then closes in.",
  },
  {
    name: "encircle",
    steer: ["encircle"],
    note: "They read your turn and close your widest escape.",
  },
];
const names = tactics.map(({ name }) => name);

function rolesOf({ run: { world } }: Workshop): (Role & { steering: string[] })[] {
  return Array.from({ length: world.kinds.count }, (_, kind) =>
    Array.from({ length: world.states.count(kind) }, (__, state) => ({
      kind,
      state,
      steering: world.states.getSteering(kind, state),
    })),
  ).flat();
}

/** Archers and fleeing enemies do not close on a target, and are left as they are. */
function isHunting({ steering }: { steering: string[] }): boolean {
  return tacticOf(steering) !== undefined;
}

function tacticOf(steering: string[]): string | undefined {
  return [...names].reverse().find((name) => steering.includes(name));
}

/** The new tactic takes the place of the old, and the rest of the list stays in its order. */
function switched(steering: string[], wanted: string[]): string[] {
  const place = steering.indexOf(tacticOf(steering) ?? "");
  const added = wanted.filter((name) => !steering.includes(name));
  const stays = (name: string) => wanted.includes(name) || ![...names, "intercept"].includes(name);
  return steering.flatMap((name, at) => [name].filter(stays).concat(at === place ? added : []));
}

/** The text when each tactic was last left, so that going back to it keeps its tuning. */
const tunings = new Map<string, string>();

export function switchTactic(workshop: Workshop, index: number): void {
  workshop.applyTyping();
  const { lab, run, file } = workshop;
  const roles = rolesOf(workshop).filter(
    (role) => isHunting(role) && tacticOf(role.steering) !== names[index],
  );
  if (roles.length === 0) return;
  const kinds = Array.from(
    { length: run.world.kinds.count },
    (_, kind) => run.world.kinds.get(kind).name,
  );
  const keyOf = (tactic?: string) => JSON.stringify([file.id, kinds, tactic]);
  const earlier = tunings.get(keyOf(names[index]));
  workshop.edit("edited", (name) => {
    let { text } = workshop.editor;
    for (const role of roles) {
      tunings.set(keyOf(tacticOf(role.steering)), workshop.editor.text);
      const steering = switched(role.steering, tactics[index]?.steer ?? []);
      text = lab.withSteering(name, role, steering, earlier);
      lab.putFile(name, text);
    }
    return text;
  });
}

export function mountTactics(workshop: Workshop): void {
  const flatOnly = workshop.lab.beset.listBehaviours().filter(({ worksIn3d }) => !worksIn3d);
  const buttons = tactics.map(({ name, note }, index) => {
    const onclick = () => {
      switchTactic(workshop, index);
    };
    return make("button", { onclick, title: `${note} (Key ${String(index + 1)})` }, name);
  });
  byId("tactics").append(...buttons);
  workshop.listen(() => {
    const roles = rolesOf(workshop);
    const used = new Set(roles.filter(isHunting).map(({ steering }) => tacticOf(steering)));
    const current = tactics.find(({ name }) => used.size === 1 && used.has(name));
    buttons.forEach((button, index) => {
      press(button, tactics[index] === current);
      const isFlatOnly = flatOnly.some(({ name }) => name === names[index]);
      button.disabled = used.size === 0 || (workshop.run.isSpace && isFlatOnly);
    });
    const caption = summaryOf(workshop.editor.text);
    Object.assign(byId("caption"), { textContent: caption, title: caption });
  });
}
