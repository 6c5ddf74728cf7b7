// What the command writes into the page.
import { find } from "./dom";

export interface Estimate {
  mean: number;
  margin: number | null;
  runs: number;
}

export interface Result {
  horde: string;
  bot: string;
  kinds: string[];
  metrics: Record<string, Estimate | null>;
  damage_by_kind: Record<string, Estimate | null>;
}

interface Summary {
  first_seed: number;
  seeds: number;
  results: Result[];
}

export interface Track {
  role: "obstacle" | "enemy" | "lure" | "player";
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
  hits: [seconds: number, x: number, y: number][];
  shots: [seconds: number, x: number, y: number, toX: number, toY: number, radius: number][];
  /** Enemies' shots, each for up to one frame of its flight. */
  projectiles?: [frame: number, frames: number, x: number, y: number, toX: number, toY: number, kind: number][];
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

export function estimateOf(horde: string, bot: string, metric: string): Estimate | null {
  const found = summary.results.find((result) => result.horde === horde && result.bot === bot);
  return found?.metrics[metric] ?? null;
}

export function colourOf(index: number): string {
  return look.colours[index % look.colours.length] ?? "white";
}

export function figure(value: number): string {
  return value.toFixed(value > 0 && value < 1 ? 2 : 1);
}
