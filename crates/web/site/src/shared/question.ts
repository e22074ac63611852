import type { WordList } from "./wordList.ts";

export const MOVES = [
  { value: "change", label: "Change", title: "Change one letter: cold, cord" },
  { value: "add-remove", label: "Add or remove", title: "Add or remove one letter: cold, old" },
  { value: "swap", label: "Swap", title: "Exchange two letters: salt, last" },
  { value: "anagram", label: "Anagram", title: "Rearrange the letters: stone, notes" },
];

/** The single moves in a value of `--moves`. */
export const movesIn = (moves: string): string[] => [
  ...new Set(moves.replace(/\bedit\b/g, "change,add-remove").match(/[^,]+/g)),
];

export interface Ends {
  start: string;
  end: string;
}

/** What Race and Explore both ask: two words, and the graph in which to join them. */
export interface Question extends Ends {
  list: WordList;
  /** Null for the list's own, which a saved index brings with it. */
  moves: string | null;
}

/** Text that is equal just for equal questions. */
export function keyOf({ list, moves, start, end }: Question, ...more: unknown[]): string {
  return JSON.stringify([list.key, moves, start, end, ...more]);
}
