// Pausing, stepping and rewinding.
import { byId, fillTrack, icon } from "./dom";
import type { Workshop } from "./workshop";

export class Transport {
  private paused = false;
  private readonly timeline = byId("timeline") as HTMLInputElement;

  constructor(private readonly workshop: Workshop) {
    byId("restart").onclick = workshop.restart.bind(workshop);
    byId("back").onclick = this.back.bind(this);
    byId("pause").onclick = () => (this.isPaused = !this.isPaused);
    byId("step").onclick = this.step.bind(this);
    this.timeline.oninput = () => {
      this.rewind(this.timeline.valueAsNumber);
    };
    this.isPaused = false;
  }

  get isPaused(): boolean {
    return this.paused;
  }

  set isPaused(paused: boolean) {
    this.paused = paused;
    const button = byId("pause");
    button.replaceChildren(icon(paused ? "play" : "pause"));
    button.setAttribute("aria-label", paused ? "Play" : "Pause");
  }

  step(): void {
    this.isPaused = true;
    this.workshop.run.step();
    this.workshop.run.read(1);
  }

  back(): void {
    const { lab, run } = this.workshop;
    const wanted = run.world.tick - run.settings.tickRate;
    this.rewind(Math.max(lab.rememberedTicks().filter((tick) => tick <= wanted).length - 1, 0));
  }

  update(): void {
    const { lab, run } = this.workshop;
    const { tick } = run.world;
    const ticks = lab.rememberedTicks();
    this.timeline.max = String(ticks.length - 1);
    this.timeline.valueAsNumber = ticks.filter((remembered) => remembered <= tick).length - 1;
    fillTrack(this.timeline);
    byId("clock").textContent = `${(tick / run.settings.tickRate).toFixed(this.paused ? 2 : 1)} s`;
  }

  private rewind(moment: number): void {
    this.isPaused = true;
    this.workshop.lab.rewind(moment);
    this.workshop.run.jumped();
  }
}
