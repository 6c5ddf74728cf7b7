// A bar for each horde against each bot, with its interval.
import { bots, colourOf, estimateOf, figure, hordes, summary } from "./data";
import { svg } from "./dom";

const width = Math.min(document.body.clientWidth - 36, 1140);
const height = 270;
const left = 48;
const top = 12;
const bottom = height - 28;

/** A round step that gives at most six lines. */
function stepFor(highest: number): number {
  const power = 10 ** Math.floor(Math.log10(highest / 6));
  return power * ([1, 2, 2.5, 5].find((size) => size * power * 6 >= highest) ?? 10);
}

export function chartOf(metric: string): SVGElement {
  const means = summary.results.map((result) => result.metrics[metric]?.mean ?? 0);
  const highest = Math.max(...means) || 1;
  const step = stepFor(highest);
  const lines = Math.ceil(highest / step);
  const y = (value: number): number =>
    bottom - (bottom - top) * Math.min(Math.max(value / (lines * step), 0), 1);

  const chart = svg("svg", { viewBox: [0, 0, width, height].join(" "), role: "img" });
  chart.ariaLabel = `${metric} for each horde against each bot`;
  for (let line = 0; line <= lines; ++line) {
    const at = y(line * step);
    const label = String(Number((line * step).toPrecision(3)));
    chart.append(
      svg("line", { x1: left, x2: width, y1: at, y2: at, stroke: "var(--line)" }),
      svg("text", { x: left - 8, y: at + 4, "text-anchor": "end" }, label),
    );
  }
  const group = (width - left) / bots.length;
  const bar = Math.min((group * 0.78) / hordes.length, 56);
  bots.forEach((bot, place) => {
    const middle = left + group * (place + 0.5);
    // Narrow labels take two rows by turns.
    const baseline = height - (group < 60 && place % 2 === 1 ? 1 : 13);
    chart.append(svg("text", { x: middle, y: baseline, "text-anchor": "middle" }, bot));
    hordes.forEach((horde, index) => {
      const found = estimateOf(horde, bot, metric);
      if (!found) {
        return;
      }
      const x = middle + bar * (index - hordes.length / 2);
      const tall = Math.max(bottom - y(found.mean), 2);
      const tip = svg("title", {}, `${horde} against ${bot}: ${figure(found.mean)}`);
      const shape = { x: x + 1, y: bottom - tall, width: Math.max(bar - 2, 1), height: tall };
      const margin = found.margin ?? 0;
      const ends = { y1: y(found.mean - margin), y2: y(found.mean + margin) };
      chart.append(
        svg("rect", { ...shape, fill: colourOf(index) }, tip),
        svg("line", { x1: x + bar / 2, x2: x + bar / 2, ...ends, stroke: "var(--text)" }),
      );
    });
  });
  return chart;
}
