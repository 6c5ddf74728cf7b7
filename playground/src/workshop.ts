// The open file, and the run that follows its edits.
import { attachmentsOf } from "./attachments";
import { attempt, byId, messageOf, toast } from "./dom";
import { Draft } from "./draft";
import { Editor, type Gesture } from "./editor";
import type { Files, Lab, LevelFacts } from "./lab";
import { type WorldFile, companionsOf, titleOf } from "./library";
import { Run } from "./run";
import { keepOpenFile } from "./storage";
import { Verdict } from "./verdict";

/** "opened" is another file or another size; "tuned" comes from a control that shows it already. */
export type Change = "opened" | "restarted" | "edited" | "tuned" | "driver";

const TYPING_PAUSE_MS = 300;

export class Workshop {
  readonly editor = new Editor(byId("editor"), () => {
    this.store();
    clearTimeout(this.typing);
    this.typing = window.setTimeout(this.applyTyping.bind(this), TYPING_PAUSE_MS);
  });
  draft!: Draft;
  run!: Run;
  /** All that the open file may name. */
  companions: Files = new Map();
  /** "file", "person", or a bot's name. */
  driver = "file";
  readonly verdict = new Verdict(this.editor);
  private playable = "";
  /** The timer for typing that has not been applied yet. */
  private typing: number | undefined;
  private readonly listeners: ((change: Change) => void)[] = [];

  constructor(readonly lab: Lab) {
    byId("reset").onclick = () => {
      this.editor.replace(this.file.original);
      this.apply("opened");
    };
  }

  get file(): WorldFile {
    return this.draft.file;
  }

  listen(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  /** As it was last edited. If that is broken, the last text that was not plays meanwhile. */
  open(file: WorldFile): void {
    this.stopWaiting();
    [this.draft, this.driver] = [new Draft(file), "file"];
    this.loadCompanions();
    this.showName();
    this.editor.start(this.draft.text);
    this.verdict.clear();
    for (const text of new Set([
      this.draft.text,
      this.draft.playable,
      file.original,
      "format = 1\n",
    ])) {
      try {
        this.play(text, "opened");
        break;
      } catch {
        // The fault in the edited text is shown below.
      }
    }
    if (this.playable !== this.editor.text) this.apply("edited");
  }

  loadCompanions(): void {
    this.companions = companionsOf(attachmentsOf(this.file.id));
    this.lab.setFiles(this.companions);
  }

  /** See Lab. */
  namedFiles(): [path: string, found: string | null][] {
    this.lab.putFile(this.file.name, this.editor.text);
    return this.lab.namedFiles(this.file.name);
  }

  /** Of the text that is playing. */
  describeLevel(): LevelFacts | null {
    this.lab.putFile(this.file.name, this.playable);
    return this.lab.describeLevel(this.file.name);
  }

  /** Returns whether it could, and says why if not. */
  restart(): boolean {
    this.applyTyping();
    return attempt(() => {
      this.lab.putFile(this.file.name, this.playable);
      this.lab.open(this.file.name, true);
      this.started("restarted");
      if (this.verdict.isBroken)
        toast("The text under File has an error, so the last good text plays.");
    });
  }

  /** Returns whether it could, and says why if not. */
  handTo(driver: string): boolean {
    const isHanded = attempt(() => {
      this.lab.handTo(driver);
      this.driver = driver;
    });
    this.tell("driver");
    return isHanded;
  }

  /** For a control. `rewrite` gets the file's name, and returns its new text, or throws. */
  edit(change: Change, rewrite: (name: string) => string, gesture?: Gesture): boolean {
    this.applyTyping();
    try {
      if (this.verdict.isBroken) throw new Error("First mend the error under File.");
      this.lab.putFile(this.file.name, this.editor.text);
      const text = rewrite(this.file.name);
      this.play(text, change);
      this.editor.replace(text, gesture);
      this.store();
      return true;
    } catch (error) {
      toast(`That change was not made.\n${messageOf(error)}`);
      this.tell("edited");
      return false;
    }
  }

  /** Through the history of edits. */
  travel(way: "undo" | "redo"): void {
    this.editor[way]();
    this.applyTyping();
  }

  /** Without waiting for a pause in it. */
  applyTyping(): void {
    if (this.typing !== undefined) this.apply("edited");
  }

  private started(change: Change): void {
    this.run = new Run(this.lab);
    const driver = this.driver;
    this.driver = "file";
    if (driver !== "file") this.handTo(driver);
    this.tell(change);
  }

  /** Throws, and leaves the run as it was, if the text is broken. */
  private play(text: string, change: Change): void {
    const { name } = this.file;
    this.lab.putFile(name, text);
    // A run in progress would take some text that no run can start from, such as a buried spawn.
    const warnings = this.lab.check(name, "quick");
    const hasRestarted = this.lab.open(name, change === "opened");
    this.playable = text;
    this.verdict.pass(warnings, this.lab.headCount() > 0);
    if (hasRestarted) {
      this.started("opened");
    } else {
      this.run.jumped();
      this.tell(change);
    }
  }

  private apply(change: Change): void {
    this.stopWaiting();
    try {
      this.play(this.editor.text, change);
    } catch (error) {
      this.verdict.fail(messageOf(error), this.file.name);
    }
    this.store();
  }

  private stopWaiting(): void {
    clearTimeout(this.typing);
    this.typing = undefined;
  }

  private store(): void {
    const { file } = this;
    this.draft.store(this.editor.text, this.playable);
    if (this.file === file) return;
    this.showName();
    toast(
      `Another tab has changed ${titleOf(file)}, so this tab's version is now ${this.file.name}, under Your files.`,
    );
  }

  private showName(): void {
    keepOpenFile(this.file.id);
    byId("title").textContent = titleOf(this.file);
  }

  private tell(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}
