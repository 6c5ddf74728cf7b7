// A metric over time, above the waves and the phases of the run that the replay shows.
import { Axis, ceilingOf, stepFor } from "./axis";
import { colourOf, type Result } from "./data";
import { html, svg, swatch } from "./dom";
import { figure, marginOf, timeOf, titleOf } from "./format";
import type { Step } from "./series";
import { colours, phaseColours } from "./theme";

export interface Plot {
  metric: string;
  taken: Step[];
  /** By a director. */
  asked: Step[];
  /** These two are the same in every chart, so that hordes can be compared by eye. */
  highest: number;
  seconds: number;
  warmUp: number;
  width: number;
}

const top = 10;
const bottom = 180;
const rowHeight = 20;
const letterWidth = 7.5;

/** Few seeds give intervals so wide that to fit them all would flatten the lines. */
export function highestIn(plots: Pick<Plot, "taken" | "asked">[]): number {
  const mostHeadroom = 1.5;
  const lines = plots
    .flatMap(({ taken, asked }) => [...taken, ...asked])
    .reduce((highest, { found }) => Math.max(highest, found.mean), 0);
  const intervals = ceilingOf(plots.flatMap(({ taken }) => taken.map(({ found }) => found)));
  return Math.max(lines, Math.min(intervals, mostHeadroom * lines));
}

function timeStepFor(seconds: number, most: number): number {
  const round = [5, 10, 15, 30, 60, 120, 300, 600, 1800].find((step) => step * most >= seconds);
  return seconds <= 2 * most ? stepFor(seconds, most) : (round ?? 3600 * stepFor(seconds / 3600, most));
}

export class Timeline {
  readonly element: HTMLElement;
  private readonly axis: Axis;
  private readonly cursor: SVGElement;

  constructor(
    private readonly result: Result,
    private readonly plot: Plot,
    seek: (seconds: number) => void,
  ) {
    this.axis = new Axis(plot.highest, top, bottom);
    const phasesAt = bottom + 4;
    const wavesAt = phasesAt + (result.phases.length > 0 ? rowHeight : 0);
    const end = wavesAt + (result.waves.length > 0 ? rowHeight : 0);
    this.cursor = svg("line", { class: "cursor", y1: top, y2: end });
    const chart = svg(
      "svg",
      { class: "timeline", viewBox: [0, 0, plot.width, end + rowHeight].join(" "), role: "img" },
      ...this.axis.lines(plot.width),
      ...this.warmUp(),
      ...plot.taken.map((step) => this.interval(step)),
      ...this.cutOff().map((step) => this.arrow(step)),
      svg("path", { class: "taken", d: this.stairs(plot.taken) }),
      svg("path", { class: "asked", d: this.stairs(plot.asked) }),
      ...this.phases(phasesAt),
      ...this.waves(wavesAt),
      ...this.times(end + 15),
      ...plot.taken.map((step) => this.tip(step)),
      this.cursor,
    );
    chart.ariaLabel = `${titleOf(plot.metric)} over time, for ${result.horde}`;
    chart.addEventListener("click", ({ clientX }) => {
      const box = chart.getBoundingClientRect();
      const x = ((clientX - box.left) / box.width) * plot.width - this.axis.left;
      seek((x / (plot.width - this.axis.left)) * plot.seconds);
    });
    this.element = html("figure", "over-time", chart, html("figcaption", "", ...this.key()));
  }

  showMoment(seconds: number): void {
    this.cursor.setAttribute("transform", `translate(${String(this.x(seconds))})`);
  }

  private x(seconds: number): number {
    const { left } = this.axis;
    return left + (this.plot.width - left) * Math.min(seconds / this.plot.seconds, 1);
  }

  private across(from: number, to: number): { x: number; width: number } {
    return { x: this.x(from), width: this.x(to) - this.x(from) };
  }

  private during(from: number, to: number): string {
    return `${timeOf(from, this.plot.seconds)} to ${timeOf(to, this.plot.seconds)}`;
  }

  private warmUp(): SVGElement[] {
    const shape = { ...this.across(0, this.plot.warmUp), y: top, height: bottom - top };
    return this.plot.warmUp > 0 ? [svg("rect", { ...shape, fill: colours.warmUp })] : [];
  }

  private stairs(steps: Step[]): string {
    return steps
      .flatMap(({ from, to, found }, index) => [
        steps[index - 1]?.to === from ? "L" : "M",
        this.x(from),
        this.axis.y(found.mean),
        "H",
        this.x(to),
      ])
      .join(" ");
  }

  private interval({ from, to, found }: Step): SVGElement {
    const y = this.axis.y(found.mean + (found.margin ?? 0));
    const height = this.axis.y(found.mean - (found.margin ?? 0)) - y;
    const shape = { ...this.across(from, to), y, height };
    return svg("rect", { class: "interval", ...shape, fill: colours.interval });
  }

  /** The steps whose intervals go past the top. */
  private cutOff(): Step[] {
    return this.plot.taken.filter(({ found }) => ceilingOf([found]) > this.axis.highest);
  }

  private arrow({ from, to }: Step): SVGElement {
    const x = this.x((from + to) / 2);
    const points = [x - 4, top - 1, x, top - 8, x + 4, top - 1].join(" ");
    return svg("polygon", { class: "cut-off", points, fill: colours.uncounted });
  }

  private tip({ from, to, found }: Step): SVGElement {
    const asked = this.plot.asked.find((step) => step.from === from)?.found;
    const words =
      `${this.during(from, to)}: ${figure(found.mean)}${marginOf(found)}` +
      (asked ? `, of ${figure(asked.mean)} asked for` : "");
    const shape = { ...this.across(from, to), y: top, height: bottom - top };
    return svg("rect", { class: "span", ...shape }, svg("title", {}, words));
  }

  private phases(y: number): SVGElement[] {
    return this.result.phases.flatMap(({ from, to, phase }) => {
      const { x, width } = this.across(from, to);
      const name = titleOf(phase);
      const shape = { x, width, y, height: rowHeight - 3, fill: phaseColours[phase] ?? "grey" };
      const tip = svg("title", {}, `${this.during(from, to)}: ${name}`);
      const label = svg("text", { class: "label", x: x + width / 2, y: y + 13 }, name);
      const bar = svg("rect", { class: "phase", ...shape }, tip);
      return width > letterWidth * name.length ? [bar, label] : [bar];
    });
  }

  /** A larger wave has a taller mark. Small ones come last, so that none is hidden. */
  private waves(y: number): SVGElement[] {
    const waves = [...this.result.waves].sort((one, other) => other.count - one.count);
    return waves.map(({ from, to, enemy, count }) => {
      const { x, width } = this.across(from, to);
      const height = (rowHeight - 3) * (0.3 + 0.7 * Math.sqrt(count / (waves[0]?.count ?? 1)));
      const fill = colourOf(this.result.kinds.indexOf(enemy));
      const shape = { x, width: Math.max(width, 3), y: y + rowHeight - 3 - height, height, fill };
      const when = to - from < 1 ? timeOf(from, this.plot.seconds) : this.during(from, to);
      const tip = svg("title", {}, `${when}: ${String(count)} × ${enemy}`);
      return svg("rect", { class: "wave", ...shape }, tip);
    });
  }

  private times(y: number): SVGElement[] {
    const { seconds, width } = this.plot;
    const step = timeStepFor(seconds, Math.floor(width / 80));
    return Array.from({ length: Math.floor(seconds / step) + 1 }, (_, index) => {
      const moment = Number((index * step).toPrecision(6));
      const x = this.x(moment);
      const anchor = x > width - 24 ? "end" : "middle";
      return svg("text", { x, y, "text-anchor": anchor }, timeOf(moment, seconds));
    });
  }

  private key(): HTMLElement[] {
    const { plot, result } = this;
    const entry = (mark: HTMLElement, words: string): HTMLElement => html("span", "", mark, words);
    const phases = [...new Set(result.phases.map(({ phase }) => phase))];
    const kinds = result.kinds.filter((kind) => result.waves.some(({ enemy }) => enemy === kind));
    return [
      entry(html("span", "stroke taken"), titleOf(plot.metric)),
      ...(plot.taken.some(({ found }) => found.margin)
        ? [entry(swatch(colours.interval, "block"), "95% interval")]
        : []),
      ...(this.cutOff().length > 0
        ? [entry(swatch(colours.uncounted, "arrow"), "the interval goes higher; point at it for its size")]
        : []),
      ...(plot.asked.length > 0 ? [entry(html("span", "stroke asked"), "asked for")] : []),
      ...(plot.warmUp > 0 ? [entry(swatch(colours.warmUp, "block"), "warm-up")] : []),
      ...phases.map((phase) => entry(swatch(phaseColours[phase] ?? "grey", "block"), titleOf(phase))),
      ...kinds.map((kind) =>
        entry(swatch(colourOf(result.kinds.indexOf(kind)), "tick"), `wave of ${kind}`),
      ),
    ];
  }
}
