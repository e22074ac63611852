/**
 * Keeps games in the browser's local storage, one key each, in the format that docs/web.md gives.
 * Every later release must open what this one stored: add fields, or add a version and convert.
 */

import { differences, type Game, type Hint, lastWordOf } from "./game.ts";

const VERSION = 1;
const PREFIX = "word-ladder/game/";

export function storedIds(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    // Storage is turned off.
    return [];
  }
}

/** The stored game, or null if there is none that this release can read. */
export function loadGame(id: string): Game | null {
  const record = readRecord(id);
  if (record?.version !== VERSION) return null;
  const { start, end, par, played, hints } = record;
  if (typeof start !== "string" || !isCount(par) || !isCount(hints)) return null;
  const isWord = (word: unknown): word is string => typeof word === "string" && word.length === start.length;
  if (!isWord(end) || !Array.isArray(played) || !played.every(isWord)) return null;

  const game = { start, end, par, played, hints, charged: Array.isArray(record.charged) ? record.charged : [] };
  const { word, steps, isRevealed } = Object(record.hint) as Partial<Hint>;
  const isHint = isWord(word) && isCount(steps) && differences(lastWordOf(game), word).length === 1;
  return isHint ? { ...game, hint: { word, steps, isRevealed: isRevealed === true } } : game;
}

/** Returns whether the game was stored. One that a later release stored is left as it is. */
export function saveGame(id: string, game: Game): boolean {
  const record = readRecord(id);
  if (isCount(record?.version) && record.version > VERSION) return false;
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify({ ...record, version: VERSION, ...game, hint: game.hint }));
    return true;
  } catch {
    // Storage is full, or turned off.
    return false;
  }
}

function readRecord(id: string): Record<string, unknown> | null {
  try {
    const record = JSON.parse(localStorage.getItem(PREFIX + id) ?? "null");
    return typeof record === "object" ? record : null;
  } catch {
    return null;
  }
}

function isCount(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 0;
}
