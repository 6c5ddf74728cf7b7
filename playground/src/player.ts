// Running, shooting and throwing, by keyboard, mouse or touch.
import type { Vec3 } from "beset";
import { attempt, byId } from "./dom";
import type { Overlay } from "./overlay";
import type { Hold, Pointers } from "./pointers";
import type { Stage } from "./stage";
import { colours } from "./theme";
import { UP, ZERO, lengthOf, plus } from "./vectors";
import type { Workshop } from "./workshop";

const STICK_PIXELS = 36;
const THROW_SECONDS = 1.5;

/** By place on the keyboard, so that any layout works. */
export const heldKeys = {
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  up: ["KeyW", "ArrowUp"],
  down: ["KeyS", "ArrowDown"],
  shoot: ["Space"],
};

function stickOf({ start, now }: Hold): [right: number, up: number] {
  const reach = Math.max(Math.hypot(now.x - start.x, now.y - start.y), STICK_PIXELS);
  return [(now.x - start.x) / reach, (start.y - now.y) / reach];
}

export class Player {
  readonly keys = new Set<string>();
  /** A tap that ends between two ticks still fires. */
  wantsShot = false;
  private isButtonDown = false;
  private heading: Vec3 = { x: 1, y: 0, z: 0 };

  constructor(
    private readonly workshop: Workshop,
    private readonly pointers: Pointers,
    private readonly stage: () => Stage,
    private readonly isDrawing: () => boolean,
  ) {
    const button = byId("shoot");
    button.onpointerdown = () => (this.wantsShot = this.isButtonDown = true);
    button.onpointerup = button.onpointerleave = () => (this.isButtonDown = false);
    // A browser makes no click of a second finger. One with no detail is from the keyboard.
    byId("lure").onpointerdown = this.throwLure.bind(this);
    byId("lure").onclick = ({ detail }) => {
      if (detail === 0) this.throwLure();
    };
  }

  get wantsToMove(): boolean {
    return lengthOf(this.way()) > 0;
  }

  /** Once a frame. Any move takes the player from a bot. */
  steer(): void {
    const { workshop } = this;
    const way = this.way();
    if (lengthOf(way) > 0) {
      this.heading = plus(ZERO, way, 1 / lengthOf(way));
      if (workshop.driver !== "person" && workshop.run.player) workshop.handTo("person");
    }
    workshop.lab.steer(way);
  }

  /** Once a tick. */
  act(): void {
    if (
      this.wantsShot ||
      this.isButtonDown ||
      this.isHeld("shoot") ||
      this.pointers.isRightButtonDown
    ) {
      const { lab, run } = this.workshop;
      const aim = run.isSpace ? undefined : this.aim();
      // On a surface, it fires level from the chest.
      lab.shoot(aim && plus(aim, UP, run.isOnSurface ? 2 * (run.player?.radius ?? 0) : 0));
    }
    this.wantsShot = false;
  }

  throwLure(): void {
    const { player } = this.workshop.run;
    const place =
      this.aim() ?? (player && plus(player, this.heading, THROW_SECONDS * player.speed));
    attempt(() => {
      if (place) this.workshop.lab.throwLure(place);
    });
  }

  drawStick(overlay: Overlay): void {
    const hold = this.hold();
    if (hold?.isTouch && !this.workshop.run.isSpace) {
      const [right, up] = stickOf(hold);
      const { x, y } = hold.start;
      overlay.disc(hold.start, STICK_PIXELS + 8, `${colours.text}18`);
      overlay.disc(
        { x: x + right * STICK_PIXELS, y: y - up * STICK_PIXELS },
        18,
        `${colours.player}80`,
      );
    }
  }

  private isHeld(action: keyof typeof heldKeys): boolean {
    return heldKeys[action].some((code) => this.keys.has(code));
  }

  private hold(): Hold | undefined {
    return this.isDrawing() ? undefined : this.pointers.hold;
  }

  private aim(): Vec3 | undefined {
    return this.pointers.hover && this.stage().pointAt(this.pointers.hover);
  }

  private way(): Vec3 {
    const { run, driver } = this.workshop;
    const stage = this.stage();
    const right = Number(this.isHeld("right")) - Number(this.isHeld("left"));
    const up = Number(this.isHeld("up")) - Number(this.isHeld("down"));
    const hold = this.hold();
    if (right !== 0 || up !== 0) return stage.wayOf(right, up);
    if (!hold || !run.player) return ZERO;
    // There a drag turns the view, and a person flies where they look.
    if (run.isSpace) return driver === "person" ? stage.wayOf(0, 1) : ZERO;
    if (hold.isTouch) return stage.wayOf(...stickOf(hold));
    // There the mouse turns the view.
    if (run.isOnSurface) return ZERO;
    // It eases off over its last stride, or it would shake about the pointer.
    return plus(ZERO, plus(stage.pointAt(hold.now), run.player, -1), 6 / (run.player.speed || 1));
  }
}
