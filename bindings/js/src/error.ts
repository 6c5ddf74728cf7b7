import type { Status } from "./types.generated.js";

/** A call that Beset refused. The world is as it was. */
export class BesetError extends Error {
  override readonly name = "BesetError";

  constructor(
    message: string,
    readonly status: Status,
    /** From 1; 0 when the fault is not in a text. */
    readonly line = 0,
    readonly column = 0,
  ) {
    super(message);
  }
}
