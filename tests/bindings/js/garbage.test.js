import assert from "node:assert/strict";
import { test } from "node:test";
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Hits, load } from "../../../build/npm/beset/index.js";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");
const youngBytes = () =>
  getHeapSpaceStatistics().find((space) => space.space_name === "new_space").space_used_size;

function bytesEach(frame) {
  const frames = 500;
  for (let warming = 0; warming < 20_000; warming++) frame();
  collect();
  const before = youngBytes();
  for (let counted = 0; counted < frames; counted++) frame();
  return (youngBytes() - before) / frames;
}

test("a frame makes no garbage", async () => {
  const steer = ({ count, pulls, ways }) => {
    for (let index = 0; index < 3 * count; index++) pulls[index] = ways[index];
  };
  const text = `format = 1
    enemy.grunt.state.run = { steer = 'chase', next = { signal = 'go', to = 'run' } }
    enemy.grunt.attack = { range = 9, every = 0.1 }`;
  const world = (await load()).loadWorld(text, "", { behaviours: [{ name: "chase", steer }] });
  const places = new Float32Array(90).map((_, index) => index / 7);
  world.enemies.spawn(0, places);
  const player = world.targets.add();
  const center = { x: 0.5, y: 0.5 };
  const request = { positions: places, enemies: new Float64Array(30), fraction: 0.5 };
  Object.assign(request, { prey: new Float64Array(30), tags: new Uint32Array(30) });
  const noise = { position: center, source: player };
  const instances = { kind: 0, transforms: new Float32Array(16 * 30) };
  const [circle, blast] = [
    { center, radius: 4.5 },
    { center, impulse: 0.5 },
  ];
  const [hits, options, seen] = [new Hits(), { most: 3 }, new Float64Array(1)];
  const frame = () => {
    center.x = (center.x + 0.01) % 5;
    world.targets.move(player, center);
    world.enemies.signalAll("go");
    request.fraction = world.advance(1 / 50);
    world.enemies.read(request);
    world.enemies.readTransforms(instances);
    for (let index = 0; index < world.events.length; index++)
      seen[0] += world.events.at(index).tick;
    const count = world.query.circles(circle, hits, options);
    world.enemies.setTag(hits, "wounded", true);
    world.enemies.alert(hits, player);
    world.enemies.changeKind(hits, 0);
    world.noises.make(noise);
    world.enemies.remove(hits);
    world.enemies.spawn(0, places, null, count);
    world.blast(blast);
  };
  const bytes = bytesEach(frame);
  console.log(`${bytes} bytes a frame`);
  // The engine may box a few numbers, of 16 bytes each. One view or array would take more.
  assert.ok(bytes >= 0 && bytes < 96, `${bytes} bytes a frame`);
  assert.ok(
    bytesEach(() => (frame(), (options.view = places.subarray(1)), delete options.view)) >= 96,
  );
});
