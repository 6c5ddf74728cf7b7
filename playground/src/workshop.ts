// The open file, and the run that follows its edits.
import { attempt, byId, messageOf, toast } from "./dom";
import { Editor } from "./editor";
import type { Lab } from "./lab";
import { type WorldFile, companions, keep, recall, titleOf } from "./library";
import { Run } from "./run";

/** "opened" is another file or another size; "tuned" comes from a control that shows it already. */
export type Change = "opened" | "restarted" | "edited" | "tuned" | "driver";

const TYPING_PAUSE_MS = 300;
/** Looking for slips sets the whole run up a second time. */
const MOST_ENEMIES_TO_DOUBT = 5000;

export class Workshop {
  readonly editor = new Editor(byId("editor"), () => {
    this.store();
    clearTimeout(this.typing);
    this.typing = window.setTimeout(() => {
      this.apply("edited");
    }, TYPING_PAUSE_MS);
  });
  file!: WorldFile;
  run!: Run;
  /** "file", "person", or a bot's name. */
  driver = "file";
  isBroken = false;
  private playable = "";
  private typing = 0;
  private readonly listeners: ((change: Change) => void)[] = [];

  constructor(readonly lab: Lab) {}

  listen(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  /** As it was last edited. If that is broken, the last text that was not plays meanwhile. */
  open(file: WorldFile): void {
    clearTimeout(this.typing);
    for (const { name, original } of companions()) this.lab.putFile(name, original);
    const edited = recall(`edited.${file.id}`) ?? file.original;
    const texts = new Set([edited, recall(`playable.${file.id}`) ?? file.original, file.original]);
    this.playable = [...texts].find((text) => this.starts(file.name, text)) ?? "format = 1\n";
    if (!texts.has(this.playable)) this.starts(file.name, this.playable);
    [this.file, this.driver] = [file, "file"];
    keep("open", file.id);
    byId("title").textContent = titleOf(file);
    this.editor.start(edited);
    this.started("opened");
    if (this.playable === edited) this.judge();
    else this.apply("edited");
  }

  restart(): void {
    if (this.starts(this.file.name, this.playable)) this.started("restarted");
  }

  handTo(driver: string): void {
    if (
      attempt(() => {
        this.lab.handTo(driver);
      })
    )
      this.driver = driver;
    this.tell("driver");
  }

  /** For a control. `rewrite` gets the file's name, and returns its new text. */
  edit(change: Change, rewrite: (name: string) => string): void {
    const before = this.editor.text;
    const hasChanged = attempt(() => {
      if (this.isBroken) throw new Error("First mend the error under File.");
      this.lab.putFile(this.file.name, before);
      const text = rewrite(this.file.name);
      this.play(text, change);
      this.editor.replace(text, change === "tuned");
    });
    if (hasChanged) {
      this.store();
      this.judge();
    }
    if (!hasChanged || change !== "tuned") this.tell("edited");
  }

  /** Whatever state the text is in. It can be undone. */
  replace(text: string): void {
    this.editor.replace(text);
    this.store();
    this.apply("opened");
  }

  private starts(name: string, text: string): boolean {
    try {
      this.lab.putFile(name, text);
      return this.lab.open(name, true);
    } catch {
      return false;
    }
  }

  private started(change: Change): void {
    this.run = new Run(this.lab);
    const driver = this.driver;
    this.driver = "file";
    if (driver !== "file") this.handTo(driver);
    this.tell(change);
  }

  private play(text: string, change: Change): void {
    this.lab.putFile(this.file.name, text);
    const hasRestarted = this.lab.open(this.file.name, change === "opened");
    this.playable = text;
    if (hasRestarted) {
      this.started("opened");
    } else {
      this.run.jumped();
      this.tell(change);
    }
  }

  private apply(change: Change): void {
    try {
      this.play(this.editor.text, change);
      this.store();
      this.judge();
    } catch (error) {
      this.judge(messageOf(error));
    }
  }

  private store(): void {
    const { id, original } = this.file;
    const { text } = this.editor;
    keep(`edited.${id}`, text === original ? undefined : text);
    keep(`playable.${id}`, [text, original].includes(this.playable) ? undefined : this.playable);
  }

  private judge(fault?: string): void {
    const { name } = this.file;
    const [, line, column, cause] =
      /^:(\d+):(\d+): (.*)/s.exec(fault?.slice(name.length) ?? "") ?? [];
    const looks = fault === undefined && this.lab.headCount() <= MOST_ENEMIES_TO_DOUBT;
    const doubts = looks ? this.lab.doubts(name) : "";
    this.isBroken = fault !== undefined;
    this.editor.mark(
      cause ? { line: Number(line), column: Number(column), message: cause } : undefined,
    );
    const verdict = byId("verdict");
    verdict.className = this.isBroken ? "broken" : doubts ? "doubtful" : "";
    verdict.textContent = cause
      ? `Line ${line ?? ""}: ${cause}`
      : (fault ?? (doubts || this.wellness()));
    document.querySelector("[aria-controls=file]")?.classList.toggle("broken", this.isBroken);
    if (fault !== undefined && byId("file").hidden) toast(fault);
  }

  private wellness(): string {
    return this.lab.headCount() > 0
      ? "Edits apply as you type."
      : "Nothing spawns yet. Tune has a button for that.";
  }

  private tell(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}
