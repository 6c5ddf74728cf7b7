// same_hash.c, for Node and for a browser.
export function play({ EventType, Hits, Shape }, beset, { flat, keep, surface, fight }) {
  const hits = new Hits();
  const hashOf = (world) => world.hash().toString(16).padStart(16, "0");

  function step(world, type) {
    world.step();
    return [...world.events].filter((event) => event.type === type).length;
  }

  function strike(world, center) {
    const count = world.query.circles({ center, radius: 4 }, hits, { most: 3 });
    for (const enemy of hits.enemies.subarray(0, count)) world.enemies.remove(enemy);
    world.blast({ center, radius: 5, impulse: 20 });
    return count;
  }

  function playFlat(world) {
    for (const kind of [0, 1]) {
      const place = (_, index) => [2 * (index % 20) - 19 + kind, Math.floor(index / 20) + 10, 0];
      world.enemies.spawn(kind, Array.from({ length: 200 }, place).flat());
    }
    const player = world.targets.add({ position: { x: -16, y: -14 } });
    let [touches, kills] = [0, 0];
    for (let tick = 1; tick <= 600; tick++) {
      const at = { x: tick / 16 - 16, y: -14 };
      world.targets.move(player, at);
      touches += step(world, EventType.Touch);
      if (tick % 60 === 0) kills += strike(world, at);
    }
    return `${hashOf(world)} ${touches} touches ${kills} kills`;
  }

  function playKeep(world) {
    world.surfaces.load(new Uint8Array(surface));
    const player = world.targets.add({ position: { x: -8, y: 3, z: -10 } });
    let [links, kills, door, balcony] = [0, 0, 0, 0];
    for (let tick = 1; tick <= 600; tick++) {
      const at = { x: tick / 32 - 8, y: tick <= 360 ? 3 : 0, z: -10 };
      world.targets.move(player, at);
      links += step(world, EventType.LinkStart);
      if (tick % 60 === 0) kills += strike(world, at);
      if (tick === 100) {
        const points = [
          { x: 16, y: 3, z: -9 },
          { x: 20, y: 3, z: -8 },
        ];
        door = world.walls.add({ points });
        const vertices = [6, 3, -8, 12, 3, -8, 12, 3, -2, 6, 3, -2];
        balcony = world.surfaces.add({ vertices, indices: [0, 1, 2, 0, 2, 3] });
      } else if (tick === 400) {
        const saved = world.save();
        world.step();
        world.restore(saved);
      } else if (tick === 450) {
        world.walls.remove(door);
        world.surfaces.remove(balcony);
      }
    }
    return `${hashOf(world)} ${links} links ${kills} kills`;
  }

  function stirFight(world, player, center) {
    world.noises.make({ position: center, source: player });
    const count = world.query.circles({ center, radius: 40 }, hits, { most: 3 });
    world.enemies.changeKind(hits.enemies[0], 0);
    world.enemies.alert(hits.enemies[count - 1], player);
    const [x, y, z] = hits.positions.subarray(3, 6);
    world.grounds.add({ shape: Shape.Circle, points: [{ x, y, z }], radius: 2 }, { landsIn: 1 });
  }

  function playFight(world) {
    const player = world.targets.add({ position: { x: -12, z: -4 } });
    const counts = {};
    for (let tick = 1; tick <= 600; tick++) {
      const at = { x: tick / 32 - 12, z: -4 };
      world.targets.move(player, at);
      world.step();
      for (const { type, prey, damage } of world.events) {
        counts[type] = (counts[type] ?? 0) + 1;
        if (type === EventType.Strike && prey) world.enemies.setTag(prey, "wounded", damage > 0);
      }
      if (tick % 120 === 60) stirFight(world, player, at);
      else if (tick === 320) world.paths.set("rounds", [-14, 0, 12, 12, 0, 12]);
    }
    const { Strike, Notice, Blast } = EventType;
    return `${hashOf(world)} ${counts[Strike]} strikes ${counts[Notice]} notices ${counts[Blast]} blasts`;
  }

  const [first, second, third] = [flat, keep, fight].map((text) => beset.loadWorld(text));
  return `${playFlat(first)}, ${playKeep(second)}, ${playFight(third)}\n`;
}
