// A kind's states as a graph. A state lights up with the enemies that are in it, and an arrow when
// one takes that transition.
import { type Enemy, type Kind, type State, type TransitionDef, When } from "beset";
import { makeSvg, setText } from "./dom";
import { tidy } from "./fields";
import type { Run } from "./run";
import { colourOfKind } from "./theme";

const WIDTH = 348;
const BOX = { width: 96, height: 28 };
const FLASH_SECONDS = 0.5;
/** Of a vast horde, a sample lights the arrows. */
const MOST_FOLLOWED = 2000;

export function rangeText({ low, high }: { low: number; high: number }): string {
  return low === high ? tidy(low) : `[${tidy(low)}, ${tidy(high)}]`;
}

/** The conditions that are not distances or times. */
export function conditionsOf({ when, signal, target, enemy, tag, noTag }: TransitionDef): string[] {
  const word = Object.entries(When).find(([, value]) => value === when)?.[0] ?? "";
  const named = Object.entries({ signal, target, enemy, tag, "no tag": noTag });
  return [
    ...(when === When.Always ? [] : [word.replace(/\B[A-Z]/g, " $&").toLowerCase()]),
    ...named.flatMap(([key, name]) => (name ? [`${key} ${name}`] : [])),
  ];
}

/** Round an ellipse, clockwise from the left. */
function placesFor(count: number): { height: number; places: { x: number; y: number }[] } {
  const height = count === 2 ? 64 : Math.max(132, 24 * count + 40);
  const places = Array.from({ length: count }, (_, state) => {
    const angle = Math.PI * (1 + (2 * state) / count);
    return {
      x: WIDTH / 2 + (Math.cos(angle) * (WIDTH - BOX.width - 8)) / 2,
      y: height / 2 + (Math.sin(angle) * (height - BOX.height - 8)) / 2,
    };
  });
  return { height, places };
}

/** It bends to its left, so that two states that lead to each other get two arrows. */
function arrowPath(from: { x: number; y: number }, to: { x: number; y: number }): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const bend = {
    x: (from.x + to.x) / 2 + (18 * (to.y - from.y)) / length,
    y: (from.y + to.y) / 2 - (18 * (to.x - from.x)) / length,
  };
  const [start, end] = [from, to].map(({ x, y }) => {
    const [across, down] = [bend.x - x, bend.y - y];
    const share = Math.min(
      (BOX.width / 2 + 2) / Math.abs(across),
      (BOX.height / 2 + 2) / Math.abs(down),
    );
    return [x + share * across, y + share * down].join();
  });
  return `M${start ?? ""} Q${[bend.x, bend.y].join()} ${end ?? ""}`;
}

export class StateGraph {
  readonly element: SVGSVGElement;
  private readonly nodes: { group: SVGElement; glow: SVGElement; count: SVGElement }[];
  /** By "from,to". */
  private readonly arrows = new Map<string, { path: SVGElement; takenAt: number }>();
  private followed = new Map<Enemy, State>();
  private version = -1;

  constructor(
    run: Run,
    private readonly kind: Kind,
    selected: State,
    select: (state: State) => void,
  ) {
    const { states } = run.world;
    const { height, places } = placesFor(states.count(kind));
    const tip = makeSvg("path", { d: "M0,0 L8,4 L0,8 z" });
    const look = {
      markerWidth: 8,
      markerHeight: 8,
      refX: 7,
      refY: 4,
      markerUnits: "userSpaceOnUse",
    };
    const marker = makeSvg("marker", { id: "tip", orient: "auto", ...look }, tip);
    this.element = makeSvg(
      "svg",
      { id: "states", viewBox: [0, 0, WIDTH, height].join(" ") },
      marker,
    );
    this.element.style.color = colourOfKind(kind);
    places.forEach((from, state) => {
      for (const { to } of states.getTransitions(kind, state)) {
        const [key, end] = [[state, to].join(), places[to]];
        if (to === state || !end || this.arrows.has(key)) continue;
        const path = makeSvg("path", { class: "arrow", d: arrowPath(from, end) });
        this.arrows.set(key, { path, takenAt: -Infinity });
        this.element.append(path);
      }
    });
    this.nodes = places.map(({ x, y }, state) => {
      const { name } = states.get(kind, state);
      const box = { x: x - BOX.width / 2, y: y - BOX.height / 2, ...BOX, rx: 14 };
      const glow = makeSvg("rect", { ...box, class: "glow" });
      const count = makeSvg("text", { x: box.x + BOX.width - 10, y, class: "count" });
      const shown = name.length > 9 ? `${name.slice(0, 8)}…` : name;
      const group = makeSvg(
        "g",
        {
          role: "button",
          tabindex: 0,
          "aria-label": `State ${name}`,
          "aria-pressed": String(state === selected),
        },
        makeSvg("rect", box),
        glow,
        makeSvg("text", { x: box.x + 11, y }, shown),
        count,
      );
      group.onclick = select.bind(undefined, state);
      group.onkeydown = ({ key }) => {
        if (key === "Enter" || key === " ") select(state);
      };
      this.element.append(group);
      return { group, glow, count };
    });
  }

  /** Once a frame. */
  update({ horde, count, version, seconds }: Run): void {
    if (version === this.version) return;
    this.version = version;
    const counts = this.nodes.map(() => 0);
    const followed = new Map<Enemy, State>();
    for (let index = 0; index < count; index++) {
      if (horde.kinds[index] !== this.kind) continue;
      const [enemy, state] = [horde.enemies[index] ?? 0, horde.states[index] ?? 0];
      counts[state] = (counts[state] ?? 0) + 1;
      if (followed.size >= MOST_FOLLOWED) continue;
      followed.set(enemy, state);
      const before = this.followed.get(enemy) ?? state;
      const arrow = before === state ? undefined : this.arrows.get([before, state].join());
      if (arrow) arrow.takenAt = seconds;
    }
    this.followed = followed;
    const most = Math.max(...counts, 1);
    this.nodes.forEach(({ glow, count: label }, state) => {
      const own = counts[state] ?? 0;
      glow.style.opacity = String(own > 0 ? 0.22 + (0.4 * own) / most : 0);
      setText(label, own >= 1000 ? `${(own / 1000).toFixed(0)}k` : String(own));
    });
    for (const { path, takenAt } of this.arrows.values()) {
      path.classList.toggle("taken", takenAt <= seconds && seconds < takenAt + FLASH_SECONDS);
    }
  }
}
