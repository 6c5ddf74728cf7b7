// Chase 10,000 in Node: the npm package beside recast-navigation's crowd, set up as in the native
// benchmark.
import { load } from "beset";
import { Crowd, init } from "recast-navigation";
import { generateSoloNavMesh } from "recast-navigation/generators";

const COUNT = 10_000;
const SIDE = Math.sqrt(4 * COUNT);
const [RADIUS, SPEED, TARGET_SPEED, RATE] = [0.5, 4, 5, 60];
const [TICKS, TIMED_TICKS, TURN] = [600, 300, 20];
const DT_CROWD_SEPARATION = 4;

interface Contender {
  name: string;
  /** All that a game must do besides the step: pointing enemies at the target and reading them. */
  exchange(x: number, z: number): void;
  step(): void;
  positions: Float32Array;
}

function startingPlaces(): Float32Array {
  let seed = 1;
  const scatter = () => ((seed = (seed * 48271) % 2147483647) / 2147483647 - 0.5) * 0.8;
  const places = new Float32Array(3 * COUNT);
  for (let index = 0; index < COUNT; index++) {
    places[3 * index] = 2 * (index % (SIDE / 2)) + 1 - SIDE / 2 + scatter();
    places[3 * index + 2] = 2 * Math.floor(index / (SIDE / 2)) + 1 - SIDE / 2 + scatter();
  }
  return places;
}

async function makeBeset(): Promise<Contender> {
  const world = (await load()).loadWorld("format = 1\nworld.plane = 'xz'");
  const request = { positions: startingPlaces() };
  const kind = world.kinds.add({ name: "seeker", radius: RADIUS, speed: SPEED });
  world.enemies.spawn(kind, request.positions);
  const target = world.targets.add({ position: { x: SIDE / 4 } });
  return {
    name: "Beset wasm",
    exchange(x, z) {
      world.targets.move(target, { x, z });
      world.enemies.read(request);
    },
    step: world.step.bind(world),
    positions: request.positions,
  };
}

async function makeRecast(): Promise<Contender> {
  await init();
  const floor = [-SIDE, 0, -SIDE, -SIDE, 0, SIDE, SIDE, 0, SIDE, SIDE, 0, -SIDE];
  const { navMesh } = generateSoloNavMesh(floor, [0, 1, 2, 0, 2, 3], { cs: 4, maxEdgeLen: 0 });
  if (!navMesh) throw new Error("recast-navigation made no navmesh");
  const crowd = new Crowd(navMesh, { maxAgents: COUNT, maxAgentRadius: RADIUS });
  const positions = startingPlaces();
  const agents = Array.from({ length: COUNT }, (_, index) =>
    crowd.addAgent(
      { x: positions[3 * index] ?? 0, y: 0, z: positions[3 * index + 2] ?? 0 },
      {
        radius: RADIUS,
        maxSpeed: SPEED,
        maxAcceleration: 10 * SPEED,
        collisionQueryRange: 1.5,
        separationWeight: 20,
        updateFlags: DT_CROWD_SEPARATION,
      },
    ),
  );
  return {
    name: "recast-navigation",
    exchange(x, z) {
      agents.forEach((agent, index) => {
        const at = agent.position();
        const scale = SPEED / Math.hypot(x - at.x, z - at.z);
        agent.requestMoveVelocity({ x: (x - at.x) * scale, y: 0, z: (z - at.z) * scale });
        positions[3 * index] = at.x;
        positions[3 * index + 2] = at.z;
      });
    },
    step() {
      crowd.update(1 / RATE);
    },
    positions,
  };
}

function targetAt(tick: number): [number, number] {
  const angle = (TARGET_SPEED * tick) / RATE / (SIDE / 4);
  return [(SIDE / 4) * Math.cos(angle), (SIDE / 4) * Math.sin(angle)];
}

function meanDistance(positions: Float32Array, [x, z]: [number, number]): number {
  let sum = 0;
  for (let at = 0; at < positions.length; at += 3) {
    sum += Math.hypot((positions[at] ?? 0) - x, (positions[at + 2] ?? 0) - z);
  }
  return sum / COUNT;
}

const rows = [await makeRecast(), await makeBeset()].map((one) => ({ one, step: 0, frame: 0 }));
for (let first = 1; first <= TICKS; first += TURN) {
  for (const row of rows) {
    for (let tick = first; tick < first + TURN; tick++) {
      const start = performance.now();
      row.one.exchange(...targetAt(tick));
      const middle = performance.now();
      row.one.step();
      if (tick > TICKS - TIMED_TICKS) {
        row.step += performance.now() - middle;
        row.frame += performance.now() - start;
      }
    }
  }
}

console.log(
  "| Library | Step, ns | Speed | Frame, ns | Speed | Distance |\n|---|--:|--:|--:|--:|--:|",
);
for (const row of rows) {
  const figures = (["step", "frame"] as const).flatMap((part) => [
    ((1e6 * row[part]) / TIMED_TICKS / COUNT).toFixed(1),
    `${((rows[0]?.[part] ?? 0) / row[part]).toFixed(1)}×`,
  ]);
  const distance = meanDistance(row.one.positions, targetAt(TICKS)).toFixed(2);
  console.log(`| ${[row.one.name, ...figures, distance].join(" | ")} |`);
}
