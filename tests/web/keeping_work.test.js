// The playground loses nothing that a person has made. The tests share a page, each with its own file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { laptop, openPlayground } from "./playground_page.js";
import {
  browser,
  downloaded,
  drag,
  profile,
  server,
  shared,
  start as startWith,
} from "./shared_page.js";
import { read } from "./support.js";

const { page, press, until, skip, save, drop, choose, beset, shot, showTab } = shared;

const arena = read("scenarios/arena.toml");
const withSteer = (list) => arena.replace('["seek", "flank"]', list);
const withSpeed = (speed) => arena.replace("speed = 3.5", `speed = ${speed}`);
const slider = (name, on = page) => on.getByRole("slider", { name, exact: true });
const rowsOf = (recording) => recording.trim().split("\n").slice(1);

const start = (name, text = arena) => startWith(name, text);

async function typeAfter(line, text) {
  await showTab("File");
  await page.locator(".cm-line", { hasText: line }).click();
  await page.keyboard.press("End");
  await page.keyboard.insertText(text);
  await showTab("Tune");
}

async function drawBox(from, to) {
  await press("Draw a box");
  await drag([await shared.inArena(...from), await shared.inArena(...to)]);
  await press("Run and inspect");
}

async function pointOn(control, share) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + share * width, y + height / 2];
}

const asksBeforeLeaving = () =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

const commented = `[ # The pack.
  'separate', # Room to swing.
  # Closing in:
  "seek", # Straight on.
  { do = "flank", weight = 0.50 }, # Wings.
]`;

test("a steer list keeps its comments as behaviours and tactics come and go", async () => {
  await start("comments.toml", withSteer(commented));
  await page.selectOption("[aria-label='Add a behaviour']", "cohere");
  const added = commented.replace(/\]$/, '  "cohere",\n]');
  assert.equal(await downloaded(), withSteer(added));
  await press("encircle");
  await press("Remove cohere");
  const switched = `[ # The pack.
  'separate', # Room to swing.
  # Closing in:
  "encircle", # Straight on.
  # Wings.
]`;
  assert.equal(await downloaded(), withSteer(switched));
});

test("the tactic that is lit changes nothing, and Remove takes the behaviour that it is on", async () => {
  const text = withSteer('[{ do = "flank", weight = 2 }, "intercept", { do = "flank" }]');
  await start("lit.toml", text);
  await press("flank");
  assert.equal(await downloaded(), text);
  await page.getByRole("button", { name: "Remove flank" }).first().click();
  assert.equal(await downloaded(), withSteer('["intercept", { do = "flank" }]'));
});

test("a file keeps its CRLF and its byte-order mark through typing, controls and storage", async () => {
  const forWindows = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  await start("windows.toml", forWindows(arena));
  assert.equal(await downloaded(), forWindows(arena));
  await typeAfter("speed = 3.5", "\nmass = 2");
  await press("seek");
  await drawBox([-8, -2], [8, 1]);
  await choose("Arena");
  await choose("windows.toml");
  const text = await downloaded();
  assert.match(text, /^\ufeff#[^]*mass = 2\r\nsteer = \["seek"\]\r\n[^]*\[\[wall\]\]\r\n/);
  assert.doesNotMatch(text, /[^\r]\n|\r[^\n]/);
});

test("each drag of a slider is one undo", async () => {
  await start("drags.toml");
  await press("seek");
  const speed = slider("speed");
  await drag([await pointOn(speed, 0.1), await pointOn(speed, 0.9)], 6);
  const first = await downloaded();
  await drag([await pointOn(speed, 0.7), await pointOn(speed, 0.6)], 3);
  await drag([await pointOn(speed, 0.5), await pointOn(speed, 0.2)], 3);
  await press("Undo");
  await press("Undo");
  assert.equal(await downloaded(), first);
  await press("Undo");
  assert.equal(await downloaded(), withSteer('["seek"]'));
});

test("arrows run the player after a click on a control, and move a slider after Tab", async () => {
  await start("keys.toml");
  await page.mouse.click(...(await pointOn(slider("speed"), 0.5)));
  const speed = await slider("speed").inputValue();
  await page.keyboard.down("ArrowLeft");
  assert.equal(await slider("speed").inputValue(), speed);
  await shared.wait(0.1);
  await page.keyboard.up("ArrowLeft");
  assert.equal(await page.inputValue("[aria-label=Player]"), "person");

  // The count's slider is made anew by each change.
  await page.getByRole("textbox", { name: "Enemies" }).focus();
  for (const key of ["Shift+Tab", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await page.getByRole("textbox", { name: "radius" }).focus();
  for (const key of ["Shift+Tab", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  const text = withSpeed(speed).replace("count = 30", "count = 32");
  assert.equal(await downloaded(), text.replace("radius = 0.5", "radius = 0.52"));
  await press("Undo");
  assert.equal(await downloaded(), text);
});

test("a wall that buries the spawn area is refused, and one on the player is warned of", async () => {
  await start("walls.toml");
  await drawBox([-8, 10], [8, 19]);
  await until("toast", /not made.*spawn's area has no place/s);
  await shot("buried");
  assert.equal(await downloaded(), arena);
  await drawBox([13, -2], [17, 2]);
  await until("toast", /player starts in a wall/);
});

test("Restart and Download both warn of text that no run can start from", async () => {
  await start("buried.toml");
  await skip(30);
  await typeAfter("seconds = 70", "\n[[wall]]\nbox = { min = [-8, 10], max = [8, 19] }");
  await press("Restart");
  await until("toast", /last good text plays/);
  await until("clock", "0.00");
  assert.match(await downloaded(), /\[\[wall\]\]/);
  await until("toast", /command will refuse it.*spawn's area/s);
  assert.throws(() => beset("check", "buried.toml"), /spawn's area/);

  await start("broken.toml", withSpeed("3,5"));
  assert.equal(await downloaded(), withSpeed("3,5"));
  await until("toast", /command will refuse it.*broken.toml:9:/s);
});

test("a download whose level is in another folder runs as it is", async () => {
  await drop("vault.map", read("scenarios/crypt.map"));
  await until("title", "vault.toml");
  const text = read("scenarios/crypt.toml").replace("crypt.map", "../maps/vault.map");
  await drop("folder.toml", text, "vault.map", read("scenarios/crypt.map"));
  await until("title", "folder.toml");
  assert.equal(await downloaded(), text);
  assert.match(
    beset("run", "world/folder.toml", "--set", "run.seconds=1", "--json"),
    /"enemies": 200/,
  );
});

test("a link carries a file with its level, and replaces nothing", async (context) => {
  const text = read("scenarios/crypt.toml").replace("crypt.map", "maps/linked.map");
  await drop("linked.toml", text, "linked.map", read("scenarios/crypt.map").replace("..", ".T"));
  await until("title", "linked.toml");
  await slider("speed").fill("2");
  await profile.grantPermissions(["clipboard-read", "clipboard-write"]);
  await press("Copy a link");
  await until("toast", "has been copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const other = await openPlayground(context, browser, server, laptop);
  await other.drop("linked.toml", arena);
  await other.until("title", "linked.toml");
  await other.page.goto(link.slice(0, -40));
  await other.until("toast", /link is damaged/);
  await other.page.goto(link);
  await other.until("title", "linked-2.toml");
  await other.until("enemies", "200");
  assert.equal(await downloaded(other), text.replace("speed = 3", "speed = 2"));
  await other.choose("linked.toml");
  assert.equal(await downloaded(other), arena);
});

test("whatever starts a new run during Record downloads the take", async () => {
  const endings = [
    () => press("Restart"),
    () => slider("Enemies").fill("1"),
    () => start("other.toml"),
  ];
  await start("take.toml");
  for (const end of endings) {
    await press("Record");
    await skip(30);
    assert.ok(await asksBeforeLeaving());
    assert.equal(rowsOf(await save(end)).length, 31);
    await until("toast", /ends the recording.*take-run.csv/s);
    await until("record", "Record");
  }
  assert.ok(!(await asksBeforeLeaving()));
  await shot("take");
  await choose("take.toml");
  await downloaded();
  assert.match(beset("run", "take.toml", "--set", "target.replay=take-run.csv", "--json"), /hits/);
});

test("a take with nothing in it is not said to be saved", async () => {
  await start("empty.toml");
  await press("Record");
  await press("Record");
  await until("toast", /Nothing was recorded/);
});

test("two tabs that edit one file each keep their edits", async (context) => {
  await start("tabs.toml");
  const second = await openPlayground(context, profile, server);
  await slider("speed").fill("4");
  await second.page.waitForFunction(() => localStorage.getItem("beset.1.edited.yours/tabs.toml"));
  await second.press("encircle");
  await second.until("toast", /Another tab.*tabs-2.toml/);
  await second.shot("second-tab");
  await slider("speed").fill("5");

  // The second tab was the last to open a file, but the first comes back to its own.
  await page.reload();
  await shared.ready();
  assert.equal(await downloaded(), withSpeed(5));
  await choose("tabs-2.toml");
  assert.equal(await downloaded(), withSteer('["encircle"]'));
});

test("what the first release stored opens whole", async () => {
  const stored = JSON.parse(read("tests/web/storage_format_1.json"));
  const textOf = (key) => stored[`beset.1.${key}`];
  await page.evaluate((items) => {
    localStorage.clear();
    history.replaceState(null, "");
    Object.assign(localStorage, items);
  }, stored);
  await page.reload();
  await shared.ready();

  // It was left broken, with the last good text playing on a level that was dropped in.
  await until("title", "mine.toml");
  assert.match(await page.textContent("#verdict"), /^Line 8: .*"mas"/);
  assert.equal(await page.getByRole("textbox", { name: "speed" }).inputValue(), "4");
  assert.equal(await downloaded(), textOf("edited.yours/mine.toml"));
  await showTab("File");
  await press("Reset");
  await showTab("Tune");
  assert.equal(await downloaded(), textOf("original.yours/mine.toml"));

  // Its level has moved to where levels are now kept.
  await page.reload();
  await shared.ready();
  await until("enemies", "3");
  await downloaded();
  assert.equal(
    readFileSync(join(shared.folder, "room.map"), "utf8"),
    textOf("original.yours/room.map"),
  );

  await choose("Arena");
  assert.equal(await downloaded(), textOf("edited.scenarios/arena.toml"));
  await page.getByRole("textbox", { name: "Enemies" }).fill("30");
  await page.keyboard.press("Enter");
  assert.equal(await downloaded(), textOf("unscaled.scenarios/arena.toml"));
});
