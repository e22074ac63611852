import { at } from "../shared/at.ts";
import { counted, figure } from "../shared/format.ts";
import type { Run } from "./run.ts";
import { solverNamed } from "./solvers.ts";

/** How many runs beat this one by more than the way in which it counts its last step. */
export function placeOf(run: Run, runs: Run[]): number {
  return runs.filter((other) => other.expanded.length < run.expanded.length - run.surplus).length;
}

/** The race's result in a line. There is at least one run. */
export function verdictOf(runs: Run[]): string {
  const countsOf = (runs: Run[]) => runs.map((run) => run.expanded.length);
  const first = runs.filter((run) => placeOf(run, runs) === 0);
  const [fewest, tied, most] = [Math.min(...countsOf(runs)), Math.max(...countsOf(first)), Math.max(...countsOf(runs))];
  const names = new Intl.ListFormat("en-GB").format(first.map((run) => solverNamed(run.solver).label));
  const words = `${tied > fewest ? `${figure(fewest)} to ` : ""}${counted(tied, "word")}`;

  if (at(runs, 0).ladder.length === 0) {
    return fewest > 0
      ? `There is no ladder. ${names} found that out after ${words}.`
      : `There is no ladder. ${names} expanded nothing: the two words lie in separate parts of the graph, which was known before the search.`;
  }
  if (runs.length === 1) return `${names} expanded ${words}.`;
  const lead = most > tied ? `, against ${figure(most)} for the last` : "";
  const reason = tied > fewest ? " They count the last step differently." : "";
  return `${names} ${first.length > 1 ? "tie" : "wins"}, with ${words} expanded${lead}.${reason}`;
}
