/** Which puzzle the address asks for. */

import type { PuzzleOptions } from "word-ladder";
import { type Changes, countOf } from "../shared/address.ts";
import { at } from "../shared/at.ts";

export const DAY_MS = 86_400_000;

/** From Sunday to Saturday. The week starts gently, on Monday. */
const WEEK = [
  { letters: 5, steps: 6 },
  { letters: 4, steps: 4 },
  { letters: 4, steps: 4 },
  { letters: 4, steps: 5 },
  { letters: 5, steps: 5 },
  { letters: 4, steps: 6 },
  { letters: 5, steps: 6 },
];

export interface Round {
  /** Names the stored game, so it must never change. */
  id: string;
  /** The date of a daily puzzle, such as 2027-03-01. Null for practice. */
  day: string | null;
  title: string;
  options: PuzzleOptions & { steps: number };
  /** What a link to it holds. */
  parameters: Changes;
}

/** The changes that take any other round out of the address, which leaves today's. */
export const NO_ROUND: Changes = { day: null, practice: null, letters: null, steps: null };

/** Days are those of UTC, so that everyone has the same puzzle at the same moment. */
export const currentDay = (): string => new Date().toISOString().slice(0, 10);

const isDay = (text: string): boolean => new Date(text).toJSON() === `${text}T00:00:00.000Z`;

export function roundOf(parameters: URLSearchParams, today: string): Round {
  const count = (name: string) => countOf(parameters.get(name));
  const seed = count("practice");
  if (seed !== null) return practice(count("letters") ?? 4, count("steps") ?? 4, seed);
  const day = parameters.get("day") ?? today;
  return daily(isDay(day) && day < today ? day : today);
}

/** The round that a stored game belongs to. */
export function roundNamed(id: string): Round | null {
  const [, letters, steps, seed] = /^practice\/(\d+)-(\d+)-(\d+)$/.exec(id) ?? [];
  if (seed) return practice(Number(letters), Number(steps), Number(seed));
  const day = id.replace("daily/", "");
  return isDay(day) ? daily(day) : null;
}

function practice(letters: number, steps: number, seed: number): Round {
  return {
    id: `practice/${letters}-${steps}-${seed}`,
    day: null,
    title: "practice",
    options: { letters, steps, seed },
    parameters: { practice: seed, letters, steps },
  };
}

function daily(day: string): Round {
  const date = new Date(day);
  return {
    id: `daily/${day}`,
    day,
    title: date.toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" }),
    options: { ...at(WEEK, date.getUTCDay()), seed: Number(day.replaceAll("-", "")) },
    parameters: { day },
  };
}
