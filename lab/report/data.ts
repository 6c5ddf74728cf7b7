// What the command writes into the page.
import { find } from "./dom";

export interface Estimate {
  mean: number;
  margin: number | null;
  runs: number;
}

/** Means over the seeds. */
interface Figures {
  metrics: Record<string, Estimate | null>;
  damage_by_kind: Record<string, Estimate | null>;
}

/** In seconds. */
interface Span {
  from: number;
  to: number;
}

export interface Result extends Figures {
  horde: string;
  bot: string;
  kinds: string[];
  over_time: (Span & Figures)[];
  /** These two are of the first seed. */
  waves: (Span & { enemy: string; count: number })[];
  phases: (Span & { phase: string })[];
}

interface Summary {
  first_seed: number;
  seeds: number;
  results: Result[];
}

export interface Track {
  role: "obstacle" | "enemy" | "lure" | "player";
  number?: number;
  kind: number;
  radius: number;
  first_frame: number;
  /** In the film's units, x and then y for each frame. The first is from the origin. */
  moves: number[];
  /** On a surface, how far up the picture it reaches from its feet. */
  height?: number;
  /** There too, the frames at which it goes out of sight or comes back. */
  fades?: number[];
}

export interface Film {
  unit: number;
  frame_seconds: number;
  frames: number;
  is_sample: boolean;
  tracks: Track[];
  /** The run's length. Its last frame may come sooner. */
  seconds?: number;
  /** In a long run, each of these lists is an even sample. `total` is of hits after the warm-up. */
  hits: [seconds: number, x: number, y: number, total?: number][];
  shots: [seconds: number, x: number, y: number, toX: number, toY: number, radius: number][];
  /** Enemies' shots, each for a short leg of its flight. */
  flights?: [seconds: number, lasts: number, x: number, y: number, toX: number, toY: number, kind: number][];
  /** One that is cut short ends before it is due. */
  wind_ups?: [began: number, ended: number, due: number, enemy: number, heals: boolean][];
  blasts?: [began: number, landed: number, path: string, isThrown: boolean][];
  /** For each frame, which of the scenery's storeys is shown. */
  storeys?: number[];
}

export type Box = [left: number, top: number, right: number, bottom: number];
export type Cell = [column: number, row: number, count: number];

export interface Scenery {
  cell_size: number;
  bounds: Box | null;
  /** SVG paths. One that is not closed is a line. */
  walls: string[];
  see_through?: string[];
  hazards?: string[];
  /** On a surface, PNGs that fill the bounds. Every place is then in their pixels. */
  storeys?: string[];
}

export interface Pairing {
  warm_up: number;
  /** Only the first has its spans. Each of those has its figures under their metrics' names. */
  runs: { spans: ({ span: [number, number | null]; damage_by_kind?: number[] } & Record<string, unknown>)[] }[];
  ticks: Cell[];
  hits: Cell[];
  film: Film;
  stage: number;
}

function read(id: string): unknown {
  return JSON.parse(find(id, HTMLScriptElement).text);
}

export const summary = read("summary") as Summary;
/** The pairings are in the order of the summary's results. */
export const runs = read("runs") as { pairings: Pairing[]; stages: Scenery[] };
export const look = read("look") as { metric: string; colours: string[] };

export const hordes = [...new Set(summary.results.map((result) => result.horde))];
export const bots = [...new Set(summary.results.map((result) => result.bot))];

const ofKind = "damage_by_kind.";

export function estimateIn(figures: Figures, metric: string): Estimate | null {
  const [table, key] = metric.startsWith(ofKind)
    ? [figures.damage_by_kind, metric.slice(ofKind.length)]
    : [figures.metrics, metric];
  // A kind may be named as something that every object inherits.
  return Object.keys(table).includes(key) ? (table[key] ?? null) : null;
}

/** Those that any of them has a figure for. A kind's damage is of interest only among several. */
export function metricsIn(all: Figures[]): string[] {
  const kinds = new Set(all.flatMap((figures) => Object.keys(figures.damage_by_kind)));
  const ofKinds = kinds.size > 1 ? [...kinds].map((kind) => ofKind + kind) : [];
  return [...Object.keys(all[0]?.metrics ?? {}), ...ofKinds].filter((name) =>
    all.some((figures) => estimateIn(figures, name)),
  );
}

export function estimateOf(horde: string, bot: string, metric: string): Estimate | null {
  const found = summary.results.find((result) => result.horde === horde && result.bot === bot);
  return found ? estimateIn(found, metric) : null;
}

export function colourOf(index: number): string {
  return look.colours[index % look.colours.length] ?? "white";
}
