/** A game in progress, and what can be said about it. */

import { at } from "../shared/at.ts";
import { counted } from "../shared/format.ts";

export interface Game {
  start: string;
  end: string;
  par: number;
  /** The words accepted so far, after the start. */
  played: string[];
  hints: number;
  /** The hint that is on show for the next step. It has been counted. */
  hint?: Hint;
  /** Names the hints that have been counted, so that none is counted again after an undo. */
  charged: string[];
}

export interface Hint {
  word: string;
  /** The steps still to go. */
  steps: number;
  /** Whether the player has been given the word, and not only the letter to change. */
  isRevealed: boolean;
}

export const ladderOf = ({ start, played }: Game): string[] => [start, ...played];
export const lastWordOf = ({ start, played }: Game): string => played.at(-1) ?? start;
export const isWon = (game: Game): boolean => lastWordOf(game) === game.end;

export const withPlayed = (game: Game, played: string[]): Game => ({ ...game, played, hint: undefined });

export function withHint(game: Game, hint: Hint): Game {
  const name = `${lastWordOf(game)} ${hint.word} ${hint.isRevealed ? "word" : "letter"}`;
  if (game.charged.includes(name) || game.hint?.isRevealed) return { ...game, hint };
  return { ...game, hint, hints: game.hints + 1, charged: [...game.charged, name] };
}

/** The places at which two words of one length differ. */
export function differences(a: string, b: string): number[] {
  return [...a].flatMap((letter, place) => (letter === b[place] ? [] : [place]));
}

/** The place in the last word that the hint says to change. */
export function hintedPlace(game: Game): number | undefined {
  return game.hint && differences(lastWordOf(game), game.hint.word)[0];
}

export function hintText(game: Game): string | undefined {
  const { hint } = game;
  if (!hint) return undefined;
  if (hint.isRevealed) return `Try “${hint.word}”.`;
  const letter = lastWordOf(game)[hintedPlace(game) ?? 0];
  return `Change the “${letter}” that is marked. You are ${counted(hint.steps, "step")} away.`;
}

/** Why a word cannot come next, whether or not it is listed. */
export function refusalOf(word: string, game: Game): string | null {
  const last = lastWordOf(game);
  if (word.length !== last.length) return `The word needs ${counted(last.length, "letter")}.`;
  const changed = differences(last, word).length;
  if (changed === 0) return `That is still “${last}”. Change one letter.`;
  if (changed > 1) return `“${word}” changes ${changed} letters of “${last}”. Change just one.`;
  if (ladderOf(game).includes(word)) return `“${word}” is already in your ladder. Undo to go back to it.`;
  return null;
}

export function scoreOf({ played, par, hints }: Game): string {
  const over = played.length - par;
  // Words that have joined the list since a game was stored may let it beat par.
  const standing = over === 0 ? "on par" : `${Math.abs(over)} ${over > 0 ? "over" : "under"} par`;
  const help = hints === 0 ? "no hints" : counted(hints, "hint");
  return `${counted(played.length, "step")}, ${standing}, with ${help}`;
}

/** The result in a form that gives no word away: a row a step, filled where a letter is the end's. */
export function resultOf(game: Game, title: string): string {
  const rows = game.played.map((word) =>
    [...word].map((letter, place) => (letter === at(game.end, place) ? "🟧" : "⬜")).join(""),
  );
  return [`Word Ladder, ${title}`, `${game.start} → ${game.end}: ${scoreOf(game)}`, ...rows].join("\n");
}
