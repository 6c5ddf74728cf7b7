import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const read = (path, encoding = "utf8") => readFileSync(join(root, path), encoding);
export const command = join(root, "build/bin/beset");

const sameHashFile = "tests/bindings/same_hash.toml";
/** The files that same_hash.c reads, in a form that JSON can carry into a page. */
export const sameHashInputs = () => ({
  flat: read(sameHashFile),
  keep: read("tests/bindings/same_hash_keep.toml"),
  fight: read("tests/bindings/same_hash_fight.toml"),
  surface: [...read("tests/samples/surfaces_1/keep.surface", null)],
});
export const lineFromC = () =>
  execFileSync(join(root, "build/bin/same_hash"), [join(root, sameHashFile)], { encoding: "utf8" });

/** A folder outside the checkout, which goes when the test ends. */
export function folderFor(test) {
  const folder = mkdtempSync(join(tmpdir(), "beset-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function near(actual, expected, tolerance = 1e-4) {
  const [got, wanted] = [actual, expected].map((any) => (any.length ? [...any] : [any]));
  assert.ok(
    wanted.every((value, index) => Math.abs(got[index] - value) <= tolerance),
    `${got} is not within ${tolerance} of ${wanted}`,
  );
}
