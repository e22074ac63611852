import type { SolverInfo } from "word-ladder";

export type Ideas = ReadonlyMap<string, { title: string; idea: string }>;

/** Each solver's idea, for a reader who has not met it. */
const IDEAS: Ideas = new Map(
  Object.entries({
    bfs: {
      title: "Breadth-first",
      idea: "Visits every word one step away, then every word two steps away, until it finds the end.",
    },
    bidirectional: {
      title: "Bidirectional",
      idea: "Searches from both ends and always grows the smaller side, until the two touch.",
    },
    astar: { title: "A*", idea: "Tries first the word whose steps so far, plus its letters still wrong, are fewest." },
    "two-queue": {
      title: "Two-queue",
      idea: "Needs no graph: it respells each word in every way, and queues the real words for the next level.",
    },
    "depth-map": {
      title: "Depth map",
      idea: "Respells words too, but keeps one queue and notes how many steps away each word lies.",
    },
    "two-ended": {
      title: "Two-ended",
      idea: "Respells words from both ends at once, growing the smaller side, with no graph.",
    },
    buckets: {
      title: "Buckets",
      idea: "Files words under patterns such as h*t, and opens each pattern only once, from both ends.",
    },
    bitmap: {
      title: "Bitmap",
      idea: "Keeps one bit for every possible spelling, and tries a detour only when every straighter way has failed.",
    },
    parallel: {
      title: "Parallel",
      idea: "Shares each level of a breadth-first search among threads, so it always finishes the level.",
    },
    "hub-labels": {
      title: "Hub labels",
      idea: "Works beforehand, storing each word’s distance to a few hubs, and then hardly searches at all.",
    },
    contraction: {
      title: "Contraction",
      idea: "Works beforehand, replacing outlying words by shortcuts, and then only climbs from each end to the core.",
    },
    auto: {
      title: "Auto",
      idea: "Looks at the shape of the list, and hands the question to the solver that suits it.",
    },
  }),
);

/** The solvers to offer. One that the engine has and this page has not met shows its own summary. */
export function ideasOf(solvers: SolverInfo[]): Ideas {
  const others = solvers.filter(({ name }) => !IDEAS.has(name));
  return new Map([...IDEAS, ...others.map(({ name, summary }) => [name, { title: name, idea: summary }] as const)]);
}
