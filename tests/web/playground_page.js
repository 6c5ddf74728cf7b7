// What a person can do on the playground's page. With SHOTS set to a folder, it leaves pictures there.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { visit } from "./browser.js";
import { command, folderFor } from "./support.js";

export const laptop = { viewport: { width: 1200, height: 680 } };

/**
 * Drawing with no GPU takes most of a test's time. So a loop of frames goes on only when the test
 * calls nextFrame, and each of those frames lasts a tenth of a second.
 */
function holdFrames() {
  const request = requestAnimationFrame;
  const held = [];
  let running;
  let now = 0;
  const run = (callback) => {
    running = callback;
    callback(now);
    running = undefined;
  };
  window.requestAnimationFrame = (callback) => {
    if (callback !== running) return request(() => run(callback));
    held.push(callback);
    return 0;
  };
  window.nextFrame = () => {
    now += 100;
    held.splice(0).forEach(run);
  };
}

/** Downloads go to a folder of the test's own, and the command runs there. */
export async function openPlayground(test, browser, server, options) {
  const page = await visit(test, browser, server, { ...options, prepare: holdFrames });
  const folder = folderFor(test);
  const frame = () => page.evaluate(() => window.nextFrame());
  const figure = async (id) => {
    await frame();
    return parseFloat((await page.textContent(`#${id}`)).replace(",", ""));
  };
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  /** Draws frames until that element shows the text or the pattern. */
  const until = (id, wanted) =>
    page.waitForFunction(
      ([element, pattern]) => {
        const shown = document.getElementById(element);
        const text = shown.checkVisibility() ? shown.textContent : "";
        return (pattern.test?.(text) ?? text.includes(pattern)) || window.nextFrame();
      },
      [id, wanted],
    );
  const ready = () => page.waitForSelector("#loading", { state: "hidden" });
  await ready();
  return {
    page,
    figure,
    press,
    until,
    ready,
    async shot(name) {
      await frame();
      if (process.env.SHOTS)
        await page.screenshot({ path: join(process.env.SHOTS, `${name}.png`) });
    },
    beset: (...words) =>
      execFileSync(command, words, { cwd: folder, encoding: "utf8", stdio: "pipe" }),
    /** By the game's own clock, so that a slow machine only takes longer. */
    async wait(seconds) {
      const end = (await figure("clock")) + seconds;
      await page.waitForFunction(
        (time) => parseFloat(document.getElementById("clock").value) >= time || window.nextFrame(),
        end,
      );
    },
    /** Ticks with no frames drawn between them, which leaves the game paused. */
    async skip(ticks) {
      await page.evaluate((count) => {
        while (count-- > 0) document.getElementById("step").click();
      }, ticks);
      await frame();
    },
    /** What is downloaded by pressing a button, or by an action. */
    async save(cause) {
      const act = typeof cause === "string" ? () => press(cause) : cause;
      const [file] = await Promise.all([page.waitForEvent("download"), act()]);
      await file.saveAs(join(folder, file.suggestedFilename()));
      return readFileSync(join(folder, file.suggestedFilename()), "utf8");
    },
    async drop(name, bytes) {
      const dataTransfer = await page.evaluateHandle(
        (file) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([Uint8Array.from(file.bytes)], file.name));
          return transfer;
        },
        { name, bytes: [...bytes] },
      );
      await page.dispatchEvent("#overlay", "drop", { dataTransfer });
    },
    async choose(title) {
      await press("Choose a scenario");
      await page.click(`#shelves button:has(b:text-is("${title}"))`);
    },
    /** The pixel of a point in the arena, which is 40 across and fills the stage. */
    async inArena(x, y) {
      await frame();
      const box = await page.locator("#overlay").boundingBox();
      const scale = (Math.min(box.width, box.height) - 20) / 40;
      return [box.x + box.width / 2 + x * scale, box.y + box.height / 2 + y * scale];
    },
  };
}
