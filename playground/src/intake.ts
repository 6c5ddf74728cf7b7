// Files coming in: which of them to open, and as what.
import { LOOSE, attach, attachmentsOf, setAttachments } from "./attachments";
import { attempt, attemptLater, byId, make, toast } from "./dom";
import { type Dropped, readDrop, readPicked } from "./dropped";
import type { Lab } from "./lab";
import { type LevelDialog, headingFor } from "./level_dialog";
import {
  type WorldFile,
  addYours,
  companionsOf,
  findYours,
  nameOf,
  ownCompanions,
} from "./library";
import type { Workshop } from "./workshop";

const MOST_WORLD_BYTES = 64 * 2 ** 20;
const levels = /\.(map|3dmap|tmx|tmj|ldtk|obj|gltf|glb|surface)$/i;
const recordings = /\.(csv|tsv)$/i;
const parts = /\.(tsx|tsj|tx|tj|ldtkl|bin|glbin|glbuf|csv|tsv)$/i;

/** Rough, but enough to look for words in: UTF-16 loses its zeros. */
const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes).replaceAll("\0", "");

/** Tiled and LDtk save maps and their parts under the same two endings, and a bot file is TOML. */
function sortOf(path: string, bytes: Uint8Array): "world" | "level" | "part" | "other" {
  if (levels.test(path)) return "level";
  if (/\.(json|xml)$/i.test(path)) {
    const text = textOf(bytes);
    const isLevel =
      /<map[\s>]|"defaultGridSize"/.test(text) ||
      (text.includes('"layers"') && text.includes('"tilewidth"'));
    return isLevel ? "level" : "part";
  }
  if (parts.test(path)) return "part";
  const [beforeSections = ""] = textOf(bytes).split(/^\s*\[/m);
  if (/^\s*bot\s*=/m.test(beforeSections)) return "part";
  return /\.toml$/i.test(path) || /format\s*=/i.test(beforeSections) ? "world" : "other";
}

/** With each path as it would be written in the file at `origin`. */
function seenFrom(origin: string, dropped: Dropped): Dropped {
  const folders = origin.split("/").slice(0, -1);
  return new Map(
    [...dropped].map(([path, bytes]) => {
      const own = path.split("/");
      const apart = folders.findIndex((folder, depth) => folder !== own[depth]);
      const shared = apart < 0 ? folders.length : apart;
      return [[...folders.slice(shared).map(() => ".."), ...own.slice(shared)].join("/"), bytes];
    }),
  );
}

/** Resolves to nothing if the user chooses none. */
function chooseAmong(paths: string[]): Promise<string | undefined> {
  if (paths.length < 2) return Promise.resolve(paths[0]);
  const dialog = byId("chooser") as HTMLDialogElement;
  const buttons = paths.sort().map((value) => make("button", { value }, value));
  byId("choices").replaceChildren(...buttons);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      resolve(dialog.returnValue || undefined);
    };
  });
}

export class Intake {
  constructor(
    private readonly workshop: Workshop,
    private readonly levelDialog: LevelDialog,
    /** One that is not playing, to try files in. */
    private readonly spareLab: () => Promise<Lab>,
  ) {}

  async take(dropped: Dropped): Promise<void> {
    if (this.levelDialog.isOpen) {
      this.levelDialog.addFiles(dropped);
      return;
    }
    const sorts = [...dropped].map(([path, bytes]) => ({ path, sort: sortOf(path, bytes) }));
    const [worlds = [], levelPaths = []] = ["world", "level"].map((wanted) =>
      sorts.filter(({ sort }) => sort === wanted).map(({ path }) => path),
    );
    if (worlds.length === 0 && levelPaths.length < 2 && (await this.renew(dropped, levelPaths[0])))
      return;
    const texts = worlds.map((path) => textOf(dropped.get(path) ?? new Uint8Array())).join();
    const openable = [...worlds, ...levelPaths.filter((path) => !texts.includes(nameOf(path)))];
    if (openable.length === 0) {
      const kept = sorts.filter(({ sort }) => sort === "part").map(({ path }) => path);
      await this.keep(new Map([...dropped].filter(([any]) => kept.includes(any))));
    }
    const path = await chooseAmong(openable);
    if (path === undefined) return;
    const files = seenFrom(path, dropped);
    if (worlds.includes(path)) await this.openWorld(nameOf(path), files);
    else await this.openLevel(nameOf(path), files);
  }

  /** `files` holds the world file too. `add` puts it among the user's files. */
  async openWorld(name: string, files: Dropped, add = addYours): Promise<void> {
    const bytes = files.get(name) ?? new Uint8Array();
    if (bytes.length > MOST_WORLD_BYTES) throw new Error(`${name}: a file has a limit of 64 MiB`);
    files.delete(name);
    const lab = await this.spareLab();
    lab.setFiles(companionsOf(files));
    lab.putFile(name, bytes);
    let text = lab.decoded(name);
    try {
      text = lab.furnished(name);
    } catch {
      // A broken file opens too, so that it can be mended here.
    }
    await this.open(add(name, lab.savedLike(bytes, text)), files);
  }

  /** What cannot be opened by itself. */
  private async keep(parts: Dropped): Promise<void> {
    const names = [...parts.keys()];
    if (names.length === 0) {
      throw new Error(
        "That is not a world file (.toml), or a Tiled, LDtk, Moving AI, OBJ or glTF level. " +
          "Export any other 3D level as OBJ or glTF.",
      );
    }
    const areRuns = names.every((name) => recordings.test(name));
    if (areRuns) await attach(this.workshop.file.id, parts);
    await attach(LOOSE, parts);
    this.workshop.loadCompanions();
    toast(
      areRuns
        ? "That recording is now among the players under Compare."
        : "That is not a level or a world file. It is kept, for one of those to name.",
    );
  }

  private async openLevel(name: string, files: Dropped): Promise<void> {
    // It takes the place only of a world file that was made for a level of its name.
    const usual = name.replace(/\.[^.]*$/, ".toml");
    const isFree = findYours(usual)?.original.startsWith(headingFor(name)) ?? true;
    const world = isFree ? usual : `${name}.toml`;
    const earlier = attachmentsOf(findYours(world)?.id ?? LOOSE);
    const all = findYours(world) ? new Map([...earlier, ...files]) : files;
    const made = await this.levelDialog.forNewLevel(world, name, all);
    if (made) await this.open(addYours(world, made.text), made.files);
  }

  private async open(file: WorldFile, files: Dropped): Promise<void> {
    const { workshop } = this;
    // A world file that is dropped again by itself keeps the files that came with it before.
    const stored = setAttachments(file.id, new Map([...attachmentsOf(file.id), ...files]));
    workshop.open(file);
    if (workshop.editor.text !== file.original) {
      toast("This has your earlier edits. Reset, under File, drops them.");
    }
    await stored;
  }

  /** If the open file names what was dropped, plays it with those. Returns whether it did. */
  private async renew(dropped: Dropped, level: string | undefined): Promise<boolean> {
    const { workshop } = this;
    const { file } = workshop;
    const renewed = workshop.namedFiles().flatMap(([path, found]) => {
      const match = [...dropped].find(
        ([any]) => nameOf(any).toLowerCase() === nameOf(path).toLowerCase(),
      );
      const isOurs = file.shelf !== "Your files" && ownCompanions.has(nameOf(path));
      return match && !isOurs ? [{ from: match[0], to: found ?? path }] : [];
    });
    const anchor = level === undefined ? renewed[0] : renewed.find(({ from }) => from === level);
    // A level that was only looked at may have changed too much for the old spawns.
    const isOnlyTried =
      level &&
      workshop.editor.text === file.original &&
      file.original.startsWith(headingFor(nameOf(level)));
    if (!anchor || isOnlyTried) return false;
    const placed = [...dropped].map(([path, bytes]): [string, Uint8Array] => [
      renewed.find(({ from }) => from === path)?.to ?? path,
      bytes,
    ]);
    // Spawns and a player that the page placed, and that nobody has edited, are placed afresh.
    const { lab, editor, verdict } = workshop;
    const bare = verdict.isBroken ? editor.text : lab.unfurnished(file.name);
    const stored = attach(file.id, new Map(placed));
    workshop.loadCompanions();
    if (bare !== editor.text) {
      attempt(() => {
        lab.putFile(file.name, bare);
        workshop.draft.store(lab.furnished(file.name), editor.text);
      });
    }
    workshop.open(workshop.file);
    if (!verdict.isBroken) {
      const warnings = (verdict.causes ?? []).map((cause) => `\nWarning: ${cause}`).join("");
      toast(`${file.name} now plays with the new ${nameOf(anchor.from)}.${warnings}`);
    }
    await stored;
    return true;
  }
}

export function mountIntake(intake: Intake): void {
  const zone = byId("drop-zone");
  const take = (dropped: Promise<Dropped>) => {
    attemptLater(dropped.then(intake.take.bind(intake)));
  };
  for (const picker of ["picker", "folder-picker"].map(byId) as HTMLInputElement[]) {
    picker.onchange = () => {
      take(readPicked(picker.files).finally(() => (picker.value = "")));
    };
    for (const button of document.querySelectorAll<HTMLElement>(`[data-picks=${picker.id}]`)) {
      button.onclick = picker.click.bind(picker);
    }
  }
  // Before the editor, which would paste the file in.
  const onDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    zone.hidden = event.type !== "dragover";
    if (event.type === "drop") take(readDrop(event.dataTransfer));
  };
  for (const type of ["dragover", "dragleave", "drop"] as const)
    addEventListener(type, onDrag, true);
}
