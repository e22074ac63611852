/** Starts the WebAssembly, once. */

import readFile from "#read-file";
import startEngine from "../wasm/engine.js";
import startUnpacker, { unpack } from "../wasm/unpack.js";

let loading: Promise<void> | undefined;

export async function load(): Promise<void> {
  loading ??= start();
  try {
    await loading;
  } catch (error) {
    // A failed download may succeed next time.
    loading = undefined;
    throw error;
  }
}

async function start(): Promise<void> {
  const [packed] = await Promise.all([
    readFile(new URL("../wasm/engine.packed", import.meta.url)),
    startUnpacker({ module_or_path: readFile(new URL("../wasm/unpack_bg.wasm", import.meta.url)) }),
  ]);
  await startEngine({ module_or_path: unpack(packed) });
}
