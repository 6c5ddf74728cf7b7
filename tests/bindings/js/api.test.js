import assert from "node:assert/strict";
import { test } from "node:test";
import * as library from "../../../build/npm/beset/index.js";
import { eventStruct } from "../../../build/npm/beset/structs.generated.js";
import { play } from "./same_hash.js";
import { lineFromC, near, read, sameHashInputs } from "../../web/support.js";

const { BesetError, DebugLayer, EventType, Flags, Hits, Layout, ParameterType } = library;
const { AttackMode, LinkSort, Sense, Shape, Side, Simd, Status, When, WHOLE_KIND, slotOf } =
  library;

// Notes each C function that the tests reach.
const called = new Set();
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...given) => {
  const noted = ([name, value]) => [
    name,
    name.startsWith("beset_") ? (...passed) => (called.add(name), value(...passed)) : value,
  ];
  const { exports } = await instantiate(...given);
  return { exports: Object.fromEntries(Object.entries(exports).map(noted)) };
};
const beset = await library.load();

/** Enemies at these places, and a player at 10 on the x axis. */
function game(places = [0, 0, 0], text = "enemy.grunt = {}", options = {}) {
  const world = beset.loadWorld(`format = 1\n${text}`, "game", options);
  const all = new Float64Array(places.length / 3);
  world.enemies.spawn(0, places, all);
  const player = world.targets.add({ position: { x: 10 } });
  const run = (ticks) => Array.from({ length: ticks }, () => world.step());
  const column = (name, Type = Float32Array, width = 1) => {
    const array = new Type(width * world.enemies.count);
    world.enemies.read({ [name]: array });
    return [...array];
  };
  const positions = () => column("positions", Float32Array, 3);
  return { world, all, player, run, column, positions };
}

test("the same game gives the same hash as in C", () => {
  assert.equal(play(library, beset, sameHashInputs()), lineFromC());
});

test("snapshots that were saved natively open, and SIMD plays on as scalar does", () => {
  const hashes = [Simd.Scalar, Simd.Best].map((simd) => {
    const weave = { name: "weave", memory: 1, parameters: [{ name: "sway" }], steer() {} };
    const world = beset.createWorld({ simd, behaviours: [weave] });
    world.restore(read("tests/samples/snapshots_1/early_3d.bin", null));
    for (let tick = 0; tick < 100; tick++) world.step();
    return [beset.simdName(world.simd), world.hash(), world.enemies.count > 0];
  });
  assert.deepEqual(hashes[0], ["scalar", hashes[1][1], true]);
  assert.equal(hashes[1][0], "wasm");
  assert.deepEqual([beset.isSimdSupported(Simd.Avx2), beset.simdName(99)], [false, null]);
});

test("the library describes itself", () => {
  assert.equal(beset.version, JSON.parse(read("build/npm/beset/package.json")).version);
  const all = beset.listBehaviours();
  assert.equal(all[0].parameters[0].name, "weight");
  const choice = all.flatMap((any) => any.parameters).find((any) => any.words.length > 0);
  assert.equal(choice.type, ParameterType.Choice);
});

test("a refusal is an error with its status and place, and changes nothing", () => {
  const { world, all } = game();
  const before = world.hash();
  const fault = { name: "BesetError", status: Status.BadText, line: 3, column: 1 };
  assert.throws(() => world.reload("format = 1\n[enemy.grunt]\nsped = 2", "é.toml"), fault);
  assert.throws(() => beset.loadWorld("format = ", "é.toml"), /^BesetError: é.toml:1:/);
  assert.throws(() => world.enemies.remove([all[0], all[0]]), BesetError);
  assert.throws(() => world.enemies.spawn(0, [NaN, 0, 0]), { status: Status.InvalidArgument });
  assert.throws(() => world.enemies.spawn(undefined, [0, 0, 0]), /kind must be a whole number/);
  assert.throws(() => world.enemies.spawn(0, [1, 2]), /x, y and z/);
  assert.throws(() => world.enemies.knock(all, [1]), /impulses needs 3 numbers/);
  assert.throws(() => world.enemies.stun([undefined], 1), /entry 0 is not a handle/);
  assert.throws(() => world.enemies.read({ enemies: new Float32Array(1) }), /Float64Array/);
  assert.throws(() => world.enemies.read({ positions: new Float32Array(2) }), RangeError);
  assert.throws(() => world.kinds.set(0, { sped: 2 }), /"sped" is not one of .*speed/);
  assert.throws(() => world.targets.add({ position: [1, 2] }), /position must be like/);
  assert.throws(() => world.walls.add({ tiles: [1], columns: 9, rows: 9 }), /columns times rows/);
  assert.throws(() => world.restore(new Uint8Array(99)), { status: Status.BadSnapshot });
  assert.throws(() => world.set({ capacity: 2 ** 25 }), /capacity/);
  assert.equal(world.hash(), before);
  world.destroy();
  world.destroy();
  assert.throws(() => world.enemies.count, /destroyed/);
});

test("arrays, hits and events stay valid when memory grows", async () => {
  const fresh = await library.load();
  const world = fresh.loadWorld("format = 1\nenemy.grunt = {}");
  const enemy = world.enemies.spawnOne(0, { x: 1 });
  world.targets.add();
  world.step();
  const [request, hits, { events }] = [{ positions: new Float32Array(3) }, new Hits(), world];
  world.enemies.read(request);
  world.query.circles({ radius: 5 }, hits);
  const before = fresh.exports.memory.buffer.byteLength;
  fresh.createWorld({ capacity: 500_000 });
  assert.ok(fresh.exports.memory.buffer.byteLength > 4 * before);
  near(request.positions, [1, 0, 0], 0.01);
  assert.deepEqual([hits.enemies[0], events.at(0).enemy], [enemy, enemy]);
  assert.throws(() => events.at(1), RangeError);
  world.enemies.teleport(hits, [7, 8, 0]);
  world.enemies.read(request);
  near(request.positions, [7, 8, 0]);
});

test("a live view has the entries that the library's own indexing gives", () => {
  const { world, all, run } = game([9, 0, 0, 11, 0, 0]);
  run(1);
  const { exports } = beset;
  const list = exports.malloc(12);
  assert.equal(exports.beset_world_events(world.link.address, list, 0), Status.Ok);
  const second = exports.beset_event_at(list, 1);
  const slot = new DataView(exports.memory.buffer).getUint32(second + eventStruct.at.enemy, true);
  exports.free(list);
  assert.deepEqual([slot, world.events.at(1).enemy], [slotOf(all[1]), all[1]]);
});

test("settings, time, shifts, reloads and snapshots", () => {
  const { world, player, positions, run } = game();
  world.set({ tickRate: 10, seed: 2n ** 63n });
  assert.deepEqual([world.get().tickRate, world.get().seed], [10, 2n ** 63n]);
  near(world.advance(0.25), 0.5);
  assert.equal(world.tick, 2);
  world.shift({ x: 0, y: 5 });
  assert.deepEqual([positions()[1], world.targets.get(player).position.y], [5, 5]);
  world.reload(new TextEncoder().encode("format = 1\nenemy.grunt.speed = 7"));
  assert.equal(world.kinds.get(0).speed, 7);
  const [saved, hash, room] = [world.save(), world.hash(), new Uint8Array(1e5)];
  assert.equal(world.saveInto(new Uint8Array(8)), saved.length);
  assert.deepEqual(room.subarray(0, world.saveInto(room)), saved);
  run(3);
  world.restore(room, saved.length);
  assert.equal(world.hash(), hash);
});

test("kinds and states that are defined in code read back, and play", () => {
  const world = beset.createWorld();
  const { kinds, states, enemies } = world;
  const wolf = kinds.add({ name: "wölf", speedScale: 2 });
  kinds.set(wolf, { mass: 4 });
  assert.deepEqual([kinds.count, kinds.find("wölf"), kinds.get(wolf).name], [1, wolf, "wölf"]);
  assert.deepEqual([kinds.get(wolf).mass, kinds.get(wolf).speedScale], [4, { low: 2, high: 2 }]);
  kinds.setSteering(wolf, ["surround", "flank"]);
  assert.deepEqual(kinds.getSteering(wolf), ["surround", "flank"]);
  kinds.setParameter(wolf, "flank.weight", 0.5);
  assert.equal(kinds.getParameter(wolf, "flank.weight"), 0.5);
  kinds.setParameterList(wolf, "surround.ranges", [9, 3]);
  assert.deepEqual(kinds.getParameterList(wolf, "surround.ranges"), [9, 3]);
  kinds.setHunts(wolf, [{ kind: "sheep" }]);
  assert.deepEqual(kinds.getHunts(wolf), [{ kind: "sheep", within: Infinity, forget: 0 }]);

  const rest = states.add(wolf, { name: "rest" });
  states.set(wolf, rest, { speed: 1 });
  assert.deepEqual(states.get(wolf, rest), { name: "rest", speed: 1, tokens: 0 });
  assert.deepEqual([states.count(wolf), states.find(wolf, "REST")], [2, rest]);
  states.setSteering(wolf, rest, ["hold"]);
  assert.deepEqual(states.getSteering(wolf, rest), ["hold"]);
  states.setTransitions(wolf, 0, [{ to: rest, signal: "dusk" }]);
  const [{ when, target, signal }] = states.getTransitions(wolf, 0);
  assert.deepEqual([when, target, signal], [When.Always, null, "dusk"]);

  const enemy = enemies.spawnOne(wolf, { x: 0 });
  enemies.setGroup(enemy, 4);
  const stateAfter = (order) => (order(), world.step(), world.events.at(0).state);
  for (const send of [
    () => enemies.signal(enemy, "dusk"),
    () => enemies.signalGroup(4, "dusk"),
    () => enemies.signalAll("dusk"),
  ]) {
    assert.deepEqual([stateAfter(send), stateAfter(() => enemies.setState(enemy, 0))], [rest, 0]);
  }
});

test("what is set on enemies reads back", () => {
  const { world, all, run, column } = game([0, 0, 0, 0, 5, 0], "enemy.grunt.turn_rate = 1");
  const { enemies } = world;
  const other = world.targets.add({ kind: "berry", position: { x: 99 } });
  enemies.setUserValues(all, [7, 2 ** 53 - 1]);
  enemies.setSpeedScale(all[1], 2);
  enemies.setSizeScale({ enemies: all, count: 1 }, 3);
  enemies.setOrientations(all[0], [0, 0, 1, 0]);
  enemies.setTarget(all, other);
  near(column("facings", Float32Array, 3), [-1, 0, 0]);
  run(1);
  assert.deepEqual(column("userValues", Float64Array), [7, 2 ** 53 - 1]);
  assert.deepEqual([...column("speedScales"), ...column("radii")], [1, 2, 1.5, 0.5]);
  assert.deepEqual(column("targets", Float64Array), [other, other]);
  const radii = new Float32Array(1);
  assert.deepEqual([enemies.read({ only: all[1], radii }), radii[0]], [1, 0.5]);
  enemies.remove(all[1]);
  const reborn = enemies.spawnOne(0, { x: 3 });
  assert.deepEqual([slotOf(reborn), enemies.isAlive(reborn)], [slotOf(all[1]), true]);
  assert.equal(enemies.isAlive(all[1]), false);
});

test("effects and zones", () => {
  const { world, all, player, run, column, positions } = game(
    [0, 0, 0],
    "enemy.grunt.steer = 'patrol'",
    {
      hasBounds: true,
      boundsMin: { x: -30, y: -30 },
      boundsMax: { x: 30, y: 30 },
    },
  );
  world.enemies.slow(all, 0.5, 0.1);
  world.enemies.frighten(all, null, 0.1);
  world.enemies.stun(all, 1);
  world.enemies.knock(all, [0, 16, 0]);
  const effects = Flags.Slowed | Flags.Frightened | Flags.Stunned | Flags.Knocked;
  assert.equal(column("flags", Uint32Array)[0] & effects, effects);
  run(55);
  near(positions(), [0, 2, 0], 0.2);
  world.targets.remove(player);
  world.enemies.setZone(all, { x: -20, y: -20 }, { x: -16, y: -16 });
  run(900);
  near(positions(), [-18, -18, 0], 2);
});

test("transforms fill a strided buffer, and a driven body is told where to go", () => {
  const { world, all, run, column } = game([1, 2, 0, 3, 4, 0], "enemy.grunt.driven = true");
  const request = { kind: 0, layout: Layout.Pose, stride: 9, enemies: new Float64Array(2) };
  const transforms = new Float32Array(18).fill(-1);
  assert.equal(world.enemies.readTransforms({ ...request, transforms }), 2);
  assert.deepEqual([...transforms.subarray(8, 13), ...request.enemies], [-1, 3, 4, 0, 1, ...all]);
  world.enemies.drive(all[0], { positions: [-5, 0, 0], sights: [0], routes: [0, 1, 0] });
  run(30);
  near(column("wantedVelocities", Float32Array, 3), [0, 3, 0], 0.01);
});

test("targets", () => {
  const { world, player, run } = game([8, 0, 0], "enemy.grunt.state.bite.tokens = 2");
  const { targets } = world;
  targets.set(player, { tokens: 3 });
  targets.setVelocity(player, { x: 2 });
  targets.setFacing(player, { x: 0, y: 5 });
  run(1);
  assert.deepEqual([targets.getVelocity(player).x, targets.getFacing(player).y], [2, 1]);
  assert.equal(targets.getTokensHeld(player), 2);
  targets.teleport(player, { x: -4 });
  targets.setActive(player, false);
  assert.deepEqual([targets.get(player).position.x, targets.get(player).active], [-4, false]);
  targets.remove(player);
  assert.throws(() => targets.get(player), { status: Status.StaleHandle });
});

test("places and waves", () => {
  const { world, player, run } = game([]);
  const places = new Float32Array(6);
  const def = { target: player, side: Side.Ahead, distance: 7 };
  assert.equal(world.spawning.findPlaces(def, places), 2);
  near(Math.hypot(places[3] - 10, places[4]), 7, 0.01);
  world.spawning.setWaves([{ count: 5 }]);
  assert.equal(world.spawning.getWaves()[0].target, "player");
  run(1);
  assert.equal([...world.events].filter(({ type }) => type === EventType.Spawn).length, 5);
});

test("one wave, by its handle", () => {
  const { world } = game([]);
  const wave = world.waves.add({ start: 99, byRoute: true });
  world.waves.set(wave, { count: 3 });
  assert.deepEqual([world.waves.get(wave).byRoute, ...world.waves.list()], [true, wave]);
  world.waves.send(wave);
  assert.equal(nextEvent(world, EventType.Spawn).wave, wave);
  assert.equal(world.enemies.count, 3);
  world.waves.remove(wave);
  assert.throws(() => world.waves.get(wave), { status: Status.StaleHandle });
});

test("the director", () => {
  const { world, player, run } = game([]);
  const curve = [{ seconds: 0, hitsPerMinute: 30 }];
  world.director.set({ active: true, curve });
  world.director.set({ immunity: 2 });
  assert.deepEqual(world.director.get().curve, curve);
  world.targets.reportHit(player);
  world.targets.reportStress(player, 4);
  run(1);
  const { hits, holdingBack } = world.director.getReading(player);
  assert.deepEqual([hits, holdingBack, world.director.getInfo().asked], [1, true, 30]);
  world.director.set({ phases: true });
  assert.equal(nextEvent(world, EventType.Phase).phase, library.Phase.BuildUp);
});

test("walls and ground", () => {
  const { walls, grounds } = beset.createWorld();
  const wall = walls.add({ shape: Shape.Circle, points: [{ x: 5 }], radius: 1 });
  walls.set(wall, { radius: 2 });
  walls.move(wall, { x: 1 });
  near(walls.distances([0, 0, 0, 6, 1, 0], 9), [4, -1]);
  const grid = { shape: Shape.Tiles, points: [{ x: 0 }], tiles: [0, 256], columns: 2, rows: 1 };
  walls.set(wall, grid);
  assert.deepEqual([...walls.get(wall).tiles, ...walls.list()], [0, 1, wall]);
  walls.remove(wall);
  const mud = grounds.add(grid, { speed: 0.5 });
  grounds.set(mud, { tileSize: 3 }, { cost: 2 });
  const { speed, cost, area } = grounds.get(mud);
  assert.deepEqual([speed, cost, area.tileSize, ...grounds.list()], [0.5, 2, 3, mud]);
  grounds.remove(mud);
  assert.deepEqual([...walls.list(), ...grounds.list()], []);
});

test("walls, and a mesh with its obstacle, are added in one call", () => {
  const { walls, obstacles } = game([0, 0, 0], "world.dimensions = 3\n[enemy.ship]").world;
  const vertices = new Float32Array([6, -1, -1, 6, 1, -1, 6, 0, 1]);
  obstacles.addWithMesh({ scale: 2 }, { vertices, indices: [0, 1, 2] });
  assert.deepEqual([...walls.distances([0, 0, 0], 100)], [12]);
  walls.addMany([
    { shape: Shape.Circle, points: [{ x: 9 }], radius: 1 },
    { shape: Shape.Circle, points: [{ x: -7 }], radius: 2 },
  ]);
  assert.deepEqual([...walls.distances([0, 0, 0], 100), walls.list().length], [5, 2]);
});

test("a checkpoint undoes changes to tiles", () => {
  const { world } = game([0, 9, 0]);
  const { walls, grounds, checkpoints } = world;
  const grid = { shape: Shape.Tiles, points: [{ x: 0 }], tiles: [0, 0, 1], columns: 3, rows: 1 };
  const wall = walls.add(grid);
  const ground = grounds.add(grid, { speed: 0.5 });
  const distance = () => walls.distances([-1, 0.5, 0], 100)[0];
  const checkpoint = checkpoints.add();
  walls.setTiles(wall, [{ column: 1, row: 0, value: 1 }]);
  checkpoints.retake(checkpoint);
  const hash = world.hash();
  walls.setTiles(wall, [{ column: 0, row: 0, value: 1 }]);
  grounds.setTiles(ground, [{ column: 0, row: 0, value: 1 }]);
  assert.equal(distance(), 1);
  checkpoints.restore(checkpoint);
  assert.deepEqual([distance(), world.hash()], [2, hash]);
  assert.ok(checkpoints.getSize(checkpoint) > 0);
  checkpoints.remove(checkpoint);
  assert.throws(() => checkpoints.restore(checkpoint), /no checkpoint/);
});

test("meshes, obstacles and rays", () => {
  const text = "world.dimensions = 3\nenemy.ship.steer = ['seek', 'ray_cone']";
  const { world, run } = game([0, 0, 0], text);
  const { meshes, obstacles, rays } = world;
  const vertices = new Float32Array([0, -1, -1, 0, 1, -1, 0, 0, 1]);
  const mesh = meshes.add({ vertices, indices: [0, 1, 2] });
  assert.deepEqual(meshes.get(mesh).vertices, vertices);
  const rock = obstacles.add({ shape: Shape.Mesh, mesh });
  obstacles.set(rock, { scale: 2 });
  obstacles.move([rock], [-7, 0, 0]);
  // The rock starts in the ship's way, so the ship faces nowhere until it has gone.
  run(5);
  assert.deepEqual([obstacles.get(rock).scale, ...obstacles.list()], [2, rock]);
  const [distances, struck] = [new Float32Array(2), new Float64Array(2)];
  rays.cast(
    [-1, 1].map((x) => ({ direction: { x }, length: 20 })),
    distances,
    struck,
  );
  assert.deepEqual([...distances, ...struck], [7, Infinity, rock, 0]);
  obstacles.remove(rock);
  meshes.remove(mesh);

  const cone = [];
  const count = rays.list(cone);
  near(cone[(count - 1) / 2].direction.x, 1);
  rays.answer(cone.map(() => 1));
  world.debug.setOn(true);
  run(1);
  const hit = [...world.debug.shapes].filter(({ layer }) => layer === DebugLayer.HitRay);
  assert.equal(hit.length, count);
});

// With z up: a floor, a ramp from its end at x = 10 up to x = 16, and a deck that comes back over
// the floor at a height of 3. The deck's edge at y = 4 is a ledge.
const corners = new Float32Array([
  ...[0, 0, 0, 10, 0, 0, 10, 8, 0, 0, 8, 0],
  ...[10, 4, 0, 16, 4, 3, 16, 8, 3, 10, 8, 0],
  ...[16, 0, 3, 20, 0, 3, 20, 8, 3, 16, 8, 3],
  ...[0, 0, 3, 16, 0, 3, 16, 4, 3, 0, 4, 3],
]);
const triangles = [0, 4, 8, 12].flatMap((first) => [0, 1, 2, 0, 2, 3].map((at) => first + at));
const house = {
  vertices: corners,
  indices: new Uint32Array(triangles),
  radius: 0,
  step: 0.5,
  headroom: 2,
  levelVertices: corners,
  levelIndices: new Uint32Array(triangles.slice(18)),
  links: [
    {
      sort: LinkSort.Drop,
      from: { x: 1, y: 3.5, z: 3 },
      to: { x: 1, y: 5, z: 0 },
      hasEnds: true,
      fromEnd: { x: 4, y: 3.5, z: 3 },
      toEnd: { x: 4, y: 5, z: 0 },
      twoWay: false,
      cost: 2,
    },
  ],
};

test("a surface and its links read back, and go through a file", () => {
  const { surfaces, links } = beset.createWorld();
  const surface = surfaces.add(house);
  assert.deepEqual([surfaces.get(surface), links.get(links.list()[0])], [house, house.links[0]]);
  const places = surfaces.places([5, 2, 0.4, 5, 2, 3.4, 14, 5, 2.4], 0.5);
  near(places, [5, 2, 0, 5, 2, 3, 14, 5, 2], 0.01);

  const [bytes, other] = [surfaces.save(surface), beset.createWorld().surfaces];
  assert.deepEqual(other.get(other.load(bytes)), house);
  assert.throws(() => other.load(bytes.subarray(0, 99)), { status: Status.BadSnapshot });
  assert.throws(() => other.load(bytes.buffer), /must be a Uint8Array/);

  const ladder = links.add({ sort: LinkSort.Climb, from: { x: 7, y: 5 }, to: { x: 7, z: 3 } });
  assert.deepEqual(surfaces.list(), [surface]);
  surfaces.remove(surface);
  assert.deepEqual([...surfaces.list(), ...links.list()], [ladder]);
  links.remove(ladder);
  assert.throws(() => links.get(ladder), { status: Status.StaleHandle });
});

test("one kind drops from the deck, and another goes round by the ramp", () => {
  for (const drops of [true, false]) {
    const { world, player, column, positions } = game([]);
    const fields = { speed: 5, links: drops ? LinkSort.Drop : 0, height: 1, falls: true, tilt: 1 };
    world.kinds.set(0, fields);
    assert.deepEqual(world.kinds.get(0), { ...world.kinds.get(0), ...fields });
    world.surfaces.add(house);
    world.targets.teleport(player, { x: 2, y: 7 });
    world.enemies.spawnOne(0, { x: 2, y: 1, z: 3 });
    const [[link], events] = [world.links.list(), []];
    let [farthest, progress] = [0, 0];
    for (let tick = 0; tick < 900; tick++) {
      world.step();
      events.push(...[...world.events].filter((any) => any.link === link).map((any) => any.type));
      const isOnLink = column("flags", Uint32Array)[0] & Flags.OnLink;
      assert.deepEqual(column("links", Float64Array), [isOnLink ? link : 0]);
      farthest = Math.max(farthest, positions()[0]);
      progress = Math.max(progress, column("linkProgress")[0]);
    }
    near(positions(), [2, 7, 0], 1.2);
    assert.deepEqual(events, drops ? [EventType.LinkStart, EventType.LinkEnd] : []);
    assert.deepEqual([progress > 0.5, farthest < 5, farthest > 14], [drops, drops, !drops]);
  }
});

test("queries find what geometry says, however many", () => {
  const row = Array.from({ length: 1000 }, (_, index) => [9 - 2 * index, 0, 0]).flat();
  const { world, all, player, run } = game(row);
  const { query } = world;
  const hits = new Hits();
  assert.equal(query.circles([{ radius: 1 }, { radius: Infinity }], hits), 1002);
  assert.deepEqual([hits.queries[1], hits.queries[2], hits.distances[0]], [0, 1, 0.5]);
  assert.equal(query.boxes({ extent: { x: 3, y: 1 } }, hits), 4);
  assert.equal(query.cones({ direction: { x: 1 }, length: 5, angle: 10 }, hits), 3);
  const sweep = { from: { x: 20 }, to: { x: 0 } };
  assert.equal(query.sweeps(sweep, hits, { most: 1 }), 1);
  assert.deepEqual([hits.enemies[0], hits.distances[0]], [all[0], 10.5]);
  const [clear, ends] = [new Uint32Array(2), new Float32Array(3)];
  query.sight([sweep, { from: { x: 20 }, to: { x: 30 } }], clear, 0, 1);
  assert.deepEqual([...clear], [0, 1]);
  query.moves(sweep, ends, 0, 1);
  near(ends, [9.5, 0, 0], 0.05);
  run(1);
  assert.deepEqual([query.inReach(player, hits), query.inReach([player, player], hits)], [1, 2]);
});

test("a behaviour of the game's steers, remembers, reads the world and may throw", () => {
  const hits = new Hits();
  let misstep = () => {};
  const drift = {
    name: "drift",
    memory: 1,
    parameters: [{ name: "lean", fallback: 0.5 }],
    steer({ count, pulls, memory, parameters, targetPositions }) {
      misstep();
      for (let index = 0; index < count; index++) pulls[3 * index + 1] = parameters[0];
      drift.seen = [++memory[0], targetPositions[0], world.query.circles({ radius: 99 }, hits)];
    },
  };
  const { world, all, run } = game([0, 0, 0], "enemy.a.steer = 'drift'", { behaviours: [drift] });
  world.debug.setOn(true);
  run(3);
  assert.deepEqual(drift.seen, [3, 10, 1]);
  const pulls = [{ behaviour: "drift", pull: { x: 0, y: 0.5, z: 0 } }];
  assert.deepEqual(world.debug.explain(all[0]).pulls, pulls);
  misstep = () => world.destroy();
  assert.throws(() => world.step(), /not change it/);
  assert.equal(world.tick, 4);
});

function nextEvent(world, wanted) {
  for (let tick = 0; tick < 300; tick++) {
    world.step();
    const found = [...world.events].find(({ type }) => type === wanted);
    if (found) return found;
  }
  assert.fail(`there was no event of type ${wanted}`);
}

test("an attack winds up, and then shoots at its target", () => {
  const { world, all, player, column } = game([0, 0, 0], "enemy.a = { steer = [], health = 7 }");
  assert.equal(world.kinds.get(0).health, 7);
  assert.equal(world.attacks.get(0, WHOLE_KIND).mode, AttackMode.Off);
  const attack = { mode: AttackMode.On, range: 12, every: { low: 1, high: 2 }, windUp: 0.5 };
  const shot = { moves: 0.25, shotSpeed: 8, lead: 0.5, tokens: 2, damage: 3, cone: 200 };
  world.attacks.set(0, WHOLE_KIND, attack);
  world.attacks.set(0, WHOLE_KIND, shot);
  assert.deepEqual(world.attacks.get(0, WHOLE_KIND), { ...attack, ...shot });
  nextEvent(world, EventType.WindUp);
  assert.ok(column("flags", Uint32Array)[0] & Flags.WindingUp);
  const { target, aim, damage, shotSpeed } = nextEvent(world, EventType.Strike);
  assert.deepEqual([target, aim, damage, shotSpeed], [player, { x: 10, y: 0, z: 0 }, 3, 8]);
  nextEvent(world, EventType.WindUp);
  world.enemies.stun(all, 1);
  assert.equal(nextEvent(world, EventType.Interrupt).enemy, all[0]);
});

test("a healer hunts the tagged until it changes kind", () => {
  const text = "enemy.a.steer = []\nenemy.b.state = { x = {}, y = {} }";
  const { world, all, run, column } = game([3, 0, 0, 0, 9, 0], text);
  const hunt = { enemy: "a", tag: "wounded", within: 20, forget: 30, sameGroup: true, known: true };
  world.states.setHunts(1, WHOLE_KIND, hunt);
  assert.deepEqual(world.states.getHunts(1, WHOLE_KIND), [{ ...hunt, kind: null }]);
  world.states.setTransitions(1, 0, { to: 1, enemy: "a", noTag: "wounded" });
  const healer = world.enemies.spawnOne(1, { x: 0 });
  world.enemies.setTag(all[1], "wounded", true);
  run(30);
  assert.deepEqual(column("tags", Uint32Array), [0, world.tags.find("wounded"), 0]);
  assert.deepEqual(column("prey", Float64Array), [0, 0, all[1]]);
  assert.equal(column("states", Uint32Array)[2], 1);
  world.enemies.changeKind(healer, 0);
  run(1);
  assert.deepEqual([column("kinds", Uint32Array)[2], column("prey", Float64Array)[2]], [0, 0]);
});

test("a guard hears a noise, forgets it, and is alerted", () => {
  const { world, all, player, column } = game([0, 0, 0], "enemy.a.steer = []");
  const senses = { active: true, sight: 2, cone: 90, hearing: 6, memory: 1, alerts: 3 };
  world.senses.set(0, senses);
  assert.deepEqual(world.senses.get(0), senses);
  world.noises.make({ position: { x: 0, y: 9 }, loudness: 2, source: player });
  assert.equal(nextEvent(world, EventType.Notice).sense, Sense.Hearing);
  assert.deepEqual(column("knownPlaces", Float32Array, 3), [0, 9, 0]);
  nextEvent(world, EventType.Forget);
  world.enemies.alert(all, player);
  assert.deepEqual(nextEvent(world, EventType.Notice).aim, { x: 10, y: 0, z: 0 });
});

test("a path is filled and walked, and a blast lands", () => {
  const text = "enemy.a.steer = { do = 'waypoints', path = 'beat', once = true }";
  const { world, run, positions } = game([0, 0, 0], text);
  assert.equal(world.paths.set("beat", [0, 0, 0, 3, 3, 0]), world.paths.find("beat"));
  const points = [0, 3].map((x) => ({ x, y: x, z: 0 }));
  assert.deepEqual([world.paths.count, world.paths.get(0)], [1, { name: "beat", points }]);
  run(300);
  assert.ok(Math.hypot(positions()[0] - 3, positions()[1] - 3) < 1);
  assert.equal(world.walls.get(world.walls.add({ points, seeThrough: true })).seeThrough, true);
  const bomb = world.grounds.add({ points }, { hazard: true, landsIn: 0.5, damage: 4 });
  const { ground, damage } = nextEvent(world, EventType.Blast);
  assert.deepEqual([ground, damage], [bomb, 4]);
});

test("these tests reach every function in the header", () => {
  const declared = read("include/beset/beset.h").matchAll(/^BESET_API [^(]*?(\w+)\(/gm);
  const names = [...declared].map(([, name]) => name);
  assert.ok(names.length > 100);
  assert.deepEqual(
    names.filter((name) => !called.has(name)),
    [],
  );
});
