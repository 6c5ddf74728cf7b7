// Drawing walls, which are written to the end of the file.
import type { Vec3 } from "beset";
import { type IconName, iconButton, press } from "./dom";
import type { Overlay } from "./overlay";
import { colours } from "./theme";
import { boxRound, lengthOf, plus } from "./vectors";
import type { Workshop } from "./workshop";

type Tool = "pointer" | "box" | "circle" | "line";

const labels: [Tool & IconName, string][] = [
  ["pointer", "Run and inspect"],
  ["box", "Draw a box"],
  ["circle", "Draw a pillar"],
  ["line", "Draw a line"],
];

/** A line gets a corner each time the pointer has gone this far. */
const CORNER_PIXELS = 24;
/** One that ends this near its start is closed. */
const CLOSING_PIXELS = 14;

export class WallTools {
  tool: Tool = "pointer";
  readonly buttons = labels.map(([tool, label]) =>
    iconButton(tool, label, () => {
      this.choose(tool);
    }),
  );
  private points: Vec3[] = [];
  private scale = 1;

  constructor(private readonly workshop: Workshop) {
    this.choose("pointer");
    workshop.listen(() => {
      const { isFlat } = workshop.run;
      for (const button of this.buttons) button.hidden = !isFlat;
      if (!isFlat) this.choose("pointer");
    });
  }

  choose(tool: Tool): void {
    [this.tool, this.points] = [tool, []];
    this.buttons.forEach((button, index) => {
      press(button, labels[index]?.[0] === tool);
    });
  }

  /** `scale` is the pixels to a unit. */
  drag(point: Vec3, scale: number): void {
    this.scale = scale;
    const corner = this.points.at(-2);
    if (
      corner &&
      (this.tool !== "line" || this.pixelsBetween(corner, this.points.at(-1)) < CORNER_PIXELS)
    ) {
      this.points.pop();
    }
    this.points.push(point);
  }

  finish(): void {
    const shape = this.shapeText();
    this.points = [];
    if (shape !== undefined) {
      this.workshop.edit("edited", () => {
        const { text } = this.workshop.editor;
        if (/^\s*wall\s*[=.]/im.test(text)) {
          throw new Error("To draw here, first write the file's walls as [[wall]] sections.");
        }
        return `${text.trimEnd()}\n\n[[wall]]\n${shape}\n`;
      });
    }
  }

  preview(overlay: Overlay): void {
    const [first, last] = this.points;
    if (!first || !last) return;
    if (this.tool === "circle") {
      overlay.ring(first, lengthOf(plus(last, first, -1)), colours.text);
      return;
    }
    const box = [first, { ...first, x: last.x }, last, { ...last, x: first.x }, first];
    (this.tool === "box" ? box : this.line()).reduce((from, to) => {
      overlay.line(from, to, colours.text, 1.5);
      return to;
    });
  }

  private line(): Vec3[] {
    const [first] = this.points;
    const isClosed =
      first &&
      this.points.length > 3 &&
      this.pixelsBetween(first, this.points.at(-1)) < CLOSING_PIXELS;
    return isClosed ? [...this.points.slice(0, -1), first] : this.points;
  }

  private pixelsBetween(from: Vec3, to = from): number {
    return lengthOf(plus(to, from, -1)) * this.scale;
  }

  private shapeText(): string | undefined {
    const digits = Math.min(Math.max(Math.ceil(Math.log10(this.scale / 3)), 0), 6);
    const number = (value: number) => String(Number(value.toFixed(digits)));
    const point = ({ x, y }: Vec3) => `[${number(x)}, ${number(y)}]`;
    const { low, high } = boxRound(this.points);
    const [first] = this.points;
    if (!first || this.pixelsBetween(low, high) < 6) return undefined;
    if (this.tool === "line") {
      const corners = this.line().map(point);
      return `line = [${corners.filter((corner, at) => corner !== corners[at - 1]).join(", ")}]`;
    }
    if (this.tool === "circle") {
      return `circle = { center = ${point(first)}, radius = ${number(lengthOf(plus(high, low, -1)))} }`;
    }
    const thinnest = 4 / this.scale;
    const far = {
      x: Math.max(high.x, low.x + thinnest),
      y: Math.max(high.y, low.y + thinnest),
      z: 0,
    };
    return `box = { min = ${point(low)}, max = ${point(far)} }`;
  }
}
