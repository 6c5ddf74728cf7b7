// Walls, ground and obstacles as polygons in the plane.
import { type Area, type ObstacleDef, Shape, type Vec3 } from "beset";
import type { Run } from "./run";
import { colours } from "./theme";

export interface Outline {
  /** x and y of each corner. */
  points: number[];
  isLine: boolean;
}

export interface Patch {
  outlines: Outline[];
  colour: string;
  /** Of its foot, on a surface. */
  height: number;
  isWall: boolean;
}

function rectangle(left: number, top: number, right: number, bottom: number): Outline {
  return { points: [left, top, right, top, right, bottom, left, bottom], isLine: false };
}

/** A circle, drawn out into a capsule by `reach` each way. */
function capsule(centre: Vec3, radius: number, reachX = 0, reachY = 0): Outline {
  const corners = 64;
  const start = Math.atan2(reachY, reachX) - Math.PI / 2;
  const points = Array.from({ length: corners }, (_, corner) => {
    const angle = start + (2 * Math.PI * (corner + 0.5)) / corners;
    const end = corner < corners / 2 ? 1 : -1;
    return [
      centre.x + end * reachX + radius * Math.cos(angle),
      centre.y + end * reachY + radius * Math.sin(angle),
    ];
  });
  return { points: points.flat(), isLine: false };
}

function runsOfTiles({ tiles, columns, rows, tileSize }: Area, { x, y }: Vec3): Outline[] {
  const runs: Outline[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const start = column;
      while (column < columns && tiles[row * columns + column] !== 0) column++;
      if (column > start) {
        const top = y + row * tileSize;
        runs.push(rectangle(x + start * tileSize, top, x + column * tileSize, top + tileSize));
      }
    }
  }
  return runs;
}

function outlinesOf(run: Run, area: Area): Outline[] {
  const points = area.points.map((point) => run.inLab(point));
  const [first, second] = points;
  if (!first) return [];
  if (area.shape === Shape.Circle) return [capsule(first, area.radius)];
  if (area.shape === Shape.Tiles) return runsOfTiles(area, first);
  if (area.shape === Shape.Box && second) return [rectangle(first.x, first.y, second.x, second.y)];
  return [{ points: points.flatMap(({ x, y }) => [x, y]), isLine: area.shape === Shape.Line }];
}

function outlineOfObstacle(run: Run, def: ObstacleDef): Outline {
  const centre = run.inLab(def.position);
  const { x, y } = run.inLab(def.extent);
  const angle = 2 * Math.atan2(def.rotation.z - def.rotation.y, def.rotation.w);
  const [cosine, sine] = [def.scale * Math.cos(angle), def.scale * Math.sin(angle)];
  const turned = (across: number, down: number): [number, number] => [
    across * cosine - down * sine,
    across * sine + down * cosine,
  ];
  if (def.shape === Shape.Mesh) {
    const { vertices } = run.world.meshes.get(def.mesh);
    return capsule(centre, def.scale * vertices.reduce((most, any) => Math.max(most, any), 0));
  }
  if (def.shape !== Shape.Box) {
    const reach = def.shape === Shape.Capsule ? turned(x, y) : ([0, 0] as const);
    return capsule(centre, def.radius * def.scale, reach[0], reach[1]);
  }
  const corners = [turned(x, y), turned(-x, y), turned(-x, -y), turned(x, -y)];
  return { points: corners.flatMap(([a, b]) => [centre.x + a, centre.y + b]), isLine: false };
}

/** Ground, and then walls, in the order to draw them. Blasts come and go, so they are left out. */
export function patchesOf(run: Run): Patch[] {
  const { grounds, walls } = run.world;
  const patchOf = (area: Area, colour: string, isWall: boolean) => ({
    outlines: outlinesOf(run, area),
    colour,
    height: area.points[0] ? run.inLab(area.points[0]).z : 0,
    isWall,
  });
  const lasting = grounds
    .list()
    .map((ground) => grounds.get(ground))
    .filter(({ landsIn }) => landsIn === 0);
  return [
    ...lasting.map(({ area, hazard }) =>
      patchOf(area, hazard ? colours.hazard : colours.ground, false),
    ),
    ...walls
      .list()
      .map((wall) => walls.get(wall))
      .map((area) => patchOf(area, area.seeThrough ? colours.seeThrough : colours.wall, true)),
  ];
}

export function obstacleOutlines(run: Run): Outline[] {
  const { obstacles } = run.world;
  return obstacles.list().map((obstacle) => outlineOfObstacle(run, obstacles.get(obstacle)));
}
