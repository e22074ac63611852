/** The page's two workers. They are apart so that cancelling a layout keeps the word list. */

import { CancellableWorker } from "./CancellableWorker.ts";
import type { EngineApi } from "./engine.ts";
import type { LayoutApi } from "./layout.ts";

export const engine = new CancellableWorker<EngineApi>(
  () => new Worker(new URL("./engine.ts", import.meta.url), { type: "module" }),
);

export const layout = new CancellableWorker<LayoutApi>(
  () => new Worker(new URL("./layout.ts", import.meta.url), { type: "module" }),
);
