// The lab's figures for the run, and how long a step takes.
import { byId, make } from "./dom";
import { colourOfKind } from "./theme";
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
const CHART_POINTS = 160;
const PERIOD_MS = 250;
/** Measuring a vast horde takes a while, so it gets no more than this share of the time. */
const TIME_SHARE = 0.05;

export class Metrics {
  private readonly cells = figures.map((figure) => ({
    ...figure,
    cell: make("dd", { id: figure.key }),
  }));
  private readonly chart = make("canvas", { width: 520, height: 76 });
  private history: number[] = [];
  private due = 0;
  private measuredTick = -1;

  constructor(private readonly workshop: Workshop) {
    const items = this.cells.map(({ name, meaning, className = "", cell }) =>
      make("div", { title: meaning, className }, make("dt", {}, name), cell),
    );
    byId("metrics").append(...items.slice(0, 1), this.chart, ...items.slice(1));
    workshop.listen((change) => {
      if (change === "opened" || change === "restarted")
        [this.history, this.due, this.measuredTick] = [[], 0, -1];
    });
  }

  update(isPaused: boolean): void {
    const { run, lab } = this.workshop;
    const start = performance.now();
    if ((start < this.due && !isPaused) || run.world.tick === this.measuredTick) return;
    const values = lab.metrics().set("enemies", run.count).set("step_time", run.stepMs);
    this.due = start + Math.max(PERIOD_MS, (performance.now() - start) / TIME_SHARE);
    this.measuredTick = run.world.tick;
    for (const { key, show, cell } of this.cells) {
      const value = values.get(key);
      cell.textContent = value === undefined ? "–" : show(value);
    }
    this.history = [...this.history.slice(1 - CHART_POINTS), values.get("hits_per_minute") ?? 0];
    this.drawChart();
  }

  private drawChart(): void {
    const { width, height } = this.chart;
    const pen = this.chart.getContext("2d");
    if (!pen) return;
    pen.fillStyle = "#181d2b";
    pen.fillRect(0, 0, width, height);
    pen.fillStyle = `${colourOfKind(0)}a0`;
    pen.beginPath();
    pen.moveTo(width, height);
    [...this.history].reverse().forEach((hits, age) => {
      pen.lineTo(width * (1 - age / (CHART_POINTS - 1)), (height - 2) * (1 - hits / MOST_HITS));
    });
    pen.lineTo(width * (1 - (this.history.length - 1) / (CHART_POINTS - 1)), height);
    pen.fill();
  }
}
