// An imp drops from a deck to reach the player under it.
import { EventType, LinkSort, load } from "beset";

const beset = await load();
const world = beset.loadWorld("format = 1\nenemy.imp.links = ['drop']");
// z is up: a floor, and a deck over half of it.
const floor = [0, 0, 0, 8, 0, 0, 8, 8, 0, 0, 8, 0];
const deck = [0, 0, 3, 8, 0, 3, 8, 4, 3, 0, 4, 3];
world.surfaces.add({
  vertices: [...floor, ...deck],
  indices: [0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7],
  links: [{ sort: LinkSort.Drop, from: { x: 4, y: 3.5, z: 3 }, to: { x: 4, y: 5, z: 0 } }],
});
world.enemies.spawnOne(world.kinds.find("imp"), { x: 1, y: 1, z: 3 });
world.targets.add({ position: { x: 1, y: 1, z: 0 } });

let drops = 0;
for (let tick = 0; tick < 300; tick++) {
  world.step();
  drops += [...world.events].filter(({ type }) => type === EventType.LinkEnd).length;
}
const positions = new Float32Array(3);
world.enemies.read({ positions });
console.log(`${String(drops)} drop, and a height of ${String(positions[2])}`);
world.destroy();
