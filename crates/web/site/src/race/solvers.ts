import type { SolverInfo } from "word-ladder";

/** The engine's registry of solvers, which the build writes into the page. */
declare const REGISTRY: SolverInfo[];

/** A label and an idea for a reader who has not met the solver. Any other shows its name and summary. */
const INTRODUCTIONS: Record<string, [label: string, idea: string]> = {
  bfs: ["Breadth-first", "Visits every word one step away, then every word two steps away, until it finds the end."],
  bidirectional: ["Bidirectional", "Searches from both ends and always grows the smaller side, until the two touch."],
  astar: ["A*", "Tries first the word whose steps so far, plus its letters still wrong, are fewest."],
  "two-queue": [
    "Two-queue",
    "Needs no graph: it respells each word in every way, and queues the real words for the next level.",
  ],
  "depth-map": ["Depth map", "Respells words too, but keeps one queue and notes how many steps away each word lies."],
  "two-ended": ["Two-ended", "Respells words from both ends at once, growing the smaller side, with no graph."],
  buckets: ["Buckets", "Files words under patterns such as h*t, and opens each pattern only once, from both ends."],
  bitmap: [
    "Bitmap",
    "Keeps one bit for every possible spelling, and tries a detour only when every straighter way has failed.",
  ],
  parallel: ["Parallel", "Shares each level of a breadth-first search among threads, so it always finishes the level."],
  "hub-labels": [
    "Hub labels",
    "Works beforehand, storing each word’s distance to a few hubs, and then hardly searches at all.",
  ],
  contraction: [
    "Contraction",
    "Works beforehand, replacing outlying words by shortcuts, and then only climbs from each end to the core.",
  ],
  auto: ["Auto", "Looks at the shape of the list, and hands the question to the solver that suits it."],
};

export const SOLVERS = REGISTRY.map(({ name, summary }) => {
  const [label, title] = INTRODUCTIONS[name] ?? [name, summary];
  return { value: name, label, title };
});

/** A link may name a solver that there is not. */
export const solverNamed = (name: string) => SOLVERS.find(({ value }) => value === name) ?? { label: name, title: "" };
