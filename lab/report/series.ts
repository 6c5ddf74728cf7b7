// One metric over time, for a chart.
import { type Estimate, estimateIn, type Pairing, type Result } from "./data";

export interface Step {
  from: number;
  to: number;
  found: Estimate;
}

/** The mean of all seeds. A span that no run gave the figure for is left out. */
export function meansOf(result: Result, metric: string): Step[] {
  return result.over_time.flatMap((span) => {
    const found = estimateIn(span, metric);
    return found ? [{ from: span.from, to: span.to, found }] : [];
  });
}

/** The run that the replay shows. */
export function firstSeedOf(result: Result, pairing: Pairing, metric: string): Step[] {
  const kind = result.kinds.findIndex((name) => metric === `damage_by_kind.${name}`);
  return result.over_time.flatMap(({ from, to }) => {
    const figures = pairing.runs[0]?.spans.find(({ span }) => span[0] === from && span[1] === to);
    const mean = kind < 0 ? figures?.[metric] : figures?.damage_by_kind?.[kind];
    return typeof mean === "number" ? [{ from, to, found: { mean, margin: null, runs: 1 } }] : [];
  });
}
