// Serving a site that Vite built, to the Chromium on PATH.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { chromium } from "playwright-core";
import { preview } from "vite";

export function launch() {
  const find = "command -v chromium || command -v chromium-browser || command -v google-chrome";
  const executablePath = execSync(find, { encoding: "utf8" }).trim();
  // A machine with no GPU draws WebGL in software only when it is asked to.
  return chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader"] });
}

export function serve(root) {
  return preview({ root, logLevel: "silent", preview: { host: "127.0.0.1", port: 0 } });
}

/**
 * The test fails if the page throws, logs an error or asks anything of another host. `prepare` runs
 * in the page before its own scripts.
 */
export async function visit(test, browser, server, { prepare, ...options } = {}) {
  const [address] = server.resolvedUrls.local;
  const page = await browser.newPage(options);
  if (prepare) await page.addInitScript(prepare);
  page.setDefaultTimeout(90_000);
  const faults = [];
  page.on("pageerror", (fault) => faults.push(fault.stack));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    const url = request.url().replace(/^blob:/, "");
    if (!url.startsWith(address) && !url.startsWith("data:")) faults.push(url);
  });
  test.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address);
  return page;
}
