// The playground's controls and panels, one small promise at a time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { downloaded, drag, shared, start } from "./shared_page.js";
import { read } from "./support.js";

const { page, press, until, skip, wait, figure, choose, inArena, inked, shot } = shared;
const arena = read("scenarios/arena.toml");
const driver = () => page.inputValue("[aria-label=Player]");
const box = (name) => page.getByRole("textbox", { name, exact: true });

/** One enemy that stands at (0, 5), and two players who stand. */
const standing = `# Nobody moves.
format = 1
world.bounds = { min = [-20, -20], max = [20, 20] }
enemy.post = { speed = 0, steer = ["seek"] }
spawn = { enemy = "post", at = [0, 5] }
target = [{ at = [-15, 0] }, { at = [0, 0] }]
`;

test("a slow click on an enemy names its goal and its player, and takes over nothing", async () => {
  await start("slow.toml", standing);
  await until("caption", /^Nobody moves.$/);
  await page.mouse.move(...(await inArena(0, 5)));
  await page.mouse.down();
  await page.waitForTimeout(400);
  await wait(0.2);
  await page.mouse.up();
  await until("inspector", /hunts player 2.*Goal: player 2/);
  assert.equal(await driver(), "file");
});

test("a right click that ends between two ticks shoots", async () => {
  await start("click.toml", standing.replace("{ at = [-15, 0] }, ", ""));
  await page.mouse.click(...(await inArena(0, 5)), { button: "right" });
  await wait(0.1);
  await until("kills", "1");
});

test("Space shoots after a click on a button, and presses it only after Tab", async () => {
  await start("space.toml", standing.replace("{ at = [-15, 0] }, ", ""));
  await press("Choose a scenario");
  await press("Close");
  await page.keyboard.press("Space");
  await wait(0.1);
  await until("kills", "1");
  assert.ok(await page.isHidden("#gallery"));
  await page.focus("#back");
  for (const key of ["Tab", "Space"]) await page.keyboard.press(key);
  assert.ok(await page.getByRole("button", { name: "Play", exact: true }).isVisible());
});

test("while paused, overlays and the card follow edits, and the run is as it was", async () => {
  await start("paused.toml", arena.replace("count = 30", "count = 30\nlayout = 'grid'"));
  await skip(300);
  const [plain, cover] = [await inked("overlay"), await figure("cover")];
  await press("Pulls");
  assert.ok((await inked("overlay")) > plain + 300);
  await press("Pulls");
  await press("Restart");
  await page.mouse.click(...(await inArena(0, 15)));
  await until("inspector", /seek.*flank/);
  await press("surround");
  await until("inspector", /Goal: a point.*surround/);
  await shot("inspector");
  await press("Undo");
  await skip(300);
  assert.equal(await figure("cover"), cover);
});

test("a scenario of waves shows its enemies when it is opened while paused", async () => {
  await choose("Survivors");
  await until("enemies", /^[1-9]/);
  await until("caption", /^Waves from just off the screen/);
});

test("the hits chart forgets the future at a rewind", async () => {
  await choose("Encircle");
  for (let second = 0; second < 12; second++) await skip(60);
  assert.ok((await inked("chart")) > 1000);
  await page.locator("#timeline").fill("0");
  assert.equal(await inked("chart"), 0);
});

test("spawn areas show, and can be hidden", async () => {
  await start("spawns.toml", arena);
  const shown = await inked("overlay");
  await press("Spawns");
  assert.ok((await inked("overlay")) < shown - 200);
  await press("Spawns");
});

test("a line that ends on its start is closed, and Ctrl+Z takes it back", async () => {
  await press("Draw a line");
  const corners = [];
  for (const place of [
    [-5, -5],
    [5, -5],
    [5, 5],
    [-5, 5],
    [-5, -4.7],
  ])
    corners.push(await inArena(...place));
  await drag(corners, 3);
  await press("Run and inspect");
  const drawn = await downloaded();
  const points = JSON.parse(/^line = (.*)/m.exec(drawn)[1]);
  assert.ok(points.length > 4);
  assert.deepEqual(points.at(-1), points[0]);
  await page.keyboard.press("Control+z");
  assert.equal(await downloaded(), arena);
  await page.keyboard.press("Control+Shift+z");
  assert.equal(await downloaded(), drawn);
});

const wolves = arena.replace(
  'steer = ["seek", "flank"]',
  `[enemy.grunt.state.stalk]
next = { nearer = 6, to = "pounce" }
[enemy.grunt.state.pounce]
speed = 6
next = [{ when = "no_target", to = "stalk" }, { farther = 9, to = "stalk" }]`,
);

test("the graph counts those in each state, and a state's speed and ranges can be edited", async () => {
  await start("wolves.toml", wolves);
  await until("states", /stalk30pounce0/);
  await page.getByRole("slider", { name: "nearer" }).fill("8");
  await press("Play");
  await page.waitForFunction(() => document.querySelector("#states .taken") ?? window.nextFrame());
  await until("states", /pounce[1-9]/);
  await press("Pause");
  await press("State pounce");
  assert.equal(await box("speed").inputValue(), "6");
  await page.getByRole("slider", { name: "speed" }).fill("7");
  await box("farther").fill("[10, 12]");
  await page.keyboard.press("Enter");
  const edited = wolves.replace("nearer = 6", "nearer = 8").replace("speed = 6", "speed = 7");
  assert.equal(await downloaded(), edited.replace("farther = 9", "farther = [10, 12]"));
});

test("the director's panel follows its curve", async () => {
  await choose("Director");
  await until("director-reading", /^Asking for 18 hits/);
  await box("hits a minute").fill("[[0, 0], [20, 40]]");
  await page.keyboard.press("Enter");
  for (let second = 0; second < 10; second++) await skip(60);
  await until("director-reading", /^Asking for 20 hits/);
  await shot("director");
});

test("a cone of sight is drawn at its size", async () => {
  const watching = standing.replace(
    'steer = ["seek"]',
    'steer = ["hold"], senses = { sight = 4, cone = 90 }',
  );
  await start("blind.toml", standing);
  await skip(2);
  const plain = await inked("overlay");
  await start("cone.toml", watching.replace("at = [0, 5]", "at = [0, 5], facing = [1, 0]"));
  await skip(2);
  const [[left], [right]] = [await inArena(0, 0), await inArena(4, 0)];
  const quarterDisc = (Math.PI * (right - left) ** 2) / 4;
  assert.ok(Math.abs((await inked("overlay")) - plain - quarterDisc) < 0.15 * quarterDisc);
});

/** The overlay's opacity at a point of the arena, or within two pixels of it. */
async function inkAt(x, y) {
  return page.evaluate(
    ([left, top]) => {
      const canvas = document.getElementById("overlay");
      const box = canvas.getBoundingClientRect();
      const { data } = canvas
        .getContext("2d")
        .getImageData(left - box.x - 2, top - box.y - 2, 5, 5);
      return Math.max(...data.filter((_, at) => at % 4 === 3));
    },
    await inArena(x, y),
  );
}

test("a wind-up points at its player, and the shot is drawn where it flies", async () => {
  const attack = "attack = { range = 9, every = 9, wind_up = 1, shot_speed = 2 }";
  await start("archer.toml", standing.replace('steer = ["seek"]', `steer = ["seek"], ${attack}`));
  await press("Restart");
  await skip(30);
  assert.ok((await inkAt(0, 1.5)) > 0, "the line of the wind-up");
  // A second after it has left the archer, the shot is 2 nearer the player.
  await skip(90);
  assert.equal(await inkAt(0, 1.5), 0);
  const along = [];
  for (let y = 2.4; y < 3.2; y += 0.2) along.push(await inkAt(0, y));
  assert.equal(Math.max(...along), 255);
});

test("a hazard is drawn in its place", async () => {
  const pixelAt = async (x, y) => {
    const [left, top] = await inArena(x, y);
    return page.screenshot({ clip: { x: left, y: top, width: 2, height: 2 } });
  };
  await start("safe.toml", standing);
  const [inside, outside] = [await pixelAt(9, 9), await pixelAt(9, -9)];
  await start(
    "fire.toml",
    `${standing}ground = { circle = { center = [9, 9], radius = 3 }, hazard = true }`,
  );
  assert.notDeepEqual(await pixelAt(9, 9), inside);
  assert.deepEqual(await pixelAt(9, -9), outside);
});

test("the page ships the licences of what is in it", () => {
  const text = read("build/playground/licences.txt");
  for (const name of [
    "Beset",
    "highway",
    "pixi.js",
    "three",
    "@codemirror/view",
    "pugixml",
    "zlib",
  ])
    assert.match(text, new RegExp(`^# ${name}`, "m"));
});
