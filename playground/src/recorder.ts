// Recording the player's path, to compare hordes against.
import { attach } from "./attachments";
import { byId, download, press, toast } from "./dom";
import type { Transport } from "./transport";
import type { Workshop } from "./workshop";

export class Recorder {
  /** While one is being made: the id of its world file, and the name that it will have. */
  private take: { file: string; name: string } | undefined;

  constructor(workshop: Workshop, transport: Transport) {
    const { lab } = workshop;
    byId("record").onclick = () => {
      if (this.take) {
        this.finish(lab.recording());
      } else if (workshop.restart() && workshop.handTo("person")) {
        // A recording starts with the run, as a replay of it does.
        const { id, name } = workshop.file;
        this.setTake({ file: id, name: `${name.replace(/\.toml$/i, "")}-run.csv` });
        transport.isPaused = false;
      }
    };
    workshop.listen((change) => {
      if (!this.take || (change !== "opened" && change !== "restarted")) return;
      toast("A new run has started, which ends the recording.");
      this.finish(lab.lastRecording());
    });
    addEventListener("beforeunload", (event) => {
      if (this.take) event.preventDefault();
    });
  }

  private setTake(take: typeof this.take): void {
    this.take = take;
    press(byId("record"), take !== undefined);
    byId("record").lastElementChild?.replaceChildren(take ? "Stop and save" : "Record");
  }

  private finish(rows: string): void {
    const seconds = parseFloat(rows.trimEnd().split("\n").at(-1) ?? "");
    if (this.take && seconds > 0) {
      void attach(this.take.file, new Map([[this.take.name, new TextEncoder().encode(rows)]]));
      download(this.take.name, rows);
      // A page is not told whether the browser went on to save a download.
      toast(
        `Downloading ${this.take.name}, ${seconds.toFixed(1)} s long. ` +
          "Choose it under Compare, to play any horde against it.",
      );
    } else {
      toast("Nothing was recorded, since no time had passed.");
    }
    this.setTake(undefined);
  }
}
