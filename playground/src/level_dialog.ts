// How a level is read: which layers are walls, or how a mesh is baked. A picture shows the result.
import { attachmentsOf, attach } from "./attachments";
import { attemptLater, breathe, byId, make, messageOf, press } from "./dom";
import type { Dropped } from "./dropped";
import { choiceRow, flagRow, textRow, tidy } from "./fields";
import type { Lab, LevelFacts } from "./lab";
import { companionsOf } from "./library";
import { drawThumbnail } from "./thumbnail";
import type { Workshop } from "./workshop";

const formats: Record<string, string | undefined> = {
  tiled: "Tiled map",
  ldtk: "LDtk project",
  movingai: "Moving AI map",
  obj: "OBJ mesh",
  gltf: "glTF scene",
  voxels: "Voxel map",
  surface: "Baked surface",
};

/** The first line of the world file that a dropped level gets. */
export const headingFor = (level: string) => `# A horde on ${level.replace(/\p{Cc}/gu, " ")}.\n`;

function summaryOf({ format, rule, isMesh }: LevelFacts): string {
  const found = isMesh ? "Enemies walk on its floors and stairs." : `Walls: ${rule}.`;
  return `${formats[format] ?? format}. ${isMesh || rule ? found : "Choose the layers that hold its walls."}`;
}

/** One level being tried, in a lab that is not playing. */
class Trial {
  facts: LevelFacts | null = null;
  /** The text with a horde, if it plays. */
  playable: string | undefined;
  fault = "";
  warnings: string[] = [];

  constructor(
    readonly lab: Lab,
    readonly name: string,
    public text: string,
    readonly files: Dropped,
  ) {}

  /** Each change is as the command's --set takes it. */
  attempt(...changes: string[]): void {
    const { lab, name } = this;
    [this.playable, this.fault, this.warnings] = [undefined, "", []];
    try {
      for (const change of changes) {
        lab.putFile(name, this.text);
        this.text = lab.withChange(name, change);
      }
      lab.putFile(name, this.text);
      this.facts = lab.describeLevel(name);
      const text = lab.furnished(name);
      lab.putFile(name, text);
      this.warnings = lab.check(name, "quick").map((line) => line.replace(/^.*?: warning: /, ""));
      this.playable = text;
    } catch (error) {
      this.fault = messageOf(error);
    }
  }
}

export class LevelDialog {
  private readonly dialog = byId("level") as HTMLDialogElement;
  private trial: Trial | undefined;

  constructor(
    private readonly workshop: Workshop,
    private readonly spareLab: () => Promise<Lab>,
  ) {
    workshop.listen((change) => {
      if (change === "opened") this.showSummary();
    });
  }

  get isOpen(): boolean {
    return this.dialog.open;
  }

  /** Asks only if the level leaves a doubt. Resolves to nothing if the user gives up. */
  async forNewLevel(world: string, level: string, files: Dropped) {
    const loading = Object.assign(byId("loading"), {
      hidden: false,
      textContent: `Reading ${level}…`,
    });
    const lab = await this.spareLab();
    await breathe();
    let trial: Trial;
    try {
      lab.setFiles(companionsOf(files));
      trial = new Trial(lab, world, headingFor(level) + lab.worldForLevel(level), files);
      trial.attempt();
    } finally {
      loading.hidden = true;
    }
    const isPlain = trial.facts?.warnings.length === 0 && trial.facts.levels.length < 2;
    const text = isPlain && trial.playable ? trial.playable : await this.ask(trial, level);
    return text === undefined ? undefined : { text, files: trial.files };
  }

  /** Such as a tileset that was missing. */
  addFiles(more: Dropped): void {
    const { trial } = this;
    if (!trial) return;
    for (const [path, bytes] of more) trial.files.set(path, bytes);
    trial.lab.setFiles(companionsOf(trial.files));
    this.change();
  }

  private async forOpenFile(level: string): Promise<void> {
    const { workshop } = this;
    const { id, name } = workshop.file;
    workshop.applyTyping();
    const lab = await this.spareLab();
    const files = new Map(attachmentsOf(id));
    lab.setFiles(companionsOf(files));
    lab.putFile(name, workshop.editor.text);
    const trial = new Trial(lab, name, lab.unfurnished(name), files);
    trial.attempt();
    const text = await this.ask(trial, level);
    if (text === undefined) return;
    const stored = attach(id, files);
    workshop.loadCompanions();
    workshop.edit("opened", () => text);
    await stored;
  }

  private ask(trial: Trial, level: string): Promise<string | undefined> {
    this.trial = trial;
    byId("level-name").textContent = level;
    this.show(trial);
    this.dialog.returnValue = "";
    this.dialog.showModal();
    return new Promise((resolve) => {
      this.dialog.onclose = () => {
        this.trial = undefined;
        resolve(this.dialog.returnValue === "play" ? trial.playable : undefined);
      };
    });
  }

  private change(...changes: string[]): void {
    if (!this.trial) return;
    this.trial.attempt(...changes);
    this.show(this.trial);
  }

  private show({ lab, name, facts, playable, fault, warnings }: Trial): void {
    const picture = byId("level-picture") as HTMLCanvasElement;
    picture.hidden = playable === undefined;
    if (playable !== undefined) drawThumbnail(picture, name, lab);
    (byId("level-play") as HTMLButtonElement).disabled = playable === undefined;
    // A level with no walls by the usual rules is a question, and not yet a fault.
    const isAsking = facts?.rule === "" && !facts.isMesh && facts.chosenLayers.length === 0;
    const shown = isAsking && fault.includes("layer") ? "" : fault || warnings.join("\n");
    Object.assign(byId("level-fault"), {
      textContent: shown,
      className: fault ? "broken" : "doubtful",
    });
    const rows = facts ? [make("p", {}, summaryOf(facts)), ...this.rowsFor(facts)] : [];
    byId("level-choices").replaceChildren(...rows);
  }

  private rowsFor(facts: LevelFacts): HTMLElement[] {
    const set = (key: string) => (value: string) => {
      this.change(`level.${key}=${value}`);
    };
    if (facts.format === "surface") return [];
    if (facts.isMesh) {
      const advice = "tile_size is the metres in one of the file's units: 0.01 for centimetres.";
      const axes: [string, string][] = [
        ['"y"', "y"],
        ['"z"', "z"],
      ];
      return [
        choiceRow(
          { name: "up", meaning: "The axis that points up" },
          axes,
          facts.zUp ? '"z"' : '"y"',
          set("up"),
        ),
        textRow(
          { name: "tile_size", meaning: "Metres in one of the file's units: 0.01 for centimetres" },
          tidy(facts.tileSize),
          set("tile_size"),
        ),
        flagRow(
          { name: "navmesh", meaning: "The triangles are a finished navmesh, and need no bake" },
          facts.navmesh,
          set("navmesh"),
        ),
        make("p", {}, advice),
      ];
    }
    const levels = facts.levels.map((name): [string, string] => [JSON.stringify(name), name]);
    const chosen = JSON.stringify(facts.level || facts.levels[0]);
    const levelRow = choiceRow(
      { name: "level", meaning: "Which of the project's levels" },
      levels,
      chosen,
      set("level"),
    );
    return [
      ...(levels.length > 1 ? [levelRow] : []),
      ...(facts.layers.length > 0
        ? [make("h2", {}, "Layers that hold walls"), this.layerChips(facts)]
        : []),
    ];
  }

  private layerChips({ layers, chosenLayers, noWalls }: LevelFacts): HTMLElement {
    const chipFor = (name: string, isOn: boolean, wanted: string[], isOpen = false) => {
      const onclick = () => {
        this.change(`level.layers=${JSON.stringify(wanted)}`, `level.no_walls=${String(isOpen)}`);
      };
      const chip = make("button", { type: "button", onclick }, name);
      press(chip, isOn);
      return chip;
    };
    const chips = [...new Set(layers)].map((name) => {
      const isOn = !noWalls && chosenLayers.includes(name);
      return chipFor(
        name,
        isOn,
        isOn ? chosenLayers.filter((other) => other !== name) : [...chosenLayers, name],
      );
    });
    const byRules = chipFor("Find them by name", !noWalls && chosenLayers.length === 0, []);
    return make(
      "div",
      { className: "chips" },
      byRules,
      ...chips,
      chipFor("No walls", noWalls, [], true),
    );
  }

  private showSummary(): void {
    const facts = this.workshop.describeLevel();
    const panel = byId("level-settings");
    panel.hidden = !facts;
    if (!facts) return;
    const onclick = () => {
      attemptLater(this.forOpenFile(facts.file));
    };
    const button = make(
      "button",
      { onclick },
      facts.isMesh ? "Change the bake…" : "Choose the walls…",
    );
    button.hidden =
      ["movingai", "surface", "voxels"].includes(facts.format) || this.workshop.run.isSpace;
    const text = make("p", {}, make("b", {}, facts.file), ` · ${summaryOf(facts)}`);
    panel.replaceChildren(make("h2", {}, "Level"), text, button);
  }
}
