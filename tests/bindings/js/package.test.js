// The packed package, in an empty project outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "vite";
import { launch, serve, visit } from "../../web/browser.js";
import { folderFor, lineFromC, root, sameHashInputs } from "../../web/support.js";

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

test("the examples type-check strictly, and run in Node", (context) => {
  const { cwd, run } = emptyProject(context);
  const examples = ["first.ts", "storeys.ts"];
  for (const name of examples) copyFileSync(join(root, "examples/js", name), join(cwd, name));
  const strictly = "--strict --target es2022 --module nodenext".split(" ");
  run(join(root, "node_modules/.bin/tsc"), ...strictly, ...examples);
  assert.match(run("node", "first.js"), /^[1-9]\d enemies left, [1-9]\d* touches/);
  assert.equal(run("node", "storeys.js"), "1 drop, and a height of 0\n");
});

test("Chromium gives C's hash, through a bundler and with none", async (context) => {
  const { cwd } = emptyProject(context);
  copyFileSync(join(root, "tests/bindings/js/same_hash.js"), join(cwd, "same_hash.js"));
  const pageFor = (from) => `<link rel="icon" href="data:,"><script type="module">
    import * as library from "${from}";
    import { play } from "./same_hash.js";
    library.load().then((beset) => {
      document.body.innerHTML = "<pre>" + play(library, beset, ${JSON.stringify(sameHashInputs())});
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
