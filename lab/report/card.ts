// One horde against one bot: its replay, its heat maps and its figures over time.
import { colourOf, type Pairing, type Result, type Scenery, summary } from "./data";
import { html, swatch } from "./dom";
import { figure } from "./format";
import { extentOf, heatMap } from "./heat";
import { Replay } from "./replay";
import { type Plot, Timeline } from "./timeline";

function view(canvas: HTMLCanvasElement, caption: HTMLElement): HTMLElement {
  return html("figure", "", canvas, caption);
}

function withDamage(kind: string, result: Result): string {
  const damage = result.damage_by_kind[kind]?.mean ?? 0;
  return damage > 0 ? `${kind} (${figure(damage)} damage a run)` : kind;
}

function hitsText(hits: number): string {
  return `${hits.toLocaleString("en")} ${hits === 1 ? "hit" : "hits"}`;
}

export class Card {
  readonly element: HTMLElement;
  readonly replay: Replay;
  private readonly caption = html("figcaption", "");
  private readonly chart = html("div", "");
  private timeline: Timeline | undefined;

  constructor(
    readonly result: Result,
    readonly pairing: Pairing,
    scenery: Scenery,
  ) {
    this.replay = new Replay(pairing.film, scenery, pairing.warm_up);
    const box = extentOf(scenery, pairing.ticks);
    const hits = pairing.hits.reduce((total, cell) => total + cell[2], 0);
    const scope =
      (pairing.warm_up > 0 ? " after the warm-up" : "") +
      (summary.seeds > 1 ? `, in ${String(summary.seeds)} seeds` : "");
    const where = hits > 0 ? `Where it took its ${hitsText(hits)}` : "It took no hits";
    const views = [
      view(this.replay.stage.canvas, this.caption),
      view(heatMap(scenery, box, pairing.ticks, 190), html("figcaption", "", `Where it went${scope}`)),
      view(heatMap(scenery, box, pairing.hits, 42), html("figcaption", "", where + scope)),
    ];
    const key = result.kinds.map((kind, place) =>
      html("span", "", swatch(colourOf(place)), withDamage(kind, result)),
    );
    const heading = html("header", "", html("h3", "", result.horde), html("span", "note", ...key));
    this.element = html("article", "", heading, this.chart, html("div", "views", ...views));
  }

  plot(plot: Omit<Plot, "warmUp" | "width">, seek: (seconds: number) => void): void {
    const own = { ...plot, warmUp: this.pairing.warm_up, width: this.chart.clientWidth };
    this.timeline = plot.taken.length > 0 ? new Timeline(this.result, own, seek) : undefined;
    this.chart.replaceChildren(this.timeline?.element ?? "");
  }

  showMoment(seconds: number): void {
    const { film, warm_up } = this.pairing;
    this.replay.draw(seconds);
    this.timeline?.showMoment(seconds);
    const sample = film.is_sample ? ", with part of the horde" : "";
    const hits = hitsText(this.replay.hitsBy(seconds));
    const score =
      Math.min(seconds, this.replay.seconds) < warm_up
        ? "warming up, so no hits count"
        : `${hits} ${warm_up > 0 ? "since the warm-up" : "so far"}`;
    this.caption.textContent = `Replay of seed ${String(summary.first_seed)}${sample}: ${score}`;
  }
}
