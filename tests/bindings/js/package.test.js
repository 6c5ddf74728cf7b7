// The packed package, in an empty project outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "vite";
import { launch, serve, visit } from "../../web/browser.js";
import { folderFor, lineFromC, read, root, sameHashFile } from "../../web/support.js";

function emptyProject(context) {
  const cwd = folderFor(context);
  const run = (program, ...words) => execFileSync(program, words, { cwd, encoding: "utf8" });
  const packed = readdirSync(join(root, "build/npm")).find((name) => name.endsWith(".tgz"));
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  run(
    "npm",
    "install",
    "--offline",
    "--no-audit",
    "--cache",
    ".npm",
    join(root, "build/npm", packed),
  );
  return { cwd, run };
}

test("the first program type-checks strictly, and runs in Node", (context) => {
  const { cwd, run } = emptyProject(context);
  copyFileSync(join(root, "examples/js/first.ts"), join(cwd, "first.ts"));
  const strictly = "--strict --target es2022 --module nodenext first.ts".split(" ");
  run(join(root, "node_modules/.bin/tsc"), ...strictly);
  assert.match(run("node", "first.js"), /^[1-9]\d enemies left, [1-9]\d* touches/);
});

test("Chromium gives C's hash, through a bundler and with none", async (context) => {
  const { cwd } = emptyProject(context);
  copyFileSync(join(root, "tests/bindings/js/same_hash.js"), join(cwd, "same_hash.js"));
  const pageFor = (from) => `<link rel="icon" href="data:,"><script type="module">
    import * as library from "${from}";
    import { play } from "./same_hash.js";
    library.load().then((beset) => {
      document.body.innerHTML = "<pre>" + play(library, beset, ${JSON.stringify(read(sameHashFile))});
    });
  </script>`;
  writeFileSync(join(cwd, "index.html"), pageFor("beset"));
  await build({ root: cwd, logLevel: "error" });
  writeFileSync(join(cwd, "dist/bare.html"), pageFor("./beset/index.js"));
  execFileSync("cp", ["-r", "node_modules/beset", "same_hash.js", "dist"], { cwd });

  const [browser, server] = await Promise.all([launch(), serve(cwd)]);
  const page = await visit(context, browser, server);
  context.after(() => Promise.all([browser.close(), server.close()]));
  assert.equal(await page.textContent("pre"), lineFromC());
  await page.goto(`${page.url()}bare.html`);
  assert.equal(await page.textContent("pre"), lineFromC());
});
