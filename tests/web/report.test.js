// Opens the HTML report in headless Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "./browser.js";
import { command, folderFor, near } from "./support.js";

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

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

test("the report shows the results, and keeps names as text", async (context) => {
  const folder = folderFor(context);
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

// The player leaves the post within the warm-up, and is not hit again. The slug's place differs
// from seed to seed, which gives a wide interval.
const longRun = `format = 1
world = { bounds = { min = [-10, -10], max = [10, 10] }, tick_rate = 10 }
director = { phases = true, build_up = 50, peak = 10, relax = 100 }
enemy.post = { speed = 0, directed = false }
enemy.'${kind}' = { speed = 0 }
enemy.slug = { speed = 0, radius = 0.1 }
spawn = [{ enemy = "post", at = [8, -1] }, { enemy = "slug", at = [0, 0], scatter = 1 }]
wave = { enemy = '${kind}', start = 90, distance = [5, 6] }
ground = { circle = { center = [-8, 8], radius = 1 }, lands_in = 140 }
target = { at = [8, 0], speed = 0.15, solid = false }
run = { seconds = 150, warm_up = 30 }`;

const boxOf = (page, selector) => page.locator(selector).first().boundingBox();

/** The line keeps its height, and each interval that the chart cuts off has a mark. */
async function checkWideIntervals(page, result) {
  await page.selectOption("#plotted", "mean_distance");
  const spans = result.over_time.map(({ metrics }) => metrics.mean_distance);
  const labels = await page.locator(".timeline line + text").allTextContents();
  const top = Math.max(...labels.map(Number));
  assert.ok(top < 2 * Math.max(...spans.map(({ mean }) => mean)));
  const cutOff = spans.filter(({ mean, margin }) => mean + margin > top).length;
  assert.ok(cutOff > 0);
  assert.equal(await page.locator(".cut-off").count(), cutOff);
  assert.match(await page.locator(".over-time figcaption").textContent(), /interval goes higher/);
}

test("the report covers a long run, and marks its waves and phases", async (context) => {
  const folder = folderFor(context);
  writeFileSync(join(folder, "a.toml"), longRun);
  const options = "--bot circle --seeds 2 --json --html report.html".split(" ");
  const { results } = JSON.parse(
    execFileSync(command, ["compare", "a.toml", ...options], { cwd: folder }),
  );
  const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
  await page.goto(pathToFileURL(join(folder, "report.html")).href);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);

  const [first, asked] = [await boxOf(page, ".phase"), await boxOf(page, "path.asked")];
  const wave = await boxOf(page, ".wave");
  near(first.width / asked.width, 50 / 150, 0.01);
  near((wave.x - first.x) / first.width, 90 / 50, 0.02);
  assert.equal(await page.locator(".wave title").textContent(), `1:30: 1 × ${kind}`);
  await page.locator(".wave").click({ position: { x: 1, y: 1 } });
  near(Number(await page.inputValue("#time")), 90, 1.5);

  await page.fill("#time", "139");
  const angle = (139 * 0.15) / 8;
  assert.equal(await colourAt(page, 0, 8 * Math.cos(angle), 8 * Math.sin(angle)), "86,226,255");
  assert.notEqual(await colourAt(page, 0, -8, 8), await colourAt(page, 0, -8, -8));
  assert.ok(results[0].over_time[0].metrics.hits.mean > 0);
  const captions = await page.locator(".views figcaption").allTextContents();
  assert.match(captions[0], /: 0 hits since the warm-up$/);
  assert.match(captions[2], /^It took no hits after the warm-up/);

  await page.selectOption("#metric", "mean_distance");
  const [chart, whisker] = [await boxOf(page, "#chart svg"), await boxOf(page, ".whisker")];
  const bar = await boxOf(page, "#chart rect");
  const { mean, margin } = results[0].metrics.mean_distance;
  assert.ok(whisker.y > chart.y);
  const top = await page.locator(".whisker").evaluate((path) => path.getBBox().y);
  near((bar.y + bar.height - chart.y - top) / bar.height, (mean + margin) / mean, 0.02);

  await checkWideIntervals(page, results[0]);
});

test("the report keeps the digits of a small figure", async (context) => {
  const folder = folderFor(context);
  // A player who stands still enters one cell of 400.
  writeFileSync(
    join(folder, "a.toml"),
    `format = 1
    world.bounds = { min = [-10, -10], max = [10, 10] }
    target = { at = [0.5, 0.5] }
    run = { seconds = 1, warm_up = 0 }`,
  );
  const options = "--bot still --seeds 1 --metric arena_share --html report.html".split(" ");
  const text = execFileSync(command, ["compare", "a.toml", ...options], { cwd: folder });
  assert.match(String(text), /still +0\.0025\n/);
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(folder, "report.html")).href);
  assert.equal(await page.locator("td").textContent(), "0.0025");
});
