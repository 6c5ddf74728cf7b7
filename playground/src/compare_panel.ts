// The Compare tab: who plays whom, the progress, and the report.
import { attachmentsOf } from "./attachments";
import { compare } from "./comparison";
import { attemptLater, byId, download, make, messageOf, press } from "./dom";
import { choiceRow, textRow } from "./fields";
import type { Lineup, Results } from "./lab";
import { companionsOf } from "./library";
import { tactics } from "./tactics";
import type { Workshop } from "./workshop";

type Hordes = "file" | "edits" | "tactics";

const MOST_SEEDS = 100_000;

/** For a POSIX shell. */
function quoted(word: string): string {
  const path = word.startsWith("-") ? `./${word}` : word;
  return /^[\w./,-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

function commandFor({ files, tactics: own, bots, replays, seeds }: Lineup): string[] {
  const flags = [
    ...(own.length > 0 ? ["--tactic", own.join()] : []),
    ...(bots.length > 0 ? ["--bot", bots.join()] : []),
    ...replays.flatMap((replay) => ["--replay", quoted(replay)]),
  ];
  return ["beset", "compare", ...files.map(quoted), ...flags, "--seeds", String(seeds)];
}

export class ComparePanel {
  private hordes: Hordes = "tactics";
  private readonly tactics = new Set(["seek", "flank", "encircle"]);
  private readonly players = new Set(["circle", "kite", "gap"]);
  private seeds = 10;
  private running: AbortController | undefined;

  constructor(private readonly workshop: Workshop) {
    workshop.listen((change) => {
      if (change !== "tuned") this.show();
    });
    document
      .querySelector("[aria-controls=compare]")
      ?.addEventListener("click", this.show.bind(this));
    byId("compare-start").onclick = () => {
      if (this.running) this.running.abort();
      else attemptLater(this.start());
    };
  }

  /** A tactic replaces a kind's whole `steer`, which a kind with states does not use. */
  private get choices(): [Hordes, string][] {
    const { run, editor, file } = this.workshop;
    const { kinds, states } = run.world;
    const hasStates = Array.from(
      { length: kinds.count },
      (_, kind) => states.get(kind, 0).name !== "default" || states.count(kind) > 1,
    ).includes(true);
    const all: [Hordes, string, boolean][] = [
      ["tactics", "Each of these tactics", !hasStates],
      ["file", "The file as it stands", true],
      ["edits", "Before and after your edits", editor.text !== file.original],
    ];
    return all.flatMap(([value, text, isPossible]) => (isPossible ? [[value, text]] : []));
  }

  private get chosenHordes(): Hordes {
    return this.choices.some(([value]) => value === this.hordes) ? this.hordes : "file";
  }

  private get originalName(): string {
    return this.workshop.file.name.replace(/(\.[^.]*)?$/, "-before$&");
  }

  private get recordings(): string[] {
    return [...attachmentsOf(this.workshop.file.id).keys()].filter((path) =>
      /\.(csv|tsv)$/i.test(path),
    );
  }

  private get lineup(): Lineup {
    const { file, lab } = this.workshop;
    const hordes = this.chosenHordes;
    return {
      files: hordes === "edits" ? [this.originalName, file.name] : [file.name],
      tactics: tactics
        .map(({ name }) => name)
        .filter((name) => hordes === "tactics" && this.tactics.has(name)),
      bots: lab.bots().filter((name) => this.players.has(name)),
      replays: this.recordings.filter((name) => this.players.has(name)),
      seeds: this.seeds,
    };
  }

  private chips(label: string, names: string[], chosen: Set<string>): HTMLElement {
    const chips = names.map((name) => {
      const chip = make("button", {}, name);
      chip.onclick = () => {
        if (!chosen.delete(name)) chosen.add(name);
        press(chip, chosen.has(name));
        this.showCommand();
      };
      press(chip, chosen.has(name));
      return chip;
    });
    return make("div", { className: "chips", role: "group", ariaLabel: label }, ...chips);
  }

  private show(): void {
    const players = [...this.workshop.lab.bots(), ...this.recordings];
    const tacticChips = this.chips(
      "Tactics to compare",
      tactics.map(({ name }) => name),
      this.tactics,
    );
    byId("lineup").replaceChildren(
      make("h2", {}, "Hordes"),
      choiceRow(
        { name: "Compare", meaning: "The hordes to play" },
        this.choices,
        this.chosenHordes,
        (value) => {
          this.hordes = value as Hordes;
          this.show();
        },
      ),
      this.chosenHordes === "tactics" ? tacticChips : "",
      make("h2", {}, "Against"),
      this.chips("Players to compare", players, this.players),
      make("p", {}, "With no bot chosen, every bot plays. Record a run to add it here."),
      textRow({ name: "Seeds", meaning: "Runs of each pairing" }, String(this.seeds), (value) => {
        this.seeds = Math.min(Math.max(Math.round(Number(value)) || this.seeds, 1), MOST_SEEDS);
        this.showCommand();
        const box = byId("lineup").querySelector<HTMLInputElement>("[aria-label=Seeds]");
        if (box) box.value = String(this.seeds);
      }),
    );
    this.showCommand();
  }

  private showCommand(): void {
    // A line breaks between words, and not at a flag's dashes.
    const words = commandFor(this.lineup).flatMap((word) => [" ", make("span", {}, word)]);
    byId("compare-command").replaceChildren(...words.slice(1));
  }

  /** Unchooses each bot that cannot play this file, and says why. One is left, for the error. */
  private leaveOutUnsuited(): string[] {
    const { lab, file, editor, verdict } = this.workshop;
    lab.putFile(file.name, editor.text);
    return (verdict.isBroken ? [] : this.lineup.bots).flatMap((bot) => {
      try {
        if (this.lineup.bots.length > 1) lab.checkBot(file.name, bot);
        return [];
      } catch (error) {
        this.players.delete(bot);
        return [`${bot} is left out: ${messageOf(error)}`];
      }
    });
  }

  private async start(): Promise<void> {
    const { workshop } = this;
    workshop.applyTyping();
    const leftOut = this.leaveOutUnsuited();
    this.show();
    const { lineup } = this;
    const { file, editor } = workshop;
    const files = new Map(companionsOf(attachmentsOf(file.id)))
      .set(this.originalName, file.original)
      .set(file.name, editor.text);
    const [bar, status] = [byId("compare-progress") as HTMLProgressElement, byId("compare-status")];
    const say = (textContent: string, className = "") =>
      Object.assign(status, { textContent, className });
    const { signal } = (this.running = new AbortController());
    this.showRunning(true);
    bar.removeAttribute("value");
    say("Starting…");
    try {
      const tell = (done: number, total: number) => {
        Object.assign(bar, { max: total, value: done });
        say(`${done.toLocaleString("en")} of ${total.toLocaleString("en")} runs`);
      };
      const results = await compare(files, lineup, tell, signal);
      const { verdicts, failures, notes } = results;
      say([`For ${file.name}:`, ...verdicts, ...failures, ...leftOut, ...notes].join("\n"));
      this.showReport(file.name, results);
    } catch (error) {
      say(signal.aborted ? "Cancelled." : messageOf(error), signal.aborted ? "" : "broken");
    } finally {
      this.running = undefined;
      this.showRunning(false);
    }
  }

  private showRunning(isRunning: boolean): void {
    byId("compare-progress").hidden = !isRunning;
    Object.assign(byId("compare-start"), {
      textContent: isRunning ? "Cancel" : "Run the comparison",
      className: isRunning ? "" : "primary",
    });
  }

  private showReport(name: string, results: Results): void {
    // The report lays out its charts as it loads, so it must be in view by then.
    const frame = byId("report-page") as HTMLIFrameElement;
    const dialog = byId("report") as HTMLDialogElement;
    byId("compare-show").onclick = () => {
      dialog.showModal();
      frame.srcdoc = results.html;
    };
    dialog.onclose = () => (frame.srcdoc = "");
    for (const format of ["html", "json", "csv"] as const) {
      byId(`report-${format}`).onclick = () => {
        download(name.replace(/(\.[^.]*)?$/, `-report.${format}`), results[format]);
      };
    }
    byId("compare-show").hidden = false;
    // It would interrupt someone who has gone back to playing or tuning.
    if (!byId("compare").hidden && !document.querySelector("dialog[open]"))
      byId("compare-show").click();
  }
}
