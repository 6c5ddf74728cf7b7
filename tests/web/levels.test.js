// Levels dropped on the playground, and comparisons run in it.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { downloaded, shared, start } from "./shared_page.js";
import { read, root } from "./support.js";

const { page, folder, press, until, skip, save, drop, beset, shot, showTab, figure } = shared;
const published = join(root, "../shared/levels");
const isAbsent = !existsSync(published) && !process.env.BESET_REQUIRE_LEVELS;
const needsPublished = { skip: isAbsent && `${published} is absent` };

/** The horde reaches a player who stands, in the page and in the command, on the same tick. */
async function checkPlays(name) {
  await until("title", name);
  await downloaded();
  const { metrics, ...report } = JSON.parse(
    beset("run", name, "--json", "--set", "run.seconds=20"),
  );
  await skip(Math.round(60 * (metrics ?? report).first_hit) - 2);
  assert.equal(await figure("hits_per_minute"), 0);
  await skip(3);
  assert.ok((await figure("hits_per_minute")) > 0);
  await shot(name);
}

const cells = Array.from({ length: 120 }, (_, at) => (at % 12 === 5 && at > 24 ? 1 : 0));
const layer = (name, tiles) =>
  `<layer name="${name}" width="12" height="10"><data encoding="base64" compression="gzip">` +
  `${gzipSync(Uint32Array.from(tiles)).toString("base64")}</data></layer>`;
const tiledMap = (wallLayer, tileset = "../sets/stone.tsx") =>
  `<map orientation="orthogonal" width="12" height="10" tilewidth="8" tileheight="8">
   <tileset firstgid="1" source="${tileset}"/>
   ${layer(
     "Grass",
     cells.map(() => 1),
   )}${layer(wallLayer, cells)}</map>`;
const tileset = '<tileset name="stone" tilewidth="8" tileheight="8" tilecount="1" columns="1"/>';

test("a Moving AI map and a Tiled map each get a horde", async () => {
  await press("Pause");
  await drop("cellar.map", read("scenarios/crypt.map"));
  await checkPlays("cellar.toml");
  await drop("castle.tmx", read("scenarios/keep.tmx"));
  await checkPlays("castle.toml");
  await until("level-settings", /castle.tmx · Tiled map. Walls: /);
});

test("a zip brings a map's tileset, and offers each of its maps", async () => {
  const files = {
    "game/maps/one.tmx": tiledMap("Walls"),
    "game/maps/two.tmx": tiledMap("Collision"),
    "game/sets/stone.tsx": tileset,
    "game/other/stone.tsx": "not this one",
    "__MACOSX/game/maps/._one.tmx": "nor this",
  };
  const entries = Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]);
  await drop("game.zip", zipSync(Object.fromEntries(entries)));
  await until("choices", /^game.maps.one.tmxgame.maps.two.tmx$/);
  await shot("chooser");
  await press("game/maps/two.tmx");
  await until("title", "two.toml");
  await downloaded();
  assert.match(beset("run", "world/two.toml", "--json"), /"hits": [1-9]/);
});

test("a folder that is dragged in from the desktop brings a map's tileset", async () => {
  const dragged = join(folder, "dragged");
  for (const [path, text] of [
    ["maps/yard.tmx", tiledMap("Walls")],
    ["sets/stone.tsx", tileset],
  ]) {
    mkdirSync(dirname(join(dragged, path)), { recursive: true });
    writeFileSync(join(dragged, path), text);
  }
  // A script cannot put a folder in a DataTransfer, so the browser itself does the drag.
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [dragged], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  await until("title", "yard.toml");
  await downloaded();
  assert.match(beset("run", "world/yard.toml", "--json"), /"hits": [1-9]/);
});

test("a changed map that is dropped again by itself plays, with or without edits", async () => {
  const withHero = (x) =>
    tiledMap("Collision").replace(
      "</map>",
      `<objectgroup><object name="hero" x="${x}" y="4"/></objectgroup></map>`,
    );
  await drop("two.tmx", withHero(4));
  await page.waitForFunction(
    () => localStorage["beset.1.original.yours/two.toml"].includes("hero") || window.nextFrame(),
  );
  await press("seek");
  await drop("two.tmx", withHero(90).replace("hero", "player"));
  await until("toast", /^two.toml now plays with the new two.tmx.$/);
  assert.match(await downloaded(), /steer = \["seek"\][^]*marker = \["player"\]/);

  await drop("two.map", read("scenarios/crypt.map"));
  await until("title", "two.map.toml");
  await drop("notes.txt", "Buy milk.");
  await until("toast", /not a world file/);
  assert.equal(await page.textContent("#title"), "two.map.toml");
});

test("a map asks for its missing tileset, and for its walls if no name tells them", async () => {
  await drop("vague.tmx", tiledMap("Stuff", "rock.tsx"));
  await until("level-fault", /cannot read rock.tsx/);
  await drop("rock.tsx", tileset);
  await until("level-choices", /Choose the layers.*GrassStuff/);
  assert.ok(await page.isDisabled("#level-play"));
  await press("Stuff");
  await shot("layers");
  await press("Play this level");
  await checkPlays("vague.toml");
  assert.match(await downloaded(), /layers = \["Stuff"\]/);

  await page.reload();
  await shared.ready();
  await press("Pause");
  await press("Choose the walls…");
  await press("No walls");
  await press("Play this level");
  await until("level-settings", /Walls: .*(none|open|no walls)/);
  assert.match(await downloaded(), /no_walls = true/);
});

test(
  "a folder brings an LDtk project's level files, and each level plays",
  needsPublished,
  async () => {
    const project = join(folder, "project");
    for (const part of ["SeparateLevelFiles", "SeparateLevelFiles.ldtk"]) {
      cpSync(join(published, "ldtk/samples", part), join(project, part), { recursive: true });
    }
    await page.setInputFiles("#folder-picker", project);
    await page.selectOption("#level [aria-label=level]", { label: "World_Level_1" });
    await shot("ldtk");
    await press("Play this level");
    await checkPlays("SeparateLevelFiles.toml");
    assert.ok(existsSync(join(folder, "SeparateLevelFiles/World_Level_1.ldtkl")));
  },
);

test("a glTF level is baked and played", needsPublished, async () => {
  await drop("tower.glb", readFileSync(join(published, "gltf/dive_level.glb")));
  await until("title", "tower.toml");
  await until("enemies", "200");
  await skip(300);
  await until("hits_per_minute", /^[1-9]/);
  await shot("gltf");
});

test("on an OBJ level a person runs in third person, and the command replays the run", async () => {
  await drop("house.obj", read("scenarios/manor.obj"));
  await until("title", "house.toml");
  await press("Record");
  await page.keyboard.down("KeyS");
  await shared.wait(0.8);
  await page.keyboard.up("KeyS");
  await shot("third-person");
  const rows = (await save("Record")).trim().split("\n").slice(1);
  const [from, to] = [rows[0], rows.at(-1)].map((row) => row.split(",").map(Number));
  assert.ok(Math.hypot(to[1] - from[1], to[3] - from[3]) > 2);
  assert.ok(Math.abs(to[2] - from[2]) < 0.3, "y is the height");
  await downloaded();
  assert.match(
    beset("run", "house.toml", "--set", "target.replay=house-run.csv", "--json"),
    /hits/,
  );
  await press("Pause");
});

test("Add enemies and the count work in a file with a level", async () => {
  await start("bare.toml", 'format = 1\nlevel.file = "keep.tmx"\n[enemy.rat]\nradius = 0.3\n');
  await until("enemies", "30");
  await showTab("File");
  await page
    .locator(".cm-content")
    .fill('format = 1\nlevel.file = "keep.tmx"\n[enemy.wolf]\nradius = 0.2\n[enemy.bat]\n');
  await showTab("Tune");
  await press("Add enemies to play against");
  await until("enemies", "60");

  // These spawn at the level's markers.
  await shared.choose("castle.toml");
  await page.getByRole("textbox", { name: "Enemies" }).fill("200");
  await page.keyboard.press("Enter");
  await until("enemies", /^(19|20)\d$/);
});

test("the count leaves an exported level's bounds alone", async () => {
  await start("export.toml", beset("level", join(root, "scenarios/keep.tmx"), "--export"));
  const bounds = /bounds = .*/.exec(await downloaded())[0];
  await page.getByRole("slider", { name: "Enemies" }).fill("4");
  await until("toast", /has room for about/);
  assert.ok((await figure("enemies")) > 200);
  assert.ok((await downloaded()).includes(bounds));
});

/** Runs what the panel is set to, and then the command that it shows. */
async function checkComparison() {
  await page.getByRole("textbox", { name: "Seeds" }).fill("3");
  await press("Run the comparison");
  await page.waitForSelector("#report[open]");
  const report = page.frameLocator("#report-page");
  const json = await save("JSON");
  assert.deepEqual(
    await report.locator("#verdicts li").allTextContents(),
    JSON.parse(json).verdicts,
  );
  await shot("report");
  const csv = await save("CSV");
  await page.keyboard.press("Escape");
  const words = (await page.textContent("#compare-command")).split(" ").slice(1);
  await downloaded();
  assert.equal(json, beset(...words, "--json", "--csv", "own.csv"));
  assert.equal(csv, readFileSync(join(folder, "own.csv"), "utf8"));
}

const brief = (text) =>
  text.replace(/^seconds = .*/m, "seconds = 13").replace(/count = \d+/g, "count = 12");

test("a comparison on a flat level gives the command's JSON, and can be cancelled", async () => {
  await start("flat.toml", brief(read("scenarios/crypt.toml")));
  await showTab("Compare");
  await page.getByRole("textbox", { name: "Seeds" }).fill("5000");
  await press("Run the comparison");
  await until("compare-status", /^[1-9][\d,]* of 45,000 runs/);
  await shot("comparing");
  await press("Cancel");
  await until("compare-status", "Cancelled");
  await press("planner");
  await checkComparison();
});

test("a bot that cannot play is left out, and a recording joins the rest", async () => {
  await start(
    "middle.toml",
    brief(read("scenarios/arena.toml")).replace(/at = .15, 0.[^]*"circle"/, "speed = 5"),
  );
  await press("Record");
  await skip(660);
  await save("Record");
  await showTab("Compare");
  await press("middle-run.csv");
  await checkComparison();
  await until("compare-status", /circle is left out/);
  await until("compare-command", /--bot kite,gap,planner --replay middle-run.csv/);
});

test("a comparison on an exported surface gives the command's JSON too", async () => {
  beset("level", join(root, "scenarios/manor.obj"), "--export", "manor.surface");
  const text = brief(read("scenarios/manor.toml"))
    .replace(/manor.obj[^]*climb = 0/, 'manor.surface"')
    .replace(/\[\[expect\]\][^]*?\n\n/, "");
  await drop("storeys.toml", text, "manor.surface", readFileSync(join(folder, "manor.surface")));
  await until("title", "storeys.toml");
  await press("planner");
  await page.selectOption("[aria-label=Compare]", "file");
  await checkComparison();
  await showTab("Tune");
});
