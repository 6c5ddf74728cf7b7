import { EventType, Hits, load } from "beset";

const beset = await load();
const world = beset.loadWorld(`
  format = 1
  [enemy.grunt]
  speed = 3.5
  steer = ["encircle"]`);
const grunt = world.kinds.find("grunt");
for (let index = 0; index < 100; index++) world.enemies.spawnOne(grunt, { x: index - 50, y: 20 });

// Made once, so that a frame makes no garbage.
const hero = { x: 15, y: 0 };
const player = world.targets.add({ position: hero });
const drawn = { positions: new Float32Array(3 * 100), fraction: 1 };
const [sword, hits] = [{ center: hero, radius: 2 }, new Hits()];

let touches = 0;
for (let frame = 1; frame <= 1800; frame++) {
  hero.x = 15 * Math.cos(frame / 180);
  hero.y = 15 * Math.sin(frame / 180);
  world.targets.move(player, hero);
  drawn.fraction = world.advance(1 / 60);
  world.enemies.read(drawn); // now draw them at drawn.positions
  for (let index = 0; index < world.events.length; index++) {
    if (world.events.at(index).type === EventType.Touch) touches++;
  }
  if (frame % 120 === 0) {
    world.query.circles(sword, hits);
    world.enemies.remove(hits);
  }
}
console.log(`${String(world.enemies.count)} enemies left, ${String(touches)} touches`);
world.destroy();
