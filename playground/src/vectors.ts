import type { Vec3 } from "beset";

export const ZERO: Readonly<Vec3> = { x: 0, y: 0, z: 0 };
export const UP: Readonly<Vec3> = { x: 0, y: 0, z: 1 };

/** `a` and so many times `b`. */
export function plus(a: Vec3, b: Vec3, times = 1): Vec3 {
  return { x: a.x + times * b.x, y: a.y + times * b.y, z: a.z + times * b.z };
}

export function lengthOf({ x, y, z }: Vec3): number {
  return Math.hypot(x, y, z);
}

export function between(a: Vec3, b: Vec3, share: number): Vec3 {
  return plus(a, plus(b, a, -1), share);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export interface Box {
  low: Vec3;
  high: Vec3;
}

export function boxRound(points: Iterable<Vec3>): Box {
  const box = {
    low: { x: Infinity, y: Infinity, z: Infinity },
    high: { x: -Infinity, y: -Infinity, z: -Infinity },
  };
  for (const point of points) {
    for (const axis of ["x", "y", "z"] as const) {
      box.low[axis] = Math.min(box.low[axis], point[axis]);
      box.high[axis] = Math.max(box.high[axis], point[axis]);
    }
  }
  return box.low.x <= box.high.x ? box : { low: ZERO, high: ZERO };
}
