import { loadAttachments } from "./attachments";
import { ComparePanel } from "./compare_panel";
import { DirectorSettings } from "./director_settings";
import { attemptLater, byId, fillIcons, messageOf } from "./dom";
import { FlatStage } from "./flat_stage";
import { mountGallery } from "./gallery";
import { Game } from "./game";
import { Intake, mountIntake } from "./intake";
import { KindSettings } from "./kind_settings";
import { Lab } from "./lab";
import { LevelDialog } from "./level_dialog";
import { migrateCompanions, worldFiles } from "./library";
import { Metrics } from "./metrics";
import { Recorder } from "./recorder";
import { mountRunSettings } from "./run_settings";
import { hasLink, mountSharing, openLink } from "./sharing";
import { SpaceStage } from "./space_stage";
import { recallOpenFile } from "./storage";
import { SurfaceStage } from "./surface_stage";
import { mountTactics } from "./tactics";
import { Tour } from "./tour";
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

/** It is made when it is first asked for. */
function once<Thing>(create: () => Thing): () => Thing {
  let thing: Thing | undefined;
  return () => (thing ??= create());
}

async function start(): Promise<void> {
  fillIcons();
  mountTabs();
  const [lab, flatStage] = await Promise.all([
    Lab.load(),
    FlatStage.create(),
    loadAttachments().then(migrateCompanions),
  ]);
  const workshop = new Workshop(lab);
  const game = new Game(workshop, {
    flat: () => flatStage,
    surface: once(() => new SurfaceStage()),
    space: once(() => new SpaceStage()),
  });
  const metrics = new Metrics(workshop);
  const panels = [new DirectorSettings(workshop, metrics), new KindSettings(workshop)];
  const tour = new Tour(workshop, game, metrics);
  new Recorder(workshop, game.transport);
  new ComparePanel(workshop);
  for (const mount of [mountTactics, mountRunSettings, mountGallery]) mount(workshop);
  const spareLab = once(() => Lab.load());
  const intake = new Intake(workshop, new LevelDialog(workshop, spareLab), spareLab);
  mountIntake(intake);
  mountSharing(workshop, intake);

  const find = (id?: string) => worldFiles().find((file) => file.id === id);
  const file = find(recallOpenFile()) ?? find(FIRST_FILE);
  if (recallOpenFile() === undefined && !hasLink()) tour.go(0);
  else if (file) workshop.open(file);
  byId("loading").hidden = true;
  attemptLater(openLink(intake));

  let last = performance.now();
  const onFrame = (now: number) => {
    requestAnimationFrame(onFrame);
    game.frame(Math.max(now - last, 0) / 1000);
    metrics.update(game.transport.isPaused);
    for (const part of [...panels, tour]) part.update();
    last = now;
  };
  requestAnimationFrame(onFrame);
}

start().catch((error: unknown) => {
  byId("loading").textContent =
    `The playground could not start. It needs WebGL 2, and WebAssembly with SIMD and exceptions. ` +
    messageOf(error);
});
