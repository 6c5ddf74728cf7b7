// Draws any moment of a film.
import { colourOf, type Film, type Scenery, type Track } from "./data";
import { Stage } from "./stage";
import { colours } from "./theme";

type Point = [x: number, y: number];

const flashSeconds = 0.5;
const trailFrames = { obstacle: 0, enemy: 3, lure: 0, player: 10 };
const trackColours = { obstacle: colours.wall, lure: colours.lure, player: colours.player };

function placesOf(track: Track, unit: number): Point[] {
  const places: Point[] = [];
  for (let at = 0, x = 0, y = 0; at < track.moves.length; at += 2) {
    x += track.moves[at] ?? 0;
    y += track.moves[at + 1] ?? 0;
    places.push([x * unit, y * unit]);
  }
  return places;
}

/** Nothing before its first frame or after its last. */
function placeAt(places: Point[], frame: number): Point | undefined {
  const [from, to] = [places[Math.floor(frame)], places[Math.ceil(frame)]];
  const share = frame % 1;
  return from && to && [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export class Replay {
  readonly stage: Stage;
  readonly seconds: number;
  private readonly bodies: { track: Track; places: Point[] }[];
  private readonly follows: boolean;

  constructor(
    private readonly film: Film,
    scenery: Scenery,
  ) {
    const half = 25 * scenery.cell_size;
    this.stage = new Stage(scenery, scenery.bounds ?? [-half, -half, half, half]);
    this.follows = !scenery.bounds;
    this.seconds = (film.frames - 1) * film.frame_seconds;
    this.bodies = film.tracks.map((track) => ({ track, places: placesOf(track, film.unit) }));
  }

  hitsBy(seconds: number): number {
    return this.film.hits.filter(([time]) => time <= seconds).length;
  }

  draw(seconds: number): void {
    const frame = Math.min(seconds / this.film.frame_seconds, this.film.frames - 1);
    const player = this.bodies.find((body) => body.track.role === "player");
    const centre = player && placeAt(player.places, frame - player.track.first_frame);
    if (this.follows && centre) {
      this.stage.centreOn(...centre);
    }
    this.stage.clear(this.film.storeys?.[Math.round(frame)]);
    for (const { track, places } of this.bodies) {
      this.drawBody(track, places, frame - track.first_frame);
    }
    this.drawProjectiles(frame);
    this.drawFlashes(seconds);
  }

  private drawProjectiles(frame: number): void {
    const { pen, pixel } = this.stage;
    pen.globalAlpha = 1;
    for (const [first, frames, x, y, toX, toY, kind] of this.film.projectiles ?? []) {
      const share = (frame - first) / frames;
      if (share >= 0 && share < 1) {
        pen.fillStyle = colourOf(kind);
        this.stage.circle(x + (toX - x) * share, y + (toY - y) * share, 3 * pixel);
        pen.fill();
      }
    }
  }

  private drawBody(track: Track, places: Point[], frame: number): void {
    const place = placeAt(places, frame);
    if (!place) {
      return;
    }
    const { pen, pixel } = this.stage;
    const radius = Math.max(track.radius, (track.role === "player" ? 6 : 2.5) * pixel);
    pen.fillStyle = track.role === "enemy" ? colourOf(track.kind) : trackColours[track.role];
    pen.strokeStyle = pen.fillStyle;
    const fades = (track.fades ?? []).filter((at) => at <= Math.round(frame) + track.first_frame);
    const opacity = fades.length % 2 === 0 ? 1 : 0.22;
    pen.globalAlpha = 0.25 * opacity;
    pen.lineWidth = radius * 0.8;
    pen.beginPath();
    pen.moveTo(...place);
    for (let age = 1, [x, y] = place; age <= trailFrames[track.role]; ++age) {
      const older = placeAt(places, frame - age);
      // One that has wrapped round the field leaves no line across it.
      if (older && Math.hypot(older[0] - x, older[1] - y) < 120 * pixel) {
        [x, y] = older;
        pen.lineTo(x, y);
      }
    }
    pen.stroke();
    pen.globalAlpha = opacity;
    if (track.height) {
      this.drawUpright(place, radius * 0.85, (track.height * radius) / track.radius);
    } else {
      this.stage.circle(...place, radius * 0.92);
      pen.fill();
    }
  }

  /** A capsule in the pen's colour, with a dark edge that keeps a crowd's bodies apart. */
  private drawUpright([x, y]: Point, radius: number, height: number): void {
    const { pen, pixel } = this.stage;
    pen.beginPath();
    pen.roundRect(x - radius, y - height - radius / 2, 2 * radius, height + radius, radius);
    pen.fill();
    pen.strokeStyle = colours.page;
    pen.lineWidth = 0.7 * pixel;
    pen.stroke();
  }

  private drawFlashes(seconds: number): void {
    const { pen, pixel } = this.stage;
    const isFresh = ([time]: [number, ...number[]]): boolean =>
      time <= seconds && seconds < time + flashSeconds;
    pen.strokeStyle = trackColours.player;
    for (const [time, x, y, toX, toY, radius] of this.film.shots.filter(isFresh)) {
      pen.globalAlpha = 0.5 * (1 - (seconds - time) / flashSeconds);
      pen.lineWidth = Math.max(2 * radius, 2 * pixel);
      pen.beginPath();
      pen.moveTo(x, y);
      // A canvas draws nothing for a line with no length.
      pen.lineTo(toX + pixel / 10, toY);
      pen.stroke();
    }
    pen.strokeStyle = colours.hit;
    pen.lineWidth = 4 * pixel;
    for (const [time, x, y] of this.film.hits.filter(isFresh)) {
      const age = (seconds - time) / flashSeconds;
      pen.globalAlpha = 1 - age;
      this.stage.circle(x, y, (14 + 26 * age) * pixel);
      pen.stroke();
    }
  }
}
