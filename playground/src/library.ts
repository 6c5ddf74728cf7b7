// The project's scenarios and the user's own files.
import { LOOSE, attach, attachmentsOf, setAttachments } from "./attachments";
import type { Files } from "./lab";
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

// The loops are for the command's searches.
const bundled = import.meta.glob<string>(
  ["../../scenarios/**/*.{toml,map,obj,tmx}", "!../../scenarios/loops/*"],
  { query: "?raw", import: "default", eager: true },
);
const bundledPaths = Object.keys(bundled);
export const nameOf = (path: string) => path.replace(/.*\//, "");

/** The project's own levels and meshes, which any world file may name. */
export const ownCompanions: Files = new Map(
  bundledPaths
    .filter((path) => !path.endsWith(".toml"))
    .map((path) => [nameOf(path), bundled[path] ?? ""]),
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

export function worldFiles(): WorldFile[] {
  const own = bundledPaths
    .filter((path) => path.endsWith(".toml"))
    .map((path) => {
      const shelf = path.includes("behaviours/") ? "Behaviours" : "Scenarios";
      return fileOf(path.replace("../../", ""), nameOf(path), shelf, bundled[path] ?? "");
    });
  return [
    ...own,
    ...yourNames()
      .filter((name) => !wasCompanion(name))
      .map((name) => yourFile(name)),
  ];
}

/** All that a world file may name. Its own attachments hide any others of their names. */
export function companionsOf(attachments: Files): Files {
  const loose = attachmentsOf(LOOSE);
  const hidden = (files: Files, by: Files) => {
    const names = new Set([...by.keys()].map(nameOf));
    return [...files].filter(([path]) => !names.has(nameOf(path)));
  };
  const shared = new Map([...hidden(ownCompanions, loose), ...loose]);
  return new Map([...hidden(shared, attachments), ...attachments]);
}

/** Storage format 1 kept levels as text, among the world files. */
function wasCompanion(name: string): boolean {
  return /\.(map|obj|gltf|glb|surface|csv|tsv)$/i.test(name);
}

export async function migrateCompanions(): Promise<void> {
  const names = yourNames().filter(wasCompanion);
  const encoder = new TextEncoder();
  const files = new Map(names.map((name) => [name, encoder.encode(yourFile(name).asSaved)]));
  if (names.length === 0 || !(await attach(LOOSE, files))) return;
  keep(
    "names",
    yourNames()
      .filter((name) => !wasCompanion(name))
      .join("\n") || undefined,
  );
  for (const name of names) keep(`original.${YOURS}${name}`, undefined);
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

/** Replaces nothing that differs from it, edited or not. */
export function addBeside(
  wanted: string,
  asSaved: string,
  isSame: (file: WorldFile) => boolean,
): WorldFile {
  return addUnder(wanted, (name) => yourNames().includes(name) && !isSame(yourFile(name)), asSaved);
}

export function findYours(name: string): WorldFile | undefined {
  return yourNames().includes(name) ? yourFile(name) : undefined;
}

export function addCopyOf(file: WorldFile): WorldFile {
  const names = worldFiles().map(({ name }) => name);
  const copy = addUnder(
    file.name,
    (name) => name === file.name || names.includes(name),
    file.asSaved,
  );
  void setAttachments(copy.id, attachmentsOf(file.id));
  return copy;
}

/** With its edits and attachments. */
export function removeYours({ id, name }: WorldFile): void {
  keep(
    "names",
    yourNames()
      .filter((other) => other !== name)
      .join("\n") || undefined,
  );
  for (const part of ["original", "edited", "playable", "unscaled", "layout"]) {
    keep(`${part}.${id}`, undefined);
  }
  void setAttachments(id, new Map());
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

/** The comment that a file's text starts with. */
export function summaryOf(text: string): string {
  return (/^(#.*\n)*/.exec(text)?.[0] ?? "").replace(/^# ?/gm, "").trim().replaceAll("\n", " ");
}
