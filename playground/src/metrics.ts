// The lab's figures for the run, and how long a step takes.
import { byId, make } from "./dom";
import { colourOfKind, colours } from "./theme";
import type { Workshop } from "./workshop";

const share = (value: number) => `${(100 * value).toFixed(0)}%`;
const whole = (value: number) => Math.round(value).toLocaleString("en");

const figures = [
  {
    key: "hits_per_minute",
    name: "Hits a minute",
    show: whole,
    meaning: "Over the last 20 seconds. 120 is the most",
  },
  {
    key: "cover",
    name: "Cover",
    show: (value: number) => `${value.toFixed(0)}°`,
    meaning: "360° less the widest way out",
  },
  {
    key: "line_share",
    name: "In a line",
    show: share,
    meaning: "The most of the horde that one beam would kill",
  },
  {
    key: "blast_share",
    name: "In a blast",
    show: share,
    meaning: "The most that one area attack would kill",
    className: "minor",
  },
  { key: "kills", name: "Kills", show: whole, meaning: "Since the start", className: "minor" },
  { key: "enemies", name: "Enemies", show: whole, meaning: "Alive now" },
  {
    key: "step_time",
    name: "Step",
    show: (value: number) => `${value.toFixed(value < 10 ? 2 : 1)} ms`,
    meaning: "Beset's time for one tick",
    className: "last",
  },
];

const MOST_HITS = 120;
const CHART_SECONDS = 40;
const MOST_SAMPLES = 4000;
const PERIOD_MS = 250;
/** Measuring a vast horde takes a while, so it gets no more than this share of the time. */
const TIME_SHARE = 0.05;

/** Hits a minute at one moment: those taken, and those that any director asked for. */
export interface Sample {
  seconds: number;
  taken: number;
  asked: number;
}

export class Metrics {
  /** Oldest first, and none is later than the run is now. */
  history: Sample[] = [];
  private readonly cells = figures.map((figure) => ({
    ...figure,
    cell: make("dd", { id: figure.key }),
  }));
  private readonly chart = make("canvas", { width: 520, height: 76, id: "chart" });
  private due = 0;
  private measured = -1;

  constructor(private readonly workshop: Workshop) {
    const items = this.cells.map(({ name, meaning, className = "", cell }) =>
      make("div", { title: meaning, className }, make("dt", {}, name), cell),
    );
    byId("metrics").append(...items.slice(0, 1), this.chart, ...items.slice(1));
    workshop.listen((change) => {
      if (change === "opened" || change === "restarted")
        [this.history, this.due, this.measured] = [[], 0, -1];
    });
  }

  update(isPaused: boolean): void {
    const { run, lab } = this.workshop;
    const start = performance.now();
    if ((start < this.due && !isPaused) || run.version === this.measured) return;
    const values = lab.metrics().set("enemies", run.count).set("step_time", run.stepMs);
    this.due = start + Math.max(PERIOD_MS, (performance.now() - start) / TIME_SHARE);
    this.measured = run.version;
    for (const { key, show, cell } of this.cells) {
      const value = values.get(key);
      cell.textContent = value === undefined ? "–" : show(value);
    }
    const { seconds } = run;
    const past = this.history.filter((sample) => sample.seconds < seconds).slice(-MOST_SAMPLES);
    const { asked } = run.world.director.getInfo();
    this.history = [...past, { seconds, taken: values.get("hits_per_minute") ?? 0, asked }];
    this.drawChart(seconds);
  }

  private drawChart(now: number): void {
    const { width, height } = this.chart;
    const pen = this.chart.getContext("2d");
    if (!pen) return;
    const shown = this.history.filter(({ seconds }) => seconds >= now - CHART_SECONDS);
    const xOf = (seconds = now) => width * (1 - (now - seconds) / CHART_SECONDS);
    pen.fillStyle = colours.floor;
    pen.fillRect(0, 0, width, height);
    pen.fillStyle = `${colourOfKind(0)}a0`;
    pen.beginPath();
    pen.moveTo(xOf(shown[0]?.seconds), height);
    for (const { seconds, taken } of shown) {
      pen.lineTo(xOf(seconds), (height - 2) * (1 - taken / MOST_HITS));
    }
    pen.lineTo(width, height);
    pen.fill();
  }
}
