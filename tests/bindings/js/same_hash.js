// same_hash.c, for Node and for a browser.
export function play({ EventType, Hits }, beset, text) {
  const world = beset.loadWorld(text);
  for (const kind of [0, 1]) {
    const place = (_, index) => [2 * (index % 20) - 19 + kind, Math.floor(index / 20) + 10, 0];
    world.enemies.spawn(kind, Array.from({ length: 200 }, place).flat());
  }
  const player = world.targets.add({ position: { x: -16, y: -14 } });
  const hits = new Hits();
  let [touches, kills] = [0, 0];
  for (let tick = 1; tick <= 600; tick++) {
    const center = { x: tick / 16 - 16, y: -14 };
    world.targets.move(player, center);
    world.step();
    touches += [...world.events].filter(({ type }) => type === EventType.Touch).length;
    if (tick % 60 === 0) {
      kills += world.query.circles({ center, radius: 4 }, hits, { most: 3 });
      for (const enemy of hits.enemies.subarray(0, hits.count)) world.enemies.remove(enemy);
      world.blast({ center, radius: 5, impulse: 20 });
    }
  }
  return `${world.hash().toString(16).padStart(16, "0")} ${touches} touches ${kills} kills\n`;
}
