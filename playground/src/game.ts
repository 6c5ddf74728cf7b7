// The stage: what each gesture and key does, and drawing a frame.
import { attempt, byId, iconButton, make, press, setText } from "./dom";
import { enemyAt, inspect } from "./inspector";
import { mountKeys } from "./keys";
import { Overlay } from "./overlay";
import { Player } from "./player";
import { Pointers } from "./pointers";
import { Reasons, layers } from "./reasons";
import type { Run } from "./run";
import { drawSketch } from "./sketch";
import type { Size, Stage } from "./stage";
import { switchTactic, tactics } from "./tactics";
import { Transport } from "./transport";
import { WallTools } from "./wall_tools";
import type { Workshop } from "./workshop";

const hints = {
  flat: {
    mouse:
      "WASD or hold the mouse to run · Space shoots · E throws a lure · Click an enemy to see why it moves",
    touch: "Drag to run · Tap an enemy to see why it moves",
  },
  surface: {
    mouse: "WASD runs · Drag to look round · Space shoots · Click an enemy to see why it moves",
    touch: "Drag to run · Two fingers look round · Tap an enemy to see why it moves",
  },
  space: {
    mouse: "Drag to look round · WASD flies · Space shoots · Click a ship to see why it moves",
    touch: "Drag to look round, or with Player set to You, to fly",
  },
};

export type Stages = Record<keyof typeof hints, () => Stage>;

function sortOf(run: Run): keyof Stages {
  return run.isSpace ? "space" : run.isOnSurface ? "surface" : "flat";
}

export class Game {
  readonly transport: Transport;
  readonly player: Player;
  readonly reasons = new Reasons();
  private readonly canvas = byId("overlay") as HTMLCanvasElement;
  private readonly walls: WallTools;
  private stage: Stage;
  private size: Size = { width: 1, height: 1 };
  private showsSpawns = true;

  constructor(
    private readonly workshop: Workshop,
    stages: Stages,
  ) {
    this.stage = stages.flat();
    this.transport = new Transport(workshop);
    this.walls = new WallTools(workshop);
    const isDrawing = () => this.walls.tool !== "pointer";
    this.player = new Player(workshop, this.mountPointers(), () => this.stage, isDrawing);
    mountKeys(this.canvas, workshop, this.player, this.keyActions());
    this.mountTools();
    new ResizeObserver(() => {
      this.size = { width: this.canvas.clientWidth || 1, height: this.canvas.clientHeight || 1 };
    }).observe(this.canvas);
    workshop.listen((change) => {
      const { run } = workshop;
      if (change === "driver" || change === "tuned") return;
      if (change === "opened") {
        this.stage.canvas.remove();
        this.stage = stages[sortOf(run)]();
        byId("stage").prepend(this.stage.canvas);
      }
      if (change !== "edited") this.reasons.chosen = 0;
      this.stage.build(run);
      if (change === "opened") this.stage.frame(run);
    });
  }

  frame(seconds: number): void {
    const { run } = this.workshop;
    const { transport, reasons } = this;
    run.world.debug.setOn(reasons.areWanted);
    const isHeld = transport.isPaused || document.querySelector("dialog[open]") !== null;
    if (!isHeld) {
      transport.isPaused ||= !attempt(() => {
        this.player.steer();
        run.advance(seconds, this.player.act.bind(this.player));
      });
    } else if (run.count === 0 && run.world.tick === 0 && run.lab.headCount() > 0) {
      // Waves come with the first step, and until then the stage would be empty.
      run.step();
      run.read(1);
    }
    reasons.update(run, isHeld);
    this.stage.draw(run, this.size);
    const overlay = new Overlay(this.canvas, this.stage, this.size);
    if (this.showsSpawns) overlay.drawSpawnAreas(run);
    drawSketch(overlay, run.lab.fight());
    overlay.drawReasons(run, reasons.shapes);
    overlay.drawTargets(run);
    inspect(reasons, this.workshop, overlay);
    this.walls.preview(overlay);
    this.player.drawStick(overlay);
    transport.update();
    const hint = hints[sortOf(run)][matchMedia("(pointer: coarse)").matches ? "touch" : "mouse"];
    setText(byId("hint"), this.walls.tool === "pointer" ? hint : "Drag to draw a wall");
  }

  private mountPointers(): Pointers {
    return new Pointers(this.canvas, {
      enemyAt: (at) => enemyAt(at, this.workshop.run, this.stage),
      tap: (enemy) => (this.reasons.chosen = enemy),
      rightClick: () => (this.player.wantsShot = true),
      drag: ({ now, isTouch }, from) => {
        // On a surface, one finger runs.
        if (!isTouch || this.workshop.run.isSpace)
          this.stage.orbit?.(now.x - from.x, now.y - from.y);
        if (this.walls.tool !== "pointer") {
          for (const point of [from, now].map((pixel) => this.stage.pointAt(pixel))) {
            this.walls.drag(point, this.stage.project(point)?.scale ?? 1);
          }
        }
      },
      release: this.walls.finish.bind(this.walls),
      zoom: (factor) => {
        this.stage.zoom(factor);
      },
      swipe: (right, down) => this.stage.orbit?.(right, down),
    });
  }

  private keyActions(): Record<string, () => void> {
    const { player, transport, workshop } = this;
    const actions: Record<string, () => void> = {
      KeyE: player.throwLure.bind(player),
      KeyP: () => (transport.isPaused = !transport.isPaused),
      KeyR: workshop.restart.bind(workshop),
      Comma: transport.back.bind(transport),
      Period: transport.step.bind(transport),
      Space: () => (player.wantsShot = true),
      Escape: () => {
        this.reasons.chosen = 0;
        this.walls.choose("pointer");
      },
    };
    tactics.forEach((_, index) => {
      actions[`Digit${String(index + 1)}`] = () => {
        switchTactic(workshop, index);
      };
    });
    return actions;
  }

  private mountTools(): void {
    const zoomer = (factor: number) => () => {
      this.stage.zoom(factor);
    };
    byId("tools").append(
      ...this.walls.buttons,
      iconButton("undo", "Undo", this.workshop.travel.bind(this.workshop, "undo")),
      iconButton("zoomIn", "Zoom in", zoomer(1.5)),
      iconButton("zoomOut", "Zoom out", zoomer(1 / 1.5)),
    );
    const addChip = (name: string, isOn: boolean, toggle: () => boolean) => {
      const chip = make("button", {}, name);
      chip.onclick = () => {
        press(chip, toggle());
      };
      press(chip, isOn);
      byId("layers").append(chip);
    };
    const { shown } = this.reasons;
    for (const [name, own] of Object.entries(layers)) {
      addChip(name, false, () => {
        for (const layer of own) if (!shown.delete(layer)) shown.add(layer);
        return shown.has(own[0]);
      });
    }
    addChip("Spawns", true, () => (this.showsSpawns = !this.showsSpawns));
  }
}
