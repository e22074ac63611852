/** Starts the WebAssembly, once. */

import readModule from "#read-module";
import init from "../wasm/engine.js";

let loading: Promise<unknown> | undefined;

export async function load(): Promise<void> {
  loading ??= init({ module_or_path: readModule(new URL("../wasm/engine_bg.wasm", import.meta.url)) });
  try {
    await loading;
  } catch (error) {
    // A failed download may succeed next time.
    loading = undefined;
    throw error;
  }
}
