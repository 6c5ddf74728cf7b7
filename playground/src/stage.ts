import type { Vec3 } from "beset";
import type { Run } from "./run";

/** A place on the screen, in CSS pixels from the stage's top left corner. */
export interface Pixel {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Draws the scenery and the horde, in 2D or in 3D. The overlay draws all else on top. */
export interface Stage {
  readonly canvas: HTMLCanvasElement;
  /** After a start or an edit. */
  build(run: Run): void;
  /** Shows the whole of a new run. */
  frame(run: Run): void;
  draw(run: Run, size: Size): void;
  zoom(factor: number): void;
  /** `scale` is the pixels to a unit there. Nothing, behind the eye. */
  project(point: Vec3): (Pixel & { scale: number }) | undefined;
  pointAt(pixel: Pixel): Vec3;
  /** The way that keys mean: `up` is up the screen, or in 3D, into it. */
  wayOf(right: number, up: number): Vec3;
  /** Less than 1 on a storey that is cut away or hidden. */
  opacityAt?(point: Vec3): number;
  orbit?(right: number, down: number): void;
}

export function pixelRatio(): number {
  return Math.min(devicePixelRatio, 2);
}
