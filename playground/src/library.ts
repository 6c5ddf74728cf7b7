// The project's scenarios and the user's own files. Edits are kept in the browser's storage.
import { toast } from "./dom";

export interface WorldFile {
  /** Its folder here and its name. */
  id: string;
  name: string;
  shelf: "Your files" | "Scenarios" | "Behaviours";
  original: string;
}

const bundled = import.meta.glob<string>("../../scenarios/**/*.{toml,map,obj}", {
  query: "?raw",
  import: "default",
  eager: true,
});

const PREFIX = "beset.1.";
const YOURS = "yours/";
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

function yourNames(): string[] {
  return recall("names")?.split("\n") ?? [];
}

function allFiles(): WorldFile[] {
  const own = Object.entries(bundled).map(([path, original]): WorldFile => {
    const id = path.replace("../../", "");
    const shelf = id.includes("behaviours/") ? "Behaviours" : "Scenarios";
    return { id, name: id.replace(/.*\//, ""), shelf, original };
  });
  const yours = yourNames().map((name): WorldFile => {
    const original = recall(`original.${YOURS}${name}`) ?? "";
    return { id: YOURS + name, name, shelf: "Your files", original };
  });
  return [...own, ...yours];
}

/** A level, a mesh or a recording, which a world file names. */
export function isCompanion(name: string): boolean {
  return /\.(map|obj|csv|tsv)$/i.test(name);
}

export function worldFiles(): WorldFile[] {
  return allFiles().filter(({ name }) => !isCompanion(name));
}

/** The user's come last, and so win. */
export function companions(): WorldFile[] {
  return allFiles().filter(({ name }) => isCompanion(name));
}

/** One that has been edited here is never replaced: a changed file of its name gets a number. */
export function addYours(wanted: string, original: string): WorldFile {
  const isTaken = (name: string) =>
    recall(`edited.${YOURS}${name}`) !== undefined &&
    recall(`original.${YOURS}${name}`) !== original;
  let name = wanted;
  for (let number = 2; isTaken(name); number++) {
    name = wanted.replace(/(\.[^.]*)?$/, `-${String(number)}$&`);
  }
  keep(`original.${YOURS}${name}`, original);
  keep("names", [...new Set([...yourNames(), name])].join("\n"));
  return { id: YOURS + name, name, shelf: "Your files", original };
}

export function titleOf({ name, shelf }: WorldFile): string {
  if (shelf === "Your files") return name;
  const stem = name.replace(".toml", "");
  if (shelf === "Behaviours") return stem;
  return stem.replaceAll("_", " ").replace(/^./, (letter) => letter.toUpperCase());
}

/** The comment that it starts with. */
export function summaryOf({ original }: WorldFile): string {
  return (/^(#.*\n)*/.exec(original)?.[0] ?? "").replace(/^# ?/gm, "").trim();
}
