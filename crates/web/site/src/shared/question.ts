import type { Address } from "./address.ts";
import type { WordList } from "./wordList.ts";

/** What Race and Explore both ask: two words, and the graph in which to join them. */
export interface Question {
  list: WordList;
  moves: string;
  start: string;
  end: string;
}

/** What those two screens are given. */
export interface ScreenProps {
  address: Address;
  list: WordList;
  onList(list: WordList): void;
}

export function questionOf({ address: { parameters }, list }: ScreenProps): Question {
  return {
    list,
    moves: parameters.get("moves") ?? "change",
    start: parameters.get("from") ?? "black",
    end: parameters.get("to") ?? "white",
  };
}

/** Text that is equal just for equal questions. */
export function keyOf({ list, moves, start, end }: Question, ...more: unknown[]): string {
  return JSON.stringify([list.id, moves, start, end, ...more]);
}
