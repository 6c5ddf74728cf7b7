// A bar for each horde against each bot, with its interval.
import { Axis, ceilingOf } from "./axis";
import { bots, colourOf, type Estimate, estimateIn, estimateOf, hordes, summary } from "./data";
import { svg } from "./dom";
import { figure, marginOf, titleOf } from "./format";

const height = 270;

function whiskerOf({ mean, margin }: Estimate, axis: Axis, x: number, cap: number): SVGElement[] {
  if (!margin) {
    return [];
  }
  const [high, low] = [axis.y(mean + margin), axis.y(mean - margin)];
  const caps = (margin < mean ? [high, low] : [high]).flatMap((y) => ["M", x - cap, y, "H", x + cap]);
  return [svg("path", { class: "whisker", d: ["M", x, high, "V", low, ...caps].join(" ") })];
}

export function chartOf(metric: string, width: number): SVGElement {
  const highest = ceilingOf(summary.results.map((result) => estimateIn(result, metric)));
  const axis = new Axis(highest, 12, height - 32);
  const { left, bottom } = axis;
  const chart = svg("svg", { viewBox: [0, 0, width, height].join(" "), role: "img" });
  chart.ariaLabel = `${titleOf(metric)} for each horde against each bot`;
  chart.append(...axis.lines(width));
  const group = (width - left) / bots.length;
  const bar = Math.min((group * 0.78) / hordes.length, 56);
  bots.forEach((bot, place) => {
    const middle = left + group * (place + 0.5);
    // Narrow labels take two rows by turns.
    const baseline = height - (group < 60 && place % 2 === 1 ? 3 : 16);
    chart.append(svg("text", { x: middle, y: baseline, "text-anchor": "middle" }, bot));
    hordes.forEach((horde, index) => {
      const found = estimateOf(horde, bot, metric);
      if (!found) {
        return;
      }
      const x = middle + bar * (index - hordes.length / 2);
      const tall = Math.max(bottom - axis.y(found.mean), 2);
      const words = `${horde} against ${bot}: ${figure(found.mean)}${marginOf(found)}`;
      const shape = { x: x + 1, y: bottom - tall, width: Math.max(bar - 2, 1), height: tall };
      chart.append(
        svg("rect", { ...shape, fill: colourOf(index) }, svg("title", {}, words)),
        ...whiskerOf(found, axis, x + bar / 2, Math.min(bar / 4, 5)),
      );
    });
  });
  return chart;
}
