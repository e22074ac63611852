import { at } from "../shared/at.ts";
import { counted, figure } from "../shared/format.ts";
import type { Run } from "./run.ts";

/** The race's result in a line. There is at least one run. */
export function verdictOf(runs: Run[], titleOf: (solver: string) => string): string {
  const counts = runs.map((run) => run.expanded.length);
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
  const first = runs.filter((run) => run.expanded.length === fewest).map((run) => titleOf(run.solver));
  const names = new Intl.ListFormat("en-GB").format(first);
  const words = counted(fewest, "word");

  if (at(runs, 0).ladder.length === 0) {
    return fewest > 0
      ? `There is no ladder. ${names} found that out after ${words}.`
      : `There is no ladder. ${names} expanded nothing: the two words lie in separate parts of the graph, which was known before the search.`;
  }
  if (runs.length === 1) return `${names} expanded ${words}.`;
  const lead = most > fewest ? `, against ${figure(most)} for the last` : "";
  return `${names} ${first.length > 1 ? "tie" : "wins"}, with ${words} expanded${lead}.`;
}
