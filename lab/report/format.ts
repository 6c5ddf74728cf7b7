// Numbers and names, as the page writes them.
import type { Estimate } from "./data";

/** The decimals that show so many digits of a figure, and at least one. */
function decimalsFor(value: number, digits: number): number {
  const size = Math.abs(value);
  return size > 0 && size < 1 ? Math.min(digits - 1 - Math.floor(Math.log10(size)), 9) : 1;
}

/** A small one keeps two digits, so that it does not round to zero. */
export function figure(value: number): string {
  return value.toFixed(decimalsFor(value, 2));
}

/** Such as " ± 2.3", or nothing. */
export function marginOf({ mean, margin }: Estimate): string {
  const usual = decimalsFor(mean, 2);
  const needed = decimalsFor(margin ?? 0, 1);
  // One that is far finer than its mean is only rounding.
  const decimals = needed > usual + 3 ? usual : Math.max(usual, needed);
  return margin === null ? "" : ` ± ${margin.toFixed(decimals)}`;
}

/** A moment of a run that is so long: in seconds, or from two minutes up, as on a clock. */
export function timeOf(seconds: number, length: number, decimals = 0): string {
  if (length < 120) {
    return `${decimals > 0 ? seconds.toFixed(decimals) : String(seconds)} s`;
  }
  const whole = Math.floor(seconds);
  return `${String(Math.floor(whole / 60))}:${String(whole % 60).padStart(2, "0")}`;
}

/** A kind's name is the user's, and stays as it is. */
export function titleOf(metric: string): string {
  return metric.startsWith("damage_by_kind.")
    ? metric.replace("damage_by_kind.", "damage by ")
    : metric.replace(/_/g, " ");
}
