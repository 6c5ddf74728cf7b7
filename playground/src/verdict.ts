// What is wrong with the file. It is shown under the editor, and in a toast if that is out of sight.
import { byId, clearToast, toast } from "./dom";
import type { Editor } from "./editor";

/** A warning is the same one when an edit has only moved its line. */
const causeOf = (warning: string) => warning.replace(/^.*?: warning: /, "");

export class Verdict {
  isBroken = false;
  /** Of its warnings. They are unknown until a file has first played. */
  causes: string[] | undefined;

  constructor(private readonly editor: Editor) {}

  /** For another file. */
  clear(): void {
    clearToast();
    this.causes = undefined;
  }

  pass(warnings: string[], hasEnemies: boolean): void {
    if (this.isBroken) clearToast();
    const well = hasEnemies
      ? "Edits apply as you type."
      : "Nothing spawns yet. Tune has a button for that.";
    this.show(warnings.length > 0 ? "doubtful" : "", warnings.join("\n") || well);
    this.editor.mark();
    const causes = warnings.map(causeOf);
    for (const cause of causes) {
      if (this.causes?.includes(cause) === false) this.announce(`Warning: ${cause}`);
    }
    this.causes = causes;
  }

  fail(fault: string, fileName: string): void {
    const [, line = "", column, cause] =
      /^:(\d+):(\d+): (.*)/s.exec(fault.slice(fileName.length)) ?? [];
    this.show("broken", cause ? `Line ${line}: ${cause}` : fault);
    this.editor.mark(
      cause ? { line: Number(line), column: Number(column), message: cause } : undefined,
    );
    this.announce(fault);
  }

  private show(className: "" | "doubtful" | "broken", textContent: string): void {
    this.isBroken = className === "broken";
    Object.assign(byId("verdict"), { className, textContent });
    document.querySelector("[aria-controls=file]")?.setAttribute("class", className);
  }

  private announce(message: string): void {
    if (byId("verdict").offsetParent === null) toast(message);
  }
}
