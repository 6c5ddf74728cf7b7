// The playground in the Firefox on PATH. It needs a display. Playwright cannot drive Debian's
// Firefox, so this uses Puppeteer.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { launch } from "puppeteer-core";
import { serve } from "../browser.js";
import { command, folderFor, root } from "../support.js";

const scenarios = join(root, "scenarios");

test("Firefox plays the tour, a Tiled map and a mesh, and compares as the command does", async (context) => {
  const folder = folderFor(context);
  const find = "command -v firefox-esr || command -v firefox";
  const browser = await launch({
    browser: "firefox",
    executablePath: execSync(find, { encoding: "utf8" }).trim(),
    headless: false,
    defaultViewport: { width: 1200, height: 680 },
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": folder },
  });
  const server = await serve(join(root, "playground"));
  context.after(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  const faults = [];
  page.on("pageerror", (fault) => faults.push(fault.message));
  const until = (id, pattern) =>
    page.waitForFunction(
      (own, source) => RegExp(source).test(document.getElementById(own).textContent),
      {},
      id,
      pattern.source,
    );
  const shot = (name) =>
    process.env.SHOTS && page.screenshot({ path: join(process.env.SHOTS, `firefox-${name}.png`) });

  await page.goto(server.resolvedUrls.local[0]);
  await until("tour-title", /seek loses/);
  await page.click("#tour-next");
  await until("hits_per_minute", /^1[01]\d/);
  await shot("tour");
  await page.click("#tour-next");
  await page.keyboard.down("w");
  await until("clock", /^[1-9]/);
  await page.keyboard.up("w");

  await page.click("[aria-controls=compare]");
  await page.click("#compare-start");
  await page.waitForSelector("#report[open]");
  await page.click("#report-json");
  const saved = join(folder, "encircle-report.json");
  for (let tries = 0; tries < 300 && !(existsSync(saved) && statSync(saved).size > 0); tries++)
    await setTimeout(100);
  const words = await page.$eval("#compare-command", (code) =>
    code.textContent.split(" ").slice(1),
  );
  assert.equal(
    readFileSync(saved, "utf8"),
    execFileSync(command, [...words, "--json"], { cwd: scenarios, encoding: "utf8" }),
  );
  await shot("report");
  await page.click("#report [aria-label=Close]");

  for (const level of ["keep.tmx", "manor.obj"]) {
    await (await page.$("#picker")).uploadFile(join(scenarios, level));
    await until("caption", RegExp(level));
    await until("hits_per_minute", /^[1-9]/);
    await shot(level);
  }
  await page.reload();
  await until("level-settings", /manor.obj/);
  assert.deepEqual(faults, []);
});
