// The stage: what each gesture and key does, and drawing a frame.
import type { DebugLayer, Enemy } from "beset";
import { attempt, byId, iconButton, make, press } from "./dom";
import { enemyAt, inspect } from "./inspector";
import { wasClicked } from "./focus";
import { Metrics } from "./metrics";
import { Overlay, layers } from "./overlay";
import { Player, heldKeys } from "./player";
import { Pointers } from "./pointers";
import { mountRecorder } from "./recorder";
import type { Size, Stage } from "./stage";
import { switchTactic, tactics } from "./tactics";
import { Transport } from "./transport";
import { WallTools } from "./wall_tools";
import type { Workshop } from "./workshop";

const hints = {
  mouse:
    "WASD or hold the mouse to run · Space shoots · E throws a lure · Click an enemy to see why it moves",
  touch: "Drag to run · Tap an enemy to see why it moves",
  spaceMouse: "Drag to look round · WASD flies · Space shoots · Click a ship to see why it moves",
  spaceTouch: "Drag to look round, or with Player set to You, to fly",
  drawing: "Drag to draw a wall",
};

export class Game {
  private readonly canvas = byId("overlay") as HTMLCanvasElement;
  private readonly transport: Transport;
  private readonly metrics: Metrics;
  private readonly walls: WallTools;
  private readonly player: Player;
  private readonly shown = new Set<DebugLayer>();
  private stage: Stage;
  private size: Size = { width: 1, height: 1 };
  private chosen: Enemy = 0;

  constructor(
    private readonly workshop: Workshop,
    flatStage: Stage,
    spaceStage: () => Stage,
  ) {
    this.stage = flatStage;
    this.transport = new Transport(workshop);
    mountRecorder(workshop, this.transport);
    this.metrics = new Metrics(workshop);
    this.walls = new WallTools(workshop);
    const isDrawing = () => this.walls.tool !== "pointer";
    this.player = new Player(workshop, this.mountPointers(), () => this.stage, isDrawing);
    this.mountKeys();
    this.mountTools();
    new ResizeObserver(() => {
      this.size = { width: this.canvas.clientWidth || 1, height: this.canvas.clientHeight || 1 };
    }).observe(this.canvas);
    workshop.listen((change) => {
      const { run } = workshop;
      if (change === "driver" || change === "tuned") return;
      if (change === "opened") {
        this.stage.canvas.remove();
        this.stage = run.isSpace ? spaceStage() : flatStage;
        byId("stage").prepend(this.stage.canvas);
        this.stage.frame(run);
      }
      if (change !== "edited") this.chosen = 0;
      this.stage.build(run);
    });
  }

  frame(seconds: number): void {
    const { run } = this.workshop;
    run.world.debug.setOn(this.shown.size > 0 || this.chosen !== 0);
    if (!this.transport.isPaused && !(byId("gallery") as HTMLDialogElement).open) {
      this.transport.isPaused ||= !attempt(() => {
        this.player.steer();
        run.advance(seconds, this.player.act.bind(this.player));
      });
    }
    if (!run.world.enemies.isAlive(this.chosen)) this.chosen = 0;
    this.stage.draw(run, this.size);
    const overlay = new Overlay(this.canvas, this.stage, this.size);
    overlay.drawReasons(run, this.shown, this.chosen);
    overlay.drawShots(run);
    overlay.drawTargets(run);
    inspect(this.chosen, run, overlay);
    this.walls.preview(overlay);
    this.player.drawStick(overlay);
    this.transport.update();
    this.metrics.update(this.transport.isPaused);
    this.showHint();
  }

  private showHint(): void {
    const isTouch = matchMedia("(pointer: coarse)").matches;
    const usual = isTouch ? hints.touch : hints.mouse;
    const playing = this.workshop.run.isSpace
      ? isTouch
        ? hints.spaceTouch
        : hints.spaceMouse
      : usual;
    const hint = this.walls.tool === "pointer" ? playing : hints.drawing;
    if (byId("hint").textContent !== hint) byId("hint").textContent = hint;
  }

  private mountPointers(): Pointers {
    return new Pointers(this.canvas, {
      tap: (at) => (this.chosen = enemyAt(at, this.workshop.run, this.stage)),
      drag: ({ now }, from) => {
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
    });
  }

  private mountKeys(): void {
    const { player, transport, workshop } = this;
    const actions: Record<string, (() => void) | undefined> = {
      KeyE: player.throwLure.bind(player),
      KeyP: () => (transport.isPaused = !transport.isPaused),
      KeyR: workshop.restart.bind(workshop),
      Comma: transport.back.bind(transport),
      Period: transport.step.bind(transport),
      Space: () => (player.wantsShot = true),
      Escape: () => {
        this.chosen = 0;
        this.walls.choose("pointer");
      },
    };
    tactics.forEach((_, index) => {
      actions[`Digit${String(index + 1)}`] = () => {
        switchTactic(workshop, index);
      };
    });
    const held = Object.values(heldKeys).flat();
    addEventListener("keydown", (event) => {
      const { code, ctrlKey, metaKey, altKey, repeat } = event;
      const target = event.target as Element;
      if (ctrlKey || metaKey || altKey || !(held.includes(code) || code in actions)) return;
      if (target.closest("input[type=text], dialog, .cm-editor")) return;
      // A control keeps its keys only for someone who came to it by the keyboard.
      const owners = /^(Arrow|Space)/.test(code) ? "input, button, select" : "select";
      if (target === this.canvas || wasClicked(target)) {
        event.preventDefault();
        this.canvas.focus({ preventScroll: true });
      } else if (target.closest(owners)) return;
      if (held.includes(code)) player.keys.add(code);
      if (!repeat || code === "Period" || code === "Comma") actions[code]?.();
    });
    addEventListener("keyup", ({ code }) => player.keys.delete(code));
    addEventListener("blur", player.keys.clear.bind(player.keys));
  }

  private mountTools(): void {
    const zoomer = (factor: number) => () => {
      this.stage.zoom(factor);
    };
    byId("tools").append(
      ...this.walls.buttons,
      iconButton("undo", "Undo", this.workshop.undo.bind(this.workshop)),
      iconButton("zoomIn", "Zoom in", zoomer(1.5)),
      iconButton("zoomOut", "Zoom out", zoomer(1 / 1.5)),
    );
    for (const [name, own] of Object.entries(layers)) {
      const chip = make("button", {}, name);
      chip.onclick = () => {
        for (const layer of own) if (!this.shown.delete(layer)) this.shown.add(layer);
        press(chip, this.shown.has(own[0]));
      };
      press(chip, false);
      byId("layers").append(chip);
    }
  }
}
