// The browser's storage, which all of the page's tabs share.
import { toast } from "./dom";

const PREFIX = "beset.1.";
/** What storage refused still lasts until the page is closed. */
const unstored = new Map<string, string>();

export function recall(key: string): string | undefined {
  try {
    return unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(key: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    unstored.delete(key);
  } catch {
    if (unstored.size === 0)
      toast("This browser will not store that, so download it before you leave.");
    if (value === undefined) unstored.delete(key);
    else unstored.set(key, value);
  }
}

/** A reloaded tab goes back to its own file, and a new tab to the last that any tab opened. */
export function recallOpenFile(): string | undefined {
  return (history.state as { file?: string } | null)?.file ?? recall("open");
}

export function keepOpenFile(id: string): void {
  history.replaceState({ file: id }, "");
  keep("open", id);
}
