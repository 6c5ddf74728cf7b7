// The keyboard, wherever the focus is, unless a control has a use for the key.
import { usesKeyboard } from "./focus";
import { type Player, heldKeys } from "./player";
import type { Workshop } from "./workshop";

/** `actions` are by place on the keyboard. */
export function mountKeys(
  stage: HTMLElement,
  workshop: Workshop,
  player: Player,
  actions: Record<string, (() => void) | undefined>,
): void {
  const held = Object.values(heldKeys).flat();
  addEventListener("keydown", (event) => {
    const { code, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
    const target = event.target as Element;
    if (target.closest("input[type=text], dialog[open], .cm-editor")) return;
    const letter = event.key.toLowerCase();
    if ((ctrlKey || metaKey) && (letter === "z" || letter === "y")) {
      event.preventDefault();
      workshop.travel(letter === "y" || shiftKey ? "redo" : "undo");
    }
    if (ctrlKey || metaKey || altKey || !(held.includes(code) || code in actions)) return;
    // A control keeps its keys only for someone who came to it by the keyboard.
    const owners = /^(Arrow|Space)/.test(code) ? "input, button, select, [role=button]" : "select";
    if (target === stage || !usesKeyboard()) {
      event.preventDefault();
      stage.focus({ preventScroll: true });
    } else if (target.closest(owners)) return;
    if (held.includes(code)) player.keys.add(code);
    if (!repeat || code === "Period" || code === "Comma") actions[code]?.();
  });
  addEventListener("keyup", ({ code }) => player.keys.delete(code));
  addEventListener("blur", player.keys.clear.bind(player.keys));
}
