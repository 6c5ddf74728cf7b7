// Opens the HTML report in headless Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "./browser.js";
import { command, folderFor } from "./support.js";

const kind = '<b>&"=1';
const otherKind = "</script><!--<i>";
const horde = "<img src=x>{a}";

const scenario = (world) => `format = 1
${world}
enemy.'${kind}' = { speed = 3.5 }
enemy.'${otherKind}' = {}
spawn = { enemy = '${kind}', count = 6, area = { min = [-9, -9], max = [-5, -5] } }
target = { at = [8, 0], weapon = { type = "beam", reload = 5 } }
wall = { box = { min = [-2, -2], max = [2, 2] } }
run = { seconds = 12, warm_up = 2 }`;

/** The colour at a point of the bounded world, on one of the first card's canvases. */
const colourAt = (page, view, x, y) =>
  page
    .locator("canvas")
    .nth(view)
    .evaluate(
      (canvas, point) => {
        const [across, down] = point.map((place) => ((place + 10) / 20) * canvas.width);
        return canvas.getContext("2d").getImageData(across, down, 1, 1).data.slice(0, 3).join();
      },
      [x, y],
    );

async function checkNamesAndFigures(page, results) {
  assert.equal(await page.locator("b, i, img").count(), 0);
  const damage = results.results[1].damage_by_kind[kind].mean.toFixed(1);
  assert.equal(
    await page.locator("article .note").first().textContent(),
    `${kind} (${damage} damage a run)${otherKind}`,
  );
  assert.equal(await page.locator("h3").first().textContent(), horde);
  assert.deepEqual(await page.locator("#verdicts li").allTextContents(), results.verdicts);
  for (const metric of ["hits_per_minute", "kills"]) {
    await page.selectOption("#metric", metric);
    const shown = Number.parseFloat(await page.locator("td").first().textContent());
    assert.ok(Math.abs(shown - results.results[0].metrics[metric].mean) < 0.051, metric);
    assert.equal(await page.locator("#chart rect").count(), 4);
  }
}

async function checkPictures(page) {
  const [floor, wall, player] = ["13,16,23", "72,84,110", "86,226,255"];
  await page.click("tbody tr >> text=still");
  for (const heatMap of [1, 2]) {
    assert.notEqual(await colourAt(page, heatMap, 8.2, 0.2), floor);
    assert.equal(await colourAt(page, heatMap, -8.2, 0.2), floor);
    assert.equal(await colourAt(page, heatMap, 0, 0), wall);
  }
  // At 5 units a second round a circle of radius 8.
  await page.selectOption("#bot", "circle");
  await page.fill("#time", "8.1");
  const angle = (8.1 * 5) / 8;
  assert.equal(await colourAt(page, 0, 8 * Math.cos(angle), 8 * Math.sin(angle)), player);
  await page.click("#play");
  await page.waitForFunction(() => document.getElementById("time").valueAsNumber < 8);
}

test("the report shows the results, and keeps names as text", async (context) => {
  const folder = folderFor(context);
  const browser = await launch();
  context.after(() => browser.close());
  writeFileSync(
    join(folder, `${horde}.toml`),
    scenario("world.bounds = { min = [-10, -10], max = [10, 10] }"),
  );
  writeFileSync(join(folder, "endless.toml"), scenario(""));
  const options = "--bot still,circle --seeds 2 --json --html report.html".split(" ");
  const results = JSON.parse(
    execFileSync(command, ["compare", `${horde}.toml`, "endless.toml", ...options], {
      cwd: folder,
    }),
  );
  const page = await browser.newPage();
  const happenings = [];
  page.on("pageerror", (fault) => happenings.push(fault.message));
  page.on("console", (message) => message.type() === "error" && happenings.push(message.text()));
  page.on("request", (request) => happenings.push(request.url()));
  const address = pathToFileURL(join(folder, "report.html")).href;
  await page.goto(address);
  await checkNamesAndFigures(page, results);
  await checkPictures(page);
  assert.deepEqual(happenings, [address]);
});
