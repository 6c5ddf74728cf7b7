// Sliders for one kind's body, states and behaviours. The behaviours' own table says what there is to set.
import {
  type Behaviour,
  type Parameter,
  ParameterType,
  SPEED_OF_KIND,
  type TransitionDef,
} from "beset";
import { byId, dot, iconButton, make, press } from "./dom";
import type { Gesture } from "./editor";
import { type Scale, choiceRow, flagRow, menu, sliderRow, textRow, tidy } from "./fields";
import { refill } from "./focus";
import { type Role, vec3At } from "./lab";
import { StateGraph, conditionsOf, rangeText } from "./state_graph";
import { colourOfKind } from "./theme";
import type { Workshop } from "./workshop";

/** Limits beyond this only keep the arithmetic finite. */
const VAST = 1000;

function scaleUpTo(low: number, wanted: number): Scale {
  const step = 10 ** Math.floor(Math.log10((wanted - low) / 40));
  return { low: Math.ceil(low / step) * step, high: wanted, step };
}

function scaleOf(parameter: Parameter, value: number, radius: number): Scale {
  const usual = parameter.fallback * (parameter.fallbackInRadii ? radius : 1);
  const roomy = Math.max(
    3 * usual || (parameter.fallbackText ? 30 * radius : 4),
    1.5 * Math.abs(value) || 0,
  );
  const high =
    parameter.highest < VAST && parameter.name !== "weight"
      ? parameter.highest
      : Math.min(roomy, parameter.highest);
  const finite = Number.isFinite(high) ? high : 60 * radius;
  const low = parameter.lowest > -VAST ? parameter.lowest : -finite;
  return parameter.type === ParameterType.Whole
    ? { low, high: Math.ceil(finite), step: 1 }
    : scaleUpTo(low, finite);
}

export class KindSettings {
  private graph: StateGraph | undefined;
  private role: Role = { kind: 0, state: 0 };
  private readonly table: Behaviour[];

  constructor(private readonly workshop: Workshop) {
    this.table = workshop.lab.beset.listBehaviours();
    workshop.listen((change) => {
      if (change === "opened" || change === "edited") this.show();
    });
  }

  /** Once a frame. */
  update(): void {
    this.graph?.update(this.workshop.run);
  }

  private show(role = this.role): void {
    const { kinds, states } = this.workshop.run.world;
    const kind = role.kind < kinds.count ? role.kind : 0;
    this.role = { kind, state: role.state < states.count(kind) ? role.state : 0 };
    this.graph = undefined;
    const rows =
      kinds.count > 0
        ? [this.kindChips(), ...this.bodyRows(), ...this.stateRows(), ...this.steeringRows()]
        : [];
    refill(byId("kind-settings"), make("h2", {}, "Horde"), ...rows);
  }

  private kindChips(): HTMLElement {
    const { kinds } = this.workshop.run.world;
    const chips = Array.from({ length: kinds.count }, (_, kind) => {
      const chip = make("button", {}, dot(colourOfKind(kind)), kinds.get(kind).name);
      chip.onclick = () => {
        this.show({ kind, state: kinds.get(kind).start });
      };
      press(chip, kind === this.role.kind);
      return chip;
    });
    return make("div", { className: "chips" }, ...chips);
  }

  private bodyRows(): HTMLElement[] {
    const { workshop } = this;
    const def = workshop.run.world.kinds.get(this.role.kind);
    const key = `enemy.${JSON.stringify(def.name).replaceAll("=", "\\u003D")}`;
    const meanings = {
      speed: "Top speed",
      radius: "Of its body",
      mass: "The heavier shoves the lighter",
    };
    // A kind with states has a speed for each instead.
    const hasStates = workshop.run.world.states.count(this.role.kind) > 1;
    return (["speed", "radius", "mass"] as const).slice(hasStates ? 1 : 0).map((name) => {
      const scale = scaleUpTo(def[name] / 20, 3 * def[name] || 10);
      return sliderRow(
        { name, meaning: meanings[name] },
        scale,
        def[name],
        tidy(def[name]),
        (value, gesture) => {
          const change = `${key}.${name}=${value}`;
          workshop.edit("tuned", (file) => workshop.lab.withChange(file, change), gesture);
        },
      );
    });
  }

  private stateRows(): (HTMLElement | SVGElement)[] {
    const { workshop, role } = this;
    const { kinds, states } = workshop.run.world;
    if (states.count(role.kind) < 2) return [];
    this.graph = new StateGraph(workshop.run, role.kind, role.state, (state) => {
      this.show({ kind: role.kind, state });
    });
    const def = states.get(role.kind, role.state);
    const usual = kinds.get(role.kind).speed;
    const speed = def.speed === SPEED_OF_KIND ? usual : def.speed;
    const speedRow = sliderRow(
      { name: "speed", meaning: `Top speed in the state ${def.name}` },
      scaleUpTo(0, 3 * (speed || usual) || 10),
      speed,
      tidy(speed),
      (value, gesture) => {
        const rewrite = (file: string) =>
          workshop.lab.withStateSetting(file, role, `speed=${value}`);
        workshop.edit("tuned", rewrite, gesture);
      },
    );
    const exits = states
      .getTransitions(role.kind, role.state)
      .flatMap((transition, position) => this.transitionRows(transition, position));
    const title = make("h3", {}, `State: ${def.name}`);
    return [this.graph.element, make("div", { className: "card" }, title, speedRow, ...exits)];
  }

  private transitionRows(transition: TransitionDef, position: number): HTMLElement[] {
    const { workshop, role } = this;
    const meanings = {
      nearer: "The target's centre is nearer than this",
      farther: "The target's centre is farther than this, or there is no target",
      after: "Seconds that the other conditions must hold for",
    };
    const rows = (["nearer", "farther", "after"] as const)
      .filter((name) => transition[name].high > 0 && Number.isFinite(transition[name].high))
      .map((name) => {
        const range = transition[name];
        const report = (value: string, gesture?: Gesture) => {
          const rewrite = (file: string) =>
            workshop.lab.withTransition(file, role, position, `${name}=${value}`);
          workshop.edit("tuned", rewrite, gesture);
        };
        const scale = scaleUpTo(range.low / 20, 3 * range.high);
        return sliderRow(
          { name, meaning: meanings[name] },
          scale,
          range.low,
          rangeText(range),
          report,
        );
      });
    const { name } = workshop.run.world.states.get(role.kind, transition.to);
    const conditions = conditionsOf(transition).join(", ");
    const words = conditions ? `, when: ${conditions}` : "";
    return [make("p", { className: "exit" }, "Goes to ", make("b", {}, name), words), ...rows];
  }

  private steeringRows(): HTMLElement[] {
    const { run, lab } = this.workshop;
    const { states } = run.world;
    const { kind, state } = this.role;
    const steering = states.getSteering(kind, state);
    const addable = this.table
      .filter(({ worksIn3d }) => worksIn3d || !run.isSpace)
      .map(({ name }): [string, string] => [name, name]);
    const adder = menu([["", "Add a behaviour…"], ...addable], "", (name) => {
      this.workshop.edit("edited", (file) =>
        lab.withSteering(file, this.role, [...steering, name]),
      );
    });
    adder.setAttribute("aria-label", "Add a behaviour");
    const cards = steering.map((_, position) => this.card(steering, position));
    return [...cards, adder];
  }

  private card(steering: string[], position: number): HTMLElement {
    const name = steering[position] ?? "";
    const { meaning = "", parameters = [] } = this.table.find((any) => any.name === name) ?? {};
    const remover = iconButton("close", `Remove ${name}`, () => {
      const { workshop, role } = this;
      workshop.edit("edited", (file) => workshop.lab.withoutBehaviour(file, role, position));
    });
    remover.disabled = steering.length === 1;
    const rows = parameters.map((parameter) => this.parameterRow(parameter, position));
    const title = make("h3", {}, name, remover);
    return make("div", { className: "card" }, title, make("p", {}, meaning), ...rows);
  }

  private parameterRow(parameter: Parameter, position: number): HTMLElement {
    const { workshop, role } = this;
    const { run } = workshop;
    const { kinds } = run.world;
    const values = kinds.getParameterList(
      role.kind,
      [role.state, position, parameter.name].join("."),
    );
    const [first = NaN] = values;
    const listed = (numbers: number[]) =>
      numbers.length > 0 ? `[${numbers.map(tidy).join(", ")}]` : "";
    const report = (value: string, gesture?: Gesture) => {
      const setting = `${parameter.name}=${value}`;
      workshop.edit(
        "tuned",
        (file) => workshop.lab.withParameter(file, role, position, setting),
        gesture,
      );
    };
    switch (parameter.type) {
      case ParameterType.Flag:
        return flagRow(parameter, first === 1, report);
      case ParameterType.Choice: {
        const words = parameter.words.map((word): [string, string] => [word, word]);
        return choiceRow(parameter, words, parameter.words[first] ?? "", report);
      }
      case ParameterType.Point: {
        const { x, y, z } = run.inLab(vec3At(values, 0));
        return textRow(
          parameter,
          listed([x, y, z].slice(0, values.length && run.settings.dimensions)),
          report,
        );
      }
      case ParameterType.Path: {
        const name = values.length > 0 ? run.world.paths.get(first).name : "";
        return textRow(parameter, name ? JSON.stringify(name) : "", report);
      }
      case ParameterType.List:
        return textRow(parameter, listed(values), report);
      default: {
        const scale = scaleOf(parameter, first, kinds.get(role.kind).radius);
        const shown = new Set(values).size === 1 ? tidy(first) : listed(values);
        return sliderRow(parameter, scale, first || 0, shown, report);
      }
    }
  }
}
