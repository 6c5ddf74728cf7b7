// Draws any moment of a film.
import { colourOf, type Film, type Scenery, type Track } from "./data";
import { Stage } from "./stage";
import { colours } from "./theme";

type Point = [x: number, y: number];

const flashSeconds = 0.5;
const trailSeconds = { obstacle: 0, enemy: 0.6, lure: 0, player: 2 };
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
    private readonly warmUp: number,
  ) {
    const half = 25 * scenery.cell_size;
    this.stage = new Stage(scenery, scenery.bounds ?? [-half, -half, half, half]);
    this.follows = !scenery.bounds;
    this.seconds = film.seconds ?? (film.frames - 1) * film.frame_seconds;
    this.bodies = film.tracks.map((track) => ({ track, places: placesOf(track, film.unit) }));
  }

  /** Those after the warm-up. */
  hitsBy(seconds: number): number {
    const hits = this.film.hits.filter(([time]) => time <= seconds);
    return hits[hits.length - 1]?.[3] ?? hits.length;
  }

  draw(seconds: number): void {
    const frame = Math.min(seconds / this.film.frame_seconds, this.film.frames - 1);
    const player = this.bodies.find((body) => body.track.role === "player");
    const centre = player && placeAt(player.places, frame - player.track.first_frame);
    if (this.follows && centre) {
      this.stage.centreOn(...centre);
    }
    this.stage.clear(this.film.storeys?.[Math.round(frame)]);
    this.drawBlasts(seconds);
    for (const { track, places } of this.bodies) {
      this.drawBody(track, places, frame - track.first_frame);
    }
    this.drawWindUps(seconds, frame);
    this.drawProjectiles(seconds);
    this.drawFlashes(seconds);
  }

  /** An outline that fills in, and fades once it has landed. */
  private drawBlasts(seconds: number): void {
    const { pen, pixel } = this.stage;
    pen.lineWidth = 2 * pixel;
    for (const [began, landed, outline, isThrown] of this.film.blasts ?? []) {
      if (seconds >= began && seconds < landed + flashSeconds) {
        const path = new Path2D(outline);
        const left = Math.min(1 - (seconds - landed) / flashSeconds, 1);
        pen.fillStyle = pen.strokeStyle = isThrown ? colours.player : colours.blast;
        pen.globalAlpha = left;
        pen.stroke(path);
        pen.globalAlpha = seconds < landed ? (0.3 * (seconds - began)) / (landed - began) : 0.7 * left;
        pen.fill(path);
      }
    }
  }

  /** An arc round the attacker, which closes as it strikes. */
  private drawWindUps(seconds: number, frame: number): void {
    const { pen, pixel } = this.stage;
    pen.globalAlpha = 1;
    pen.lineWidth = 3 * pixel;
    for (const [began, ended, due, enemy, heals] of this.film.wind_ups ?? []) {
      const body =
        seconds >= began && seconds < ended
          ? this.bodies.find(({ track }) => track.role === "enemy" && track.number === enemy)
          : undefined;
      const place = body && placeAt(body.places, frame - body.track.first_frame);
      if (place) {
        const turned = 2 * Math.PI * Math.min((seconds - began) / (due - began), 1);
        const radius = Math.max(body.track.radius, 2.5 * pixel) + 5 * pixel;
        pen.strokeStyle = heals ? colours.lure : colours.hit;
        pen.beginPath();
        pen.arc(...place, radius, -Math.PI / 2, turned - Math.PI / 2);
        pen.stroke();
      }
    }
  }

  private drawProjectiles(seconds: number): void {
    const { pen, pixel } = this.stage;
    pen.globalAlpha = 1;
    for (const [began, lasts, x, y, toX, toY, kind] of this.film.flights ?? []) {
      const share = (seconds - began) / lasts;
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
    const trailFrames = Math.round(trailSeconds[track.role] / this.film.frame_seconds);
    for (let age = 1, [x, y] = place; age <= trailFrames; ++age) {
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
    const isFresh = ([time]: [number, ...unknown[]]): boolean =>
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
    pen.lineWidth = 4 * pixel;
    for (const [time, x, y] of this.film.hits.filter(isFresh)) {
      const age = (seconds - time) / flashSeconds;
      pen.strokeStyle = time > this.warmUp ? colours.hit : colours.uncounted;
      pen.globalAlpha = 1 - age;
      this.stage.circle(x, y, (14 + 26 * age) * pixel);
      pen.stroke();
    }
  }
}
