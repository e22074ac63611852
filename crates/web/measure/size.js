/** Prints the size of the tarball, and of the modules in it that a page downloads. */

import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";

const { version } = JSON.parse(readFileSync("package/package.json", "utf8"));

for (const path of [
  `../../target/web/word-ladder-${version}.tgz`,
  "package/wasm/engine.packed",
  "package/wasm/unpack_bg.wasm",
]) {
  console.log(`${basename(path)}: ${(statSync(path).size / 1000).toFixed(0)} kB`);
}
