// The director: the rate that it asks for over time, beside the hits that the player took.
import { type DirectorDef, Phase } from "beset";
import { byId, dot, make, setText } from "./dom";
import type { Gesture } from "./editor";
import { sliderRow, textRow, tidy } from "./fields";
import { refill } from "./focus";
import type { Metrics } from "./metrics";
import { colourOfKind, colours } from "./theme";
import type { Workshop } from "./workshop";

const LEAST_SECONDS = 60;
const phases: Record<Phase, string> = {
  [Phase.Steady]: "",
  [Phase.BuildUp]: "building up",
  [Phase.Peak]: "at its peak",
  [Phase.Fade]: "fading",
  [Phase.Relax]: "relaxing",
};

type Line = [seconds: number, hits: number][];

/** Phases are drawn by lot, so with them there is no telling. */
function planOf({ curve, repeats, phases, hitsPerMinute }: DirectorDef, until: number): Line {
  const points = curve.map((point): Line[0] => [point.seconds, point.hitsPerMinute]);
  const [period, last] = points.at(-1) ?? [0, hitsPerMinute];
  const rounds = repeats && period > 0 ? Math.min(Math.ceil(until / period), 200) : 1;
  const all = Array.from({ length: rounds }, (_, round) =>
    points.map(([seconds, hits]): Line[0] => [seconds + round * period, hits]),
  ).flat();
  return phases
    ? []
    : [[0, points[0]?.[1] ?? last], ...all, [Math.max(until, rounds * period), last]];
}

export class DirectorSettings {
  private readonly panel = byId("director-settings");
  private readonly chart = make("canvas", { width: 696, height: 220 });
  private readonly reading = make("p", { id: "director-reading" });
  private drawn: unknown;

  constructor(
    private readonly workshop: Workshop,
    private readonly metrics: Metrics,
  ) {
    workshop.listen((change) => {
      if (change === "opened" || change === "edited") this.show();
    });
  }

  /** Once a frame. */
  update(): void {
    if (this.panel.hidden || this.drawn === this.metrics.history) return;
    this.drawn = this.metrics.history;
    const { run, lab } = this.workshop;
    const { asked, phase } = run.world.director.getInfo();
    const own = lab.directorReading();
    const facts = [
      `Asking for ${asked.toFixed(0)} hits a minute`,
      phases[phase],
      own ? `pressure ${own.pressure.toFixed(2)}` : "",
      own?.tokens ? `${String(own.tokens)} tokens` : "",
      own?.isHoldingBack ? "holding back" : "",
    ];
    setText(this.reading, facts.filter(Boolean).join(" · "));
    this.draw(run.world.director.get(), run.seconds);
  }

  private show(): void {
    const { workshop } = this;
    const { active, curve, hitsPerMinute } = workshop.run.world.director.get();
    this.panel.hidden = !active;
    const report = (value: string, gesture?: Gesture) => {
      const change = `director.hits_per_minute=${value}`;
      workshop.edit(
        gesture ? "tuned" : "edited",
        (file) => workshop.lab.withChange(file, change),
        gesture,
      );
    };
    const label = {
      name: "hits a minute",
      meaning: "A number, or a curve of [seconds, hits] points",
    };
    const points = curve.map((point) => `[${tidy(point.seconds)}, ${tidy(point.hitsPerMinute)}]`);
    const row =
      curve.length > 0
        ? textRow(label, `[${points.join(", ")}]`, report)
        : sliderRow(
            label,
            { low: 0, high: 100, step: 1 },
            hitsPerMinute,
            tidy(hitsPerMinute),
            report,
          );
    const key = make(
      "p",
      { className: "key" },
      dot(colours.player),
      "asked",
      dot(colourOfKind(0)),
      "taken",
    );
    refill(this.panel, make("h2", {}, "Director", key), this.chart, this.reading, row);
  }

  private draw(def: DirectorDef, now: number): void {
    const pen = this.chart.getContext("2d");
    if (!pen) return;
    const { width, height } = this.chart;
    const { history } = this.metrics;
    const until = Math.max(LEAST_SECONDS, def.curve.at(-1)?.seconds ?? 0, 30 * Math.ceil(now / 25));
    const asked = history.map(({ seconds, asked: hits }): Line[0] => [seconds, hits]);
    const taken = history.map(({ seconds, taken: hits }): Line[0] => [seconds, hits]);
    const plan = planOf(def, until).filter(([seconds]) => seconds >= 0);
    const top =
      20 * Math.ceil(Math.max(1, ...[...plan, ...asked, ...taken].map(([, hits]) => hits)) / 18);
    const trace = (line: Line, colour: string, dashes: number[] = []) => {
      pen.beginPath();
      for (const [seconds, hits] of line)
        pen.lineTo((width * seconds) / until, (height - 4) * (1 - hits / top));
      pen.setLineDash(dashes);
      [pen.strokeStyle, pen.lineWidth] = [colour, 3];
      pen.stroke();
    };
    pen.fillStyle = colours.floor;
    pen.fillRect(0, 0, width, height);
    trace(
      [
        [now, 0],
        [now, top],
      ],
      colours.wall,
    );
    trace(plan, `${colours.player}70`, [8, 8]);
    trace(asked, colours.player);
    trace(taken, colourOfKind(0));
    Object.assign(pen, {
      fillStyle: colours.faint,
      font: "21px Inter, sans-serif",
      textAlign: "left",
    });
    pen.fillText(String(top), 10, 26);
    pen.textAlign = "right";
    pen.fillText(`${until.toFixed(0)} s`, width - 10, height - 12);
  }
}
