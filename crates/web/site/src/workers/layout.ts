/** The worker that places words on the page. */

import { expose } from "comlink";
import { layOutDiagram } from "../explore/layOutDiagram.ts";
import { layOutMap } from "../race/layOutMap.ts";

const api = { layOutDiagram, layOutMap };

export type LayoutApi = typeof api;
expose(api);
