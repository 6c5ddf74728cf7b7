// The mouse and fingers on the stage, as gestures.
import type { Enemy } from "beset";
import type { Pixel } from "./stage";

export interface Hold {
  start: Pixel;
  now: Pixel;
  isTouch: boolean;
  since: number;
  hasMoved: boolean;
  /** The enemy that it came down on, or 0. However long it stays there, it is a tap. */
  enemy: Enemy;
}

export interface Gestures {
  enemyAt(at: Pixel): Enemy;
  tap(enemy: Enemy): void;
  rightClick(): void;
  drag(hold: Hold, from: Pixel): void;
  release(): void;
  zoom(factor: number): void;
  /** Two fingers have moved together by this much. */
  swipe(right: number, down: number): void;
}

const TAP_PIXELS = 6;
const TAP_MS = 250;
const isTap = (hold: Hold, time: number) =>
  !hold.hasMoved && (hold.enemy !== 0 || time - hold.since <= TAP_MS);
const gap = (a: Pixel, b: Pixel) => Math.hypot(a.x - b.x, a.y - b.y);

export class Pointers {
  /** Where the mouse is, while it is over the stage. */
  hover: Pixel | undefined;
  isRightButtonDown = false;
  private readonly holds = new Map<number, Hold>();

  constructor(
    surface: HTMLElement,
    private readonly gestures: Gestures,
  ) {
    surface.onpointerdown = (event) => {
      surface.setPointerCapture(event.pointerId);
      surface.focus({ preventScroll: true });
      this.track(event);
    };
    surface.onpointermove = surface.onpointerup = surface.onpointercancel = this.track.bind(this);
    surface.onpointerleave = () => (this.hover = undefined);
    surface.oncontextmenu = () => false;
    const onWheel = (event: WheelEvent) => {
      event.preventDefault();
      gestures.zoom(2 ** (-event.deltaY / (event.deltaMode === 0 ? 400 : 12)));
    };
    surface.addEventListener("wheel", onWheel, { passive: false });
  }

  /** The one pointer that is down, once that is no longer a tap. */
  get hold(): Hold | undefined {
    const [hold, other] = this.holds.values();
    return hold && !other && !isTap(hold, performance.now()) ? hold : undefined;
  }

  // A second mouse button comes as a move, so all events are read by which buttons are down.
  private track(event: PointerEvent): void {
    const now = { x: event.offsetX, y: event.offsetY };
    const isTouch = event.pointerType !== "mouse";
    const isDown = (event.buttons & 1) !== 0 && event.type !== "pointercancel";
    const hold = this.holds.get(event.pointerId);
    this.hover = isTouch ? undefined : now;
    const isRightDown = (event.buttons & 2) !== 0;
    if (isRightDown && !this.isRightButtonDown) this.gestures.rightClick();
    this.isRightButtonDown = isRightDown;
    if (!hold) {
      if (!isDown) return;
      const [since, hasMoved] = [event.timeStamp, this.holds.size > 0];
      const enemy = this.gestures.enemyAt(now);
      this.holds.set(event.pointerId, { start: now, now, isTouch, since, hasMoved, enemy });
    } else if (isDown) {
      this.move(hold, now);
    } else {
      this.holds.delete(event.pointerId);
      if (isTap(hold, event.timeStamp)) this.gestures.tap(hold.enemy);
      else this.gestures.release();
    }
  }

  private move(hold: Hold, now: Pixel): void {
    const from = hold.hasMoved ? hold.now : hold.start;
    const other = [...this.holds.values()].find((any) => any !== hold);
    hold.now = now;
    hold.hasMoved ||= gap(hold.start, now) > TAP_PIXELS;
    if (other) {
      this.gestures.zoom(gap(now, other.now) / Math.max(gap(from, other.now), 1));
      this.gestures.swipe((now.x - from.x) / 2, (now.y - from.y) / 2);
    } else if (hold.hasMoved) {
      this.gestures.drag(hold, from);
    }
  }
}
