// One file's edits, as they are kept in the browser.
import { type WorldFile, addCopyOf, isReplaced } from "./library";
import { keep, recall } from "./storage";

/** The text before the count of enemies was changed, and the layout which that change gave. */
interface Scaling {
  unscaled: string;
  layout: string;
}

export class Draft {
  /** What this tab last read or wrote. */
  private known: string;

  constructor(public file: WorldFile) {
    this.known = this.text;
  }

  get text(): string {
    return this.recall("edited") ?? this.file.original;
  }

  /** What played meanwhile, if the text was left broken. */
  get playable(): string {
    return this.recall("playable") ?? this.file.original;
  }

  get scaling(): Scaling | undefined {
    const [unscaled, layout] = [this.recall("unscaled"), this.recall("layout")];
    return unscaled === undefined || layout === undefined ? undefined : { unscaled, layout };
  }

  set scaling(scaling: Scaling | undefined) {
    this.keep("unscaled", scaling?.unscaled);
    this.keep("layout", scaling?.layout);
  }

  /** If another tab has changed the file since this one read it, `file` becomes a copy first. */
  store(text: string, playable: string): void {
    if (isReplaced(this.file) || ![this.known, text].includes(this.text)) {
      if (text === this.known) return;
      const { scaling } = this;
      this.file = addCopyOf(this.file);
      this.scaling = scaling;
    }
    const { original } = this.file;
    this.keep("edited", text === original ? undefined : text);
    this.keep("playable", [text, original].includes(playable) ? undefined : playable);
    this.known = text;
  }

  private recall(part: string): string | undefined {
    return recall(`${part}.${this.file.id}`);
  }

  private keep(part: string, value: string | undefined): void {
    keep(`${part}.${this.file.id}`, value);
  }
}
