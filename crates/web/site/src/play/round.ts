/** Which puzzle the address asks for. */

import type { PuzzleOptions } from "word-ladder";
import { countOf } from "../shared/address.ts";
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
  isDaily: boolean;
  title: string;
  options: PuzzleOptions & { steps: number };
}

/** Days are those of UTC, so that everyone has the same puzzle at the same moment. */
export function roundOf(parameters: URLSearchParams, now: Date): Round {
  const seed = countOf(parameters.get("practice"));
  if (seed !== null) {
    const letters = countOf(parameters.get("letters")) ?? 4;
    const steps = countOf(parameters.get("steps")) ?? 4;
    return {
      id: `practice/${letters}-${steps}-${seed}`,
      isDaily: false,
      title: "practice",
      options: { letters, steps, seed },
    };
  }
  const date = now.toISOString().slice(0, 10);
  return {
    id: `daily/${date}`,
    isDaily: true,
    title: now.toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" }),
    options: { ...at(WEEK, now.getUTCDay()), seed: Number(date.replaceAll("-", "")) },
  };
}
