// The built playground, used as a person would.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, serve } from "./browser.js";
import { laptop, openPlayground, phone } from "./playground_page.js";
import { near, read, root } from "./support.js";

const [browser, server] = await Promise.all([launch(), serve(join(root, "playground"))]);
after(() => Promise.all([browser.close(), server.close()]));

const open = (context, options = laptop) => openPlayground(context, browser, server, options);

const lastPlaceIn = (rows) => rows.trim().split("\n").at(-1).split(",").slice(1, 3).map(Number);

test("circle strafing beats seek, and stops working when the tactic is switched", async (context) => {
  const { page, press, until, skip, figure, save, beset, shot } = await open(context);
  await press("Pause");
  await press("seek");
  await press("Restart");
  await skip(1800);
  assert.equal(await figure("hits_per_minute"), 0);
  await press("encircle");
  assert.equal(await figure("clock"), 30);
  await skip(1500);
  assert.ok((await figure("hits_per_minute")) > 90);
  await press("Proxy points");
  await press("Pulls");
  await skip(1);
  await shot("encircle");

  await press("Rewind a second");
  await until("clock", "54.00");
  await page.locator("#timeline").fill("0");
  await until("clock", "25.00");
  assert.equal(
    await save("Download the file"),
    read("scenarios/arena.toml").replace('"seek", "flank"', '"encircle"'),
  );

  // The page and the command count the same hits.
  await press("Restart");
  await skip(1200);
  const options = "--json --set run.seconds=20 --set run.warm_up=0".split(" ");
  const { metrics, ...report } = JSON.parse(beset("run", "arena.toml", ...options));
  assert.equal(await figure("hits_per_minute"), (metrics ?? report).hits_per_minute);
});

test("a person runs, shoots and throws, and the command replays the run", async (context) => {
  const { page, press, wait, until, save, beset, inArena, skip, shot } = await open(context);
  await press("Record");
  await page.keyboard.down("KeyD");
  await wait(2);
  await page.keyboard.up("KeyD");
  await page.mouse.move(...(await inArena(15, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await inArena(15, -6)));
  await wait(2.5);
  await page.mouse.up();
  const rows = await save("Record");
  near(
    Math.max(
      ...rows
        .trim()
        .split("\n")
        .slice(1)
        .map((row) => row.split(",")[1]),
    ),
    19.5,
    0.05,
  );
  near(lastPlaceIn(rows), [15, -6], 0.2);
  await save("Download the file");
  const table = beset(
    ..."compare arena.toml --bot still --replay arena-run.csv --seeds 2".split(" "),
  );
  assert.match(table, /arena-run/);

  await press("Pause");
  await press("seek");
  await press("Restart");
  await page.mouse.move(...(await inArena(0, 12)));
  await page.keyboard.press("KeyE");
  await skip(200);
  await page.mouse.click(...(await inArena(0, 12)));
  await until("inspector", "grunt");
  await until("inspector", /grunt.*hunts the lure.*seek/);
  await shot("lure");

  await page.selectOption("[aria-label=Player]", "person");
  await skip(400);
  await press("Play");
  await page.mouse.move(...(await inArena(0, 12)));
  await page.keyboard.press("Space");
  await until("kills", /^[1-9]/);
});

test("edits apply live, an error shows at its line, and both survive a reload", async (context) => {
  const { page, press, until, ready, wait, skip, figure, save, beset, inArena, shot } =
    await open(context);
  await press("Pause");
  await skip(60);
  const before = await figure("clock");
  await page
    .locator(".card", { hasText: "flank" })
    .getByRole("slider", { name: "weight" })
    .fill("0.5");
  await press("surround");
  await press("flank");
  await press("Draw a box");
  await page.mouse.move(...(await inArena(-8, -2)));
  await page.mouse.down();
  await page.mouse.move(...(await inArena(8, 1)), { steps: 3 });
  await page.mouse.up();
  await page.getByRole("tab", { name: "File" }).click();
  await page.locator(".cm-line", { hasText: "speed = 3.5" }).click();
  await page.keyboard.press("End");
  await page.keyboard.type("\nmas = 2");
  await until("verdict", /^Line 10: .*"mass"/);
  assert.equal(await page.locator(".cm-line:has(.cm-lintRange-error)").textContent(), "mas = 2");
  assert.equal(await figure("clock"), before);
  await shot("broken");

  await page.reload();
  await ready();
  await page.getByRole("tab", { name: "File" }).click();
  await until("verdict", /^Line 10/);
  await wait(0.2);
  await page.locator(".cm-line", { hasText: "mas = 2" }).click();
  await page.keyboard.press("Shift+Home");
  await page.keyboard.type("mass = 2");
  await until("verdict", /apply as you type/);
  await page.getByRole("tab", { name: "Tune" }).click();
  assert.equal(await page.getByRole("textbox", { name: "mass" }).inputValue(), "2");

  const text = await save("Download the file");
  assert.match(text, /^# Thirty[^]*mass = 2\nsteer = \["seek", \{ do = "flank", weight = 0.5 \}\]/);
  near(
    /box = \{ min = \[(.*), (.*)\], max = \[(.*), (.*)\]/.exec(text).slice(1).map(Number),
    [-8, -2, 8, 1],
    0.15,
  );
  beset("run", "arena.toml", "--set", "run.seconds=1");
});

test("dropped files play, whatever they lack and however they were saved", async (context) => {
  const { page, press, drop, choose, until, skip, save, beset, shot } = await open(context);
  const level = beset("level", join(root, "scenarios/keep.tmx"), "--export");
  await drop("keep.toml", Buffer.from(level));
  await until("title", "keep.toml");
  await until("enemies", "30");
  await press("Routes");
  await skip(40);
  await shot("routes");
  assert.ok((await save("Download the file")).startsWith(level));
  assert.match(beset("run", "keep.toml", "--json"), /"hits": [1-9]/);

  // Dropping it again loses no edit, and Reset leaves a horde.
  await press("seek");
  await drop("keep.toml", Buffer.from(level));
  await until("toast", /earlier edits/);
  await drop("keep.toml", Buffer.from(`${level}\n# Exported again.\n`));
  await until("title", "keep-2.toml");
  await choose("keep.toml");
  assert.match(await save("Download the file"), /steer = \["seek"\]/);
  await page.getByRole("tab", { name: "File" }).click();
  await press("Reset");
  assert.match(await save("Download the file"), /"encircle"[^]*\[\[target/);
  await page.getByRole("tab", { name: "Tune" }).click();

  const kinds = "\ufeffformat = 1\r\nworld.plane = 'xz'\r\n[enemy.'<b>é']\r\n[enemy.bat]\r\n";
  await drop("<i>.toml", Buffer.from(kinds, "utf16le"));
  await until("kind-settings", "<b>é");
  await until("enemies", "60");
  await drop("map.tmx", Buffer.from("<map/>"));
  await until("level-fault", /^map.tmx:1:/);
  await page.keyboard.press("Escape");
  assert.equal(await page.textContent("#title"), "<i>.toml");
});

test("every scenario in the gallery plays, and the count goes to 100,000", async (context) => {
  const { page, press, choose, until, skip, save, shot } = await open(context);
  await press("Pause");
  await press("Choose a scenario");
  await page.waitForSelector(".scenario");
  await shot("gallery");
  const cards = await page.locator(".scenario").count();
  assert.ok(cards > 30);
  const faults = await page.evaluate(
    (count) =>
      Array.from({ length: count }, (_, index) => {
        document.querySelectorAll(".scenario")[index].click();
        document.getElementById("step").click();
        return document.querySelector("#verdict.broken")?.textContent ?? "";
      }).join(""),
    cards,
  );
  assert.equal(faults, "");

  await choose("Roguelite");
  await press("guard");
  assert.equal(await page.getByRole("textbox", { name: "path" }).inputValue(), '"rounds"');
  await skip(240);
  await press("Rewind a second");
  await page.keyboard.press("KeyE");
  await skip(60);
  await shot("roguelite");

  await choose("Asteroids");
  await skip(420);
  await press("Rays");
  await skip(1);
  await until("enemies", "200");
  await shot("asteroids");
  await press("Rays");

  await choose("Arena");
  await page.getByRole("slider", { name: "Enemies" }).fill("5");
  await skip(30);
  await until("clock", "0.50");
  await until("enemies", "100,000");
  await shot("horde");
  await press("encircle");
  await page.getByRole("textbox", { name: "Enemies" }).fill("30");
  await page.keyboard.press("Enter");
  const unscaled = read("scenarios/arena.toml").replace('"seek", "flank"', '"encircle"');
  assert.equal(await save("Download the file"), unscaled);
});

test("a first visit shows seek lose and encircle win, and then waits for the visitor", async (context) => {
  const { page, until, wait, figure, shot, ready } = await open(context, {
    ...laptop,
    isNew: true,
  });
  await until("tour", "seek loses");
  await wait(10);
  assert.equal(await figure("hits_per_minute"), 0);
  await shot("tour-seek");
  await until("tour", "encircle does not");
  await wait(10);
  assert.ok((await figure("hits_per_minute")) > 30);
  await shot("tour-encircle");
  await until("tour", "Now you try");
  await until("clock", "0.00");
  await page.keyboard.down("KeyW");
  await wait(0.3);
  assert.equal(await page.inputValue("[aria-label=Player]"), "person");
  await page.reload();
  await ready();
  assert.ok(await page.isHidden("#tour"));
});

test("on a phone it fits the screen, and a finger runs the player while another throws", async (context) => {
  const { page, wait, save, inArena, until, shot } = await open(context, phone);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await page.tap("#record");
  const [x, y] = await inArena(0, 0);
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  await touch("touchMove", { x, y: y - 60 });
  await wait(4.5);
  await shot("phone");
  await touch("touchEnd");
  near(lastPlaceIn(await save("Record")), [15, -19.5], 0.05);

  // The lure lands 1.5 s ahead of a player who runs down from (15, 0), and draws the horde to it.
  await page.tap("#restart");
  const button = await page.locator("#lure").boundingBox();
  const running = { x, y: y + 60, id: 0 };
  await touch("touchStart", { x, y, id: 0 });
  await touch("touchMove", running);
  await wait(0.6);
  await touch("touchStart", running, { x: button.x + 20, y: button.y + 20, id: 1 });
  await touch("touchEnd", { x: button.x + 20, y: button.y + 20, id: 1 });
  await touch("touchMove", { x, y: y - 60, id: 0 });
  await wait(4.4);
  await touch("touchEnd");
  await page.tap("#pause");
  await page.touchscreen.tap(...(await inArena(14.2, 10.5)));
  await until("inspector", "hunts the lure");

  const viewports = [phone.viewport, { width: 800, height: 360 }];
  for (const viewport of viewports) {
    await page.setViewportSize(viewport);
    assert.ok((await page.locator("#timeline").boundingBox()).width > 300);
    await shot(`phone-${viewport.width}`);
  }
  await page.getByRole("tab", { name: "Tune" }).tap();
  for (const viewport of viewports) {
    await page.setViewportSize(viewport);
    await page.getByRole("slider", { name: "fade", exact: true }).fill("2");
    const { y: top, height } = await page.locator("#overlay").boundingBox();
    assert.ok(top >= 0 && height > 250 && top + height <= viewport.height);
    await shot(`tuning-${viewport.width}`);
  }
});
