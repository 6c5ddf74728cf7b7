// Given the path of same_hash.toml, prints same_hash.c's line through the installed package.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as library from "beset";
import { play } from "./same_hash.js";

const beside = (name, encoding) => readFileSync(join(process.argv[2], "..", name), encoding);
process.stdout.write(
  play(library, await library.load(), {
    flat: beside("same_hash.toml", "utf8"),
    keep: beside("same_hash_keep.toml", "utf8"),
    fight: beside("same_hash_fight.toml", "utf8"),
    surface: [...beside("../samples/surfaces_1/keep.surface")],
  }),
);
