// A canvas that shows part of the world from above, with y pointing down as in the command's pictures.
import type { Box, Scenery } from "./data";
import { html } from "./dom";
import { colours } from "./theme";

const longerSide = 720;

const pictures = new Map<string, HTMLImageElement>();

/** Must end before any stage is made. A shard is a user's file, so only its own PNGs are loaded. */
export async function loadPictures(all: Scenery[]): Promise<void> {
  for (const url of all.flatMap((scenery) => scenery.storeys ?? [])) {
    const picture = new Image();
    if (url.startsWith("data:image/png;base64,") && !pictures.has(url)) {
      await new Promise((resume) => {
        picture.onload = picture.onerror = resume;
        picture.src = url;
      });
      pictures.set(url, picture);
    }
  }
}

export class Stage {
  readonly canvas = html("canvas", "");
  readonly pen: CanvasRenderingContext2D;
  /** The length of a pixel in the world. */
  readonly pixel: number;
  private readonly walls: { path: Path2D; isLine: boolean; colour: string }[];
  private readonly storeys: (HTMLImageElement | undefined)[];

  constructor(
    scenery: Scenery,
    private box: Box,
  ) {
    const [left, top, right, bottom] = box;
    this.pixel = Math.max(right - left, bottom - top) / longerSide;
    this.canvas.width = Math.ceil((right - left) / this.pixel);
    this.canvas.height = Math.ceil((bottom - top) / this.pixel);
    const pen = this.canvas.getContext("2d");
    if (!pen) {
      throw new Error("this browser cannot draw on a canvas");
    }
    this.pen = pen;
    this.storeys = (scenery.storeys ?? []).map((url) => pictures.get(url));
    const shapes = (paths: string[] | undefined, colour: string) =>
      (paths ?? []).map((path) => ({ path: new Path2D(path), isLine: !path.endsWith("z"), colour }));
    this.walls = [
      ...shapes(scenery.hazards, colours.hazard),
      ...shapes(scenery.see_through, colours.seeThrough),
      ...shapes(scenery.walls, colours.wall),
    ];
  }

  centreOn(x: number, y: number): void {
    const [left, top, right, bottom] = this.box;
    const [across, down] = [(right - left) / 2, (bottom - top) / 2];
    this.box = [x - across, y - down, x + across, y + down];
  }

  /** Paints the floor and the walls, and leaves the pen in the world's units. */
  clear(storey = 0): void {
    const { pen, pixel } = this;
    pen.resetTransform();
    pen.globalAlpha = 1;
    pen.fillStyle = colours.page;
    pen.fillRect(0, 0, this.canvas.width, this.canvas.height);
    pen.scale(1 / pixel, 1 / pixel);
    pen.translate(-this.box[0], -this.box[1]);
    const picture = this.storeys[storey];
    // A broken one has no width.
    if (picture?.naturalWidth) {
      pen.drawImage(picture, 0, 0);
    }
    pen.lineWidth = 3 * pixel;
    pen.lineCap = pen.lineJoin = "round";
    for (const { path, isLine, colour } of this.walls) {
      pen.fillStyle = pen.strokeStyle = colour;
      if (isLine) {
        pen.stroke(path);
      } else {
        pen.fill(path, "evenodd");
      }
    }
  }

  circle(x: number, y: number, radius: number): void {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
  }
}
