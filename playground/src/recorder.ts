// Recording the player's path, for beset compare --replay.
import { byId, download, press, toast } from "./dom";
import type { Transport } from "./transport";
import type { Workshop } from "./workshop";

function save(name: string, recording: string): void {
  const seconds = parseFloat(recording.trimEnd().split("\n").at(-1) ?? "");
  if (seconds > 0) {
    download(name, recording);
    // A page is not told whether the browser went on to save a download.
    toast(
      `Downloading ${name}, ${seconds.toFixed(1)} s long. ` +
        "Give it to beset compare with --replay, to play any horde against it.",
    );
  } else {
    toast("Nothing was recorded, since no time had passed.");
  }
}

export function mountRecorder(workshop: Workshop, transport: Transport): void {
  const { lab } = workshop;
  const button = byId("record");
  /** The name that the take will be saved under, while one is being recorded. */
  let take: string | undefined;
  const setTake = (name: string | undefined) => {
    take = name;
    press(button, take !== undefined);
    button.lastElementChild?.replaceChildren(take === undefined ? "Record" : "Stop and save");
  };

  button.onclick = () => {
    if (take !== undefined) {
      save(take, lab.recording());
      setTake(undefined);
    } else if (workshop.restart() && workshop.handTo("person")) {
      // A recording starts with the run, as a replay of it does.
      setTake(`${workshop.file.name.replace(/\.toml$/i, "")}-run.csv`);
      transport.isPaused = false;
    }
  };
  workshop.listen((change) => {
    if (take === undefined || (change !== "opened" && change !== "restarted")) return;
    toast("A new run has started, which ends the recording.");
    save(take, lab.lastRecording());
    setTake(undefined);
  });
  addEventListener("beforeunload", (event) => {
    if (take !== undefined) event.preventDefault();
  });
}
