// The project's scenarios and the user's own files.
import { keep, recall } from "./storage";

export interface WorldFile {
  /** Its folder here and its name. */
  id: string;
  name: string;
  shelf: "Your files" | "Scenarios" | "Behaviours";
  /** As the editor holds it: with LF line ends, and no byte-order mark. */
  original: string;
  /** The same, with its own line ends and mark. */
  asSaved: string;
}

// The manor is a mesh to walk on, which only the command plays. The loops are for its searches.
const bundled = import.meta.glob<string>(
  ["../../scenarios/**/*.{toml,map,obj}", "!../../scenarios/manor.*", "!../../scenarios/loops/*"],
  { query: "?raw", import: "default", eager: true },
);

const YOURS = "yours/";

function fileOf(id: string, name: string, shelf: WorldFile["shelf"], asSaved: string): WorldFile {
  const original = asSaved.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  return { id, name, shelf, original, asSaved };
}

function yourFile(name: string, asSaved = recall(`original.${YOURS}${name}`) ?? ""): WorldFile {
  return fileOf(YOURS + name, name, "Your files", asSaved);
}

function yourNames(): string[] {
  return recall("names")?.split("\n") ?? [];
}

function allFiles(): WorldFile[] {
  const own = Object.entries(bundled).map(([path, asSaved]) => {
    const id = path.replace("../../", "");
    const shelf = id.includes("behaviours/") ? "Behaviours" : "Scenarios";
    return fileOf(id, id.replace(/.*\//, ""), shelf, asSaved);
  });
  return [...own, ...yourNames().map((name) => yourFile(name))];
}

/** A level, a mesh or a recording, which a world file names. */
export function isCompanion(name: string): boolean {
  return /\.(map|obj|gltf|glb|surface|csv|tsv)$/i.test(name);
}

export function worldFiles(): WorldFile[] {
  return allFiles().filter(({ name }) => !isCompanion(name));
}

/** The user's come last, and so win. */
export function companions(): WorldFile[] {
  return allFiles().filter(({ name }) => isCompanion(name));
}

function addUnder(wanted: string, isTaken: (name: string) => boolean, asSaved: string): WorldFile {
  let name = wanted;
  for (let number = 2; isTaken(name); number++) {
    name = wanted.replace(/(\.[^.]*)?$/, `-${String(number)}$&`);
  }
  keep(`original.${YOURS}${name}`, asSaved);
  keep("names", [...new Set([...yourNames(), name])].join("\n"));
  return yourFile(name, asSaved);
}

/** One that has been edited here is never replaced: a changed file of its name gets a number. */
export function addYours(wanted: string, asSaved: string): WorldFile {
  const { original } = yourFile(wanted, asSaved);
  const isTaken = (name: string) =>
    recall(`edited.${YOURS}${name}`) !== undefined && yourFile(name).original !== original;
  return addUnder(wanted, isTaken, asSaved);
}

export function addCopyOf(file: WorldFile): WorldFile {
  const names = allFiles().map(({ name }) => name);
  return addUnder(file.name, (name) => name === file.name || names.includes(name), file.asSaved);
}

/** Whether a changed file of its name has been dropped in since. */
export function isReplaced({ shelf, name, original }: WorldFile): boolean {
  return shelf === "Your files" && yourFile(name).original !== original;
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
