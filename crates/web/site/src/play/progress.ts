/**
 * Keeps games in the browser's local storage, one key each, in the format that docs/web.md gives.
 * Every later release must open what this one stored: add fields, or add a version and convert.
 */

import type { Game } from "./game.ts";

const VERSION = 1;

export const storageKeyOf = (id: string): string => `word-ladder/game/${id}`;

/** The stored game, or null if there is none that this release can read. */
export function loadGame(id: string): Game | null {
  const record = readRecord(id);
  if (record?.version !== VERSION) return null;
  const { start, end, par, played, hints } = record;
  if (typeof start !== "string" || !isCount(par) || !isCount(hints)) return null;
  const isWord = (word: unknown): word is string => typeof word === "string" && word.length === start.length;
  return isWord(end) && Array.isArray(played) && played.every(isWord) ? { start, end, par, played, hints } : null;
}

/** Returns whether the game was stored. One that a later release stored is left as it is. */
export function saveGame(id: string, game: Game): boolean {
  const record = readRecord(id);
  if (isCount(record?.version) && record.version > VERSION) return false;
  try {
    localStorage.setItem(storageKeyOf(id), JSON.stringify({ ...record, version: VERSION, ...game }));
    return true;
  } catch {
    // Storage is full, or turned off.
    return false;
  }
}

function readRecord(id: string): Record<string, unknown> | null {
  try {
    const record = JSON.parse(localStorage.getItem(storageKeyOf(id)) ?? "null");
    return typeof record === "object" ? record : null;
  } catch {
    return null;
  }
}

function isCount(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 0;
}
