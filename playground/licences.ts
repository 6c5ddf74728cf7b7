// The page is other people's code too, so it ships their licences.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const inProject = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const pathsIn = (folder: string) => readdirSync(folder).map((name) => join(folder, name));
const section = (title: string, path: string) => `# ${title}\n\n${readFileSync(path, "utf8")}`;

function sectionsFor(folder: string, title: string): string[] {
  const found = pathsIn(folder).filter((path) => /^licen[cs]e/i.test(basename(path)));
  return found.map((path) => section(title, path));
}

export const licences: Plugin = {
  name: "list the licences",
  generateBundle() {
    const packages = [...this.getModuleIds()].flatMap(
      (id) => /^[^\0].*node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? [],
    );
    const sections = [
      section("Beset", inProject("LICENSE")),
      ...pathsIn(inProject("cmake/licences")).map((path) => section(basename(path, ".txt"), path)),
      ...pathsIn(inProject("build/tools/sources")).flatMap((path) =>
        sectionsFor(path, basename(path)),
      ),
      ...[...new Set(packages)]
        .sort()
        .flatMap((path) => sectionsFor(path, path.replace(/.*node_modules./, ""))),
    ];
    this.emitFile({ type: "asset", fileName: "licences.txt", source: sections.join("\n\n") });
  },
};
