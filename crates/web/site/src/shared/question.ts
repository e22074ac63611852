import type { WordList } from "./wordList.ts";

export interface Ends {
  start: string;
  end: string;
}

/** What Race and Explore both ask: two words, and the graph in which to join them. */
export interface Question extends Ends {
  list: WordList;
  moves: string;
}

/** Text that is equal just for equal questions. */
export function keyOf({ list, moves, start, end }: Question, ...more: unknown[]): string {
  return JSON.stringify([list.key, moves, start, end, ...more]);
}
