// A first visit: seek loses to a circle, encircle does not, and then the visitor tries.
import { byId, setText } from "./dom";
import type { Game } from "./game";
import { worldFiles } from "./library";
import type { Metrics } from "./metrics";
import type { Workshop } from "./workshop";

/** Each is shown `from` a moment by which its pattern has formed, for so many seconds. */
const stops = [
  {
    file: "scenarios/circle_strafing.toml",
    from: 25,
    seconds: 11,
    title: "seek loses to a circle",
    text: "These enemies run straight at the blue player, so they fall in behind and never catch it.",
  },
  {
    file: "scenarios/encircle.toml",
    from: 25,
    seconds: 11,
    title: "encircle does not",
    text: "The same enemies at the same speed, with one word changed. They read the turn, and cut it off.",
  },
  {
    file: "scenarios/encircle.toml",
    from: 0,
    seconds: 6,
    title: "Now you try",
    text: matchMedia("(pointer: coarse)").matches
      ? "Drag to run. See how long you can stay clear of them."
      : "Run with WASD or the arrow keys. Then drop a level of your own on the page.",
  },
];

export class Tour {
  /** The place in `stops`, while the tour lasts. */
  private stop: number | undefined;
  private isWaiting = false;

  constructor(
    private readonly workshop: Workshop,
    private readonly game: Game,
    private readonly metrics: Metrics,
  ) {
    byId("tour-next").onclick = () => {
      this.go((this.stop ?? stops.length) + 1);
    };
    byId("tour-skip").onclick = this.end.bind(this);
    byId("tour-again").onclick = () => {
      (byId("gallery") as HTMLDialogElement).close();
      this.go(0);
    };
    // Someone who opens, edits or plays anything has gone their own way.
    workshop.listen((change) => {
      if (change !== "restarted" && (change !== "driver" || this.stop !== stops.length - 1))
        this.end();
    });
  }

  go(stop: number): void {
    const { workshop } = this;
    const { file: id, from = 0, title = "", text = "" } = stops[stop] ?? {};
    const file = worldFiles().find((any) => any.id === id);
    this.end();
    if (!file) return;
    workshop.open(file);
    while (workshop.run.seconds < from) workshop.run.step();
    const isLast = stop === stops.length - 1;
    if (isLast) workshop.handTo("person");
    this.stop = stop;
    this.game.transport.isPaused = this.isWaiting = isLast;
    byId("tour-title").textContent = title;
    byId("tour-text").textContent = text;
    byId("tour-count").textContent = `${String(stop + 1)} of ${String(stops.length)}`;
    byId("tour-next").textContent = isLast ? "Done" : "Next";
    byId("tour-skip").hidden = isLast;
    byId("tour").hidden = false;
  }

  /** Once a frame. */
  update(): void {
    const { stop, game } = this;
    if (stop === undefined) return;
    if (this.isWaiting && game.player.wantsToMove) game.transport.isPaused = this.isWaiting = false;
    const hits = this.metrics.history.at(-1)?.taken ?? 0;
    setText(byId("tour-hits"), `${hits.toFixed(0)} hits a minute`);
    const { from = 0, seconds = 1 } = stops[stop] ?? {};
    const share = (this.workshop.run.seconds - from) / seconds;
    (byId("tour-progress") as HTMLProgressElement).value = share;
    if (share >= 1) this.go(stop + 1);
  }

  private end(): void {
    if (this.isWaiting) this.game.transport.isPaused = this.isWaiting = false;
    this.stop = undefined;
    byId("tour").hidden = true;
  }
}
