import { byId, fillIcons, messageOf } from "./dom";
import { mountFiles } from "./files";
import { FlatStage } from "./flat_stage";
import { mountGallery } from "./gallery";
import { Game } from "./game";
import { mountKindSettings } from "./kind_settings";
import { Lab } from "./lab";
import { worldFiles } from "./library";
import { mountRunSettings } from "./run_settings";
import { SpaceStage } from "./space_stage";
import { recallOpenFile } from "./storage";
import { mountTactics } from "./tactics";
import { Workshop } from "./workshop";

const FIRST_FILE = "scenarios/arena.toml";

function mountTabs(): void {
  const tabs = [...document.querySelectorAll<HTMLElement>("[role=tab]")];
  for (const tab of tabs) {
    tab.onclick = () => {
      // On a phone the panel starts shut, and its open tab shuts it again.
      const { classList } = document.body;
      classList.toggle("tuning", !(classList.contains("tuning") && tab.ariaSelected === "true"));
      for (const other of tabs) {
        other.setAttribute("aria-selected", String(other === tab));
        byId(other.getAttribute("aria-controls") ?? "").hidden = other !== tab;
      }
    };
  }
}

async function start(): Promise<void> {
  fillIcons();
  mountTabs();
  const [lab, flatStage] = await Promise.all([Lab.load(), FlatStage.create()]);
  const workshop = new Workshop(lab);
  let spaceStage: SpaceStage | undefined;
  const game = new Game(workshop, flatStage, () => (spaceStage ??= new SpaceStage()));
  for (const mount of [
    mountTactics,
    mountRunSettings,
    mountKindSettings,
    mountGallery,
    mountFiles,
  ]) {
    mount(workshop);
  }
  const find = (id?: string) => worldFiles().find((file) => file.id === id);
  const file = find(recallOpenFile()) ?? find(FIRST_FILE);
  if (file) workshop.open(file);
  byId("loading").hidden = true;

  let last = performance.now();
  const onFrame = (now: number) => {
    requestAnimationFrame(onFrame);
    game.frame(Math.max(now - last, 0) / 1000);
    last = now;
  };
  requestAnimationFrame(onFrame);
}

start().catch((error: unknown) => {
  byId("loading").textContent =
    `The playground could not start. It needs WebGL 2, and WebAssembly with SIMD and exceptions. ` +
    messageOf(error);
});
