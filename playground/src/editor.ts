// The file's text. Every control changes the horde by editing it, so that one undo serves for all.
import { isolateHistory, redo, undo } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { type ChangeSpec, EditorState } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import { colourOfKind, colours } from "./theme";

const look = [
  EditorView.theme(
    {
      "&": { backgroundColor: colours.page, fontSize: "12px" },
      "&.cm-focused": { outline: "none" },
      ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6" },
      ".cm-gutters": { backgroundColor: colours.page, color: "#5d6a88", border: "none" },
      ".cm-lintRange-error": { backgroundColor: "#ff685c30" },
    },
    { dark: true },
  ),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, color: colours.faint },
      { tag: tags.string, color: colours.lure },
      { tag: tags.number, color: colourOfKind(1) },
      { tag: tags.atom, color: colours.player },
    ]),
  ),
];

/** Only what differs, so that the cursor stays. */
function difference(old: string, text: string): ChangeSpec {
  let from = 0;
  while (from < text.length && old[from] === text[from]) from++;
  let kept = 0;
  while (
    from + kept < Math.min(old.length, text.length) &&
    old.at(-1 - kept) === text.at(-1 - kept)
  )
    kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

/** Stands for one use of a control, such as a drag, whose many edits share an undo. */
export type Gesture = symbol;

export class Editor {
  private readonly view: EditorView;
  private isReplacing = false;
  /** Whose edit an undo would take back. */
  private lastGesture: Gesture | undefined;

  constructor(
    parent: HTMLElement,
    private readonly onTyped: () => void,
  ) {
    this.view = new EditorView({ parent });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** With no history. */
  start(doc: string): void {
    this.lastGesture = undefined;
    const listener = EditorView.updateListener.of(({ docChanged }) => {
      if (!docChanged) return;
      this.lastGesture = undefined;
      if (!this.isReplacing) this.onTyped();
    });
    const label = EditorView.contentAttributes.of({ "aria-label": "World file" });
    const gutters = [lineNumbers(), lintGutter(), EditorView.lineWrapping];
    const extensions = [minimalSetup, gutters, StreamLanguage.define(toml), look, label, listener];
    this.view.setState(EditorState.create({ doc, extensions }));
  }

  replace(text: string, gesture?: Gesture): void {
    this.isReplacing = true;
    if (gesture && gesture === this.lastGesture) this.undo();
    if (text !== this.text) {
      const changes = difference(this.text, text);
      this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
      this.lastGesture = gesture;
    }
    this.isReplacing = false;
  }

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }

  /** Line and column count from 1. */
  mark(fault?: { line: number; column: number; message: string }): void {
    const { state } = this.view;
    const line = fault && state.doc.line(Math.min(Math.max(fault.line, 1), state.doc.lines));
    const from = line && Math.max(Math.min(line.from + fault.column - 1, line.to - 1), line.from);
    const marks = line
      ? [{ from: from ?? 0, to: line.to, severity: "error" as const, message: fault.message }]
      : [];
    this.view.dispatch(setDiagnostics(state, marks));
  }
}
