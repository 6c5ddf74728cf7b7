// Pausing, stepping, rewinding and recording.
import { byId, download, fillTrack, icon, press, toast } from "./dom";
import type { Workshop } from "./workshop";

export class Transport {
  private paused = false;
  private isRecording = false;
  private readonly timeline = byId("timeline") as HTMLInputElement;

  constructor(private readonly workshop: Workshop) {
    byId("restart").onclick = workshop.restart.bind(workshop);
    byId("back").onclick = this.back.bind(this);
    byId("pause").onclick = () => (this.isPaused = !this.isPaused);
    byId("step").onclick = this.step.bind(this);
    byId("record").onclick = this.toggleRecording.bind(this);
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

  /** A recording starts with the run, as a replay of it does. */
  private toggleRecording(): void {
    const { workshop } = this;
    const { name } = workshop.file;
    const button = byId("record");
    this.isRecording = !this.isRecording;
    press(button, this.isRecording);
    button.lastElementChild?.replaceChildren(this.isRecording ? "Stop and save" : "Record");
    if (this.isRecording) {
      workshop.restart();
      workshop.handTo("person");
      this.isPaused = false;
    } else {
      const saved = `${name.replace(/\.toml$/i, "")}-run.csv`;
      download(saved, workshop.lab.recording());
      toast(
        `Saved ${saved}. Give it to beset compare with --replay, to play any horde against it.`,
      );
    }
  }
}
