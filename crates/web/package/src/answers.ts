/** The command's JSON. A count of ladders is a string of digits, since it can pass 2⁵³. */

import type { SolverName } from "./options.js";

export interface Noted {
  /** What the command would print beside the answer, such as that an end is not listed. */
  notes: string[];
}

export interface Solution extends Noted {
  start: string;
  end: string;
  /** The ladder's words, or 0 if there is none. */
  length: number;
  steps: number | null;
  /** Empty if there is none. */
  ladder: string[];
  /** The fewest steps between the ends. */
  par: number | null;
  /** The rarest inner word, if the list has commonness. */
  rarest: string | null;
}

/** Words that a solver expanded one after another, all at one distance from one end. */
export interface Level {
  side: "start" | "end";
  depth: number;
  words: string[];
}

export interface Trace extends Solution {
  /** How many words the levels hold. */
  expanded: number;
  trace: Level[];
}

export interface Listing extends Noted {
  start: string;
  end: string;
  length: number;
  steps: number | null;
  count: string;
  /** The first `limit` of them. */
  ladders: string[][];
}

export interface Diagram extends Noted {
  start: string;
  end: string;
  steps: number | null;
  count: string;
  /** The words at each step. `next` holds places in the level after. Empty if there is no ladder. */
  levels: { word: string; next: number[] }[][];
  /** The shortest ladder in the commonest words. */
  commonest: string[];
}

export interface Hint extends Noted {
  /** The steps still to go. */
  steps: number | null;
  /** The words that are one step nearer, best first. */
  next: string[];
}

export interface Fault {
  /** Which word, counting from 1. */
  position: number;
  word: string;
  reason: string;
}

export interface Verdict extends Noted {
  valid: boolean;
  start: string;
  end: string;
  steps: number;
  par: number | null;
  fault: Fault | null;
}

export interface Puzzle {
  start: string;
  end: string;
  length: number;
  steps: number;
  ladder: string[];
  /** How many shortest ladders there are. */
  count: string;
  /** The ladder's rarest word, counting the ends. */
  rarest: string | null;
  /** The steps beyond the number of letters that differ. */
  detour: number;
}

export interface Reached {
  word: string;
  steps: number;
}

export interface SolverInfo {
  name: SolverName;
  summary: string;
}
