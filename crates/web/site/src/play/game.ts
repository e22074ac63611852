/** A game in progress, and what can be said about it. */

import type { Fault } from "word-ladder";
import { at } from "../shared/at.ts";
import { counted } from "../shared/format.ts";

export interface Game {
  start: string;
  end: string;
  par: number;
  /** The words accepted so far, after the start. */
  played: string[];
  hints: number;
}

export const ladderOf = ({ start, played }: Game): string[] => [start, ...played];
export const lastWordOf = ({ start, played }: Game): string => played.at(-1) ?? start;
export const isWon = (game: Game): boolean => lastWordOf(game) === game.end;

/** The places at which two words of one length differ. */
export function differences(a: string, b: string): number[] {
  return [...a].flatMap((letter, place) => (letter === b[place] ? [] : [place]));
}

/** Why the engine refused a word, in a player's terms. */
export function explain({ word, reason }: Fault, game: Game): string {
  const last = lastWordOf(game);
  if (word.length !== last.length) return `The word needs ${counted(last.length, "letter")}.`;
  const changed = differences(last, word).length;
  if (changed === 0) return `That is still “${last}”. Change one letter.`;
  if (changed > 1) return `“${word}” changes ${changed} letters of “${last}”. Change just one.`;
  if (ladderOf(game).includes(word)) return `“${word}” is already in your ladder. Undo to go back to it.`;
  return `“${word}” is ${reason}.`;
}

export function scoreOf({ played, par, hints }: Game): string {
  const over = played.length - par;
  const help = hints === 0 ? "no hints" : counted(hints, "hint");
  return `${counted(played.length, "step")}, ${over > 0 ? `${over} over par` : "on par"}, with ${help}`;
}

/** The result in a form that gives no word away: a row a step, filled where a letter is the end's. */
export function resultOf(game: Game, title: string): string {
  const rows = game.played.map((word) =>
    [...word].map((letter, place) => (letter === at(game.end, place) ? "🟧" : "⬜")).join(""),
  );
  return [`Word Ladder, ${title}`, `${game.start} → ${game.end}: ${scoreOf(game)}`, ...rows].join("\n");
}
