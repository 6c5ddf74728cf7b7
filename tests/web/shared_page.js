// One playground page for all the tests of a file, since starting it takes longer than most of them.
import { after } from "node:test";
import { launch, serve } from "./browser.js";
import { laptop, openPlayground } from "./playground_page.js";
import { root } from "./support.js";

export const [browser, server] = await Promise.all([launch(), serve(`${root}playground`)]);
export const profile = await browser.newContext(laptop);
export const shared = await openPlayground({ after }, profile, server);
after(() => Promise.all([browser.close(), server.close()]));

export async function start(name, text) {
  await shared.drop(name, text);
  await shared.until("title", name);
}

/** Through each of the places, in so many steps between two. */
export async function drag([from, ...stops], steps = 1) {
  const { mouse } = shared.page;
  await mouse.move(...from);
  await mouse.down();
  for (const stop of stops) await mouse.move(...stop, { steps });
  await mouse.up();
}

export const downloaded = (from = shared) => from.save("Download the file");
