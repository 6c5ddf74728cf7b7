// Who plays, and against how many.
import { byId, make, toast } from "./dom";
import { choiceRow, sliderRow } from "./fields";
import { refill } from "./focus";
import type { Workshop } from "./workshop";

const MOST_ENEMIES = 100_000;

export function mountRunSettings(workshop: Workshop): void {
  const { lab } = workshop;
  const recount = (value: string) => {
    const count = Math.round(Number(value.replace(/[, ]/g, "")));
    if (value === String(lab.headCount())) return;
    let { scaling } = workshop.draft;
    const isMade = workshop.edit("opened", (name) => {
      if (!(count >= 1 && count <= MOST_ENEMIES))
        throw new Error("Give a count from 1 to 100,000.");
      // Until they are edited by hand, spawns and bounds scale from what they first were, so that
      // an arena shrinks back too.
      const unscaled =
        scaling?.layout === lab.layout(name) ? scaling.unscaled : workshop.editor.text;
      const text = lab.withHeadCount(name, unscaled, count);
      lab.putFile(name, text);
      scaling = { unscaled, layout: lab.layout(name) };
      return text;
    });
    if (!isMade) return;
    workshop.draft.scaling = scaling;
    if (lab.headCount() < 0.8 * count) {
      toast(`This scenario has room for about ${lab.headCount().toLocaleString("en")}.`);
    }
  };
  workshop.listen((change) => {
    if (change === "tuned") return;
    const drivers: [string, string][] = [
      ["person", "You"],
      ["file", "As the file says"],
      ...lab.bots().map((bot): [string, string] => [bot, `Bot: ${bot}`]),
    ];
    const valueAt = (power: number) => Math.round(Number((10 ** power).toPrecision(2)));
    const count = lab.headCount();
    if (count === 0 || workshop.run.targets.length === 0) {
      const onclick = () => {
        workshop.edit("opened", lab.furnished);
      };
      const lack = count === 0 ? "enemies to play against" : "a player";
      const button = make("button", { onclick, className: "primary" }, `Add ${lack}`);
      byId("run-settings").replaceChildren(make("h2", {}, "Run"), button);
      return;
    }
    refill(
      byId("run-settings"),
      make("h2", {}, "Run"),
      choiceRow(
        { name: "Player", meaning: "Who moves the player" },
        drivers,
        workshop.driver,
        (driver) => {
          workshop.handTo(driver);
          byId("overlay").focus({ preventScroll: true });
        },
      ),
      sliderRow(
        {
          name: "Enemies",
          meaning: "An open arena grows to hold them, and a level takes what fits",
        },
        { low: 0, high: Math.log10(MOST_ENEMIES), step: 0.01, valueAt, isCostly: true },
        Math.log10(Math.max(count, 1)),
        String(count),
        recount,
      ),
    );
  });
}
