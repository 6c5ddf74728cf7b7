// What a person can do on the playground's page. With SHOTS set to a folder, it leaves pictures there.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { visit } from "./browser.js";
import { command, folderFor } from "./support.js";

export const laptop = { viewport: { width: 1200, height: 680 } };
export const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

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
export async function openPlayground(test, browser, server, { isNew, ...options } = {}) {
  // Anyone who has opened a file before gets no tour.
  const asReturning = `if (window === top) localStorage["beset.1.open"] ??= "scenarios/arena.toml";`;
  const prepare = `if (window === top) (${holdFrames})(); ${isNew ? "" : asReturning}`;
  const page = await visit(test, browser, server, { ...options, prepare });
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
    folder,
    frame,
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
    /** What is downloaded by pressing a button, or by an action. Of a zip, its first file. */
    async save(cause) {
      const act = typeof cause === "string" ? () => press(cause) : cause;
      const [file] = await Promise.all([page.waitForEvent("download"), act()]);
      const path = join(folder, file.suggestedFilename());
      await file.saveAs(path);
      if (!path.endsWith(".zip")) return readFileSync(path, "utf8");
      const entries = Object.entries(unzipSync(readFileSync(path)));
      for (const [name, bytes] of entries) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), bytes);
      }
      return Buffer.from(entries[0][1]).toString();
    },
    /** Takes a name and its contents, for each file. */
    async drop(...namesAndContents) {
      const dataTransfer = await page.evaluateHandle(
        (parts) => {
          const transfer = new DataTransfer();
          for (let at = 0; at < parts.length; at += 2) {
            const bytes = Uint8Array.from(atob(parts[at + 1]), (letter) => letter.charCodeAt(0));
            transfer.items.add(new File([bytes], parts[at]));
          }
          return transfer;
        },
        namesAndContents.map((part, at) => (at % 2 ? Buffer.from(part).toString("base64") : part)),
      );
      await page.dispatchEvent("#overlay", "drop", { dataTransfer });
    },
    showTab: (name) => page.getByRole("tab", { name }).click(),
    /** How many of a canvas's pixels differ from its first. */
    async inked(id) {
      await frame();
      return page.evaluate((own) => {
        const canvas = document.getElementById(own);
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).filter((pixel, _, all) => pixel !== all[0]).length;
      }, id);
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
