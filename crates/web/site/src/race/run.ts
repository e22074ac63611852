/** A solver's trace, in the form that the page replays. Words are their places in the map. */

import type { Trace } from "word-ladder";
import { type Neighbourhood, neighboursOf } from "./neighbourhood.ts";

/** No word of the map, or no moment of the run. */
export const NONE = -1;
export const START_SIDE = 0;
export const END_SIDE = 1;

export interface Run {
  solver: string;
  /** The words in the order of their expansion. A word beyond the map's limit is `NONE`. */
  expanded: Int32Array;
  sides: Uint8Array;
  depths: Uint32Array;
  /** The neighbours of the expanded words, each once, in the order in which they came to light. */
  reached: Int32Array;
  /** How many had been reached after 0, 1, 2… expansions. */
  reachedAfter: Uint32Array;
  /** For each word of the map, the number of the expansion that reached it. */
  reachedBy: Int32Array;
  ladder: string[];
  /** Where on the ladder two searches met, if two did. */
  meeting: string | null;
  /** The ladder's words that it expanded beyond one for each inner word. Some solvers never count those. */
  surplus: number;
}

export function recordRun(solver: string, trace: Trace, map: Neighbourhood): Run {
  const places = new Map(map.words.map((word, place) => [word, place]));
  const expanded = new Int32Array(trace.expanded);
  const sides = new Uint8Array(trace.expanded);
  const depths = new Uint32Array(trace.expanded);
  const reachedAfter = new Uint32Array(trace.expanded + 1);
  const reachedBy = new Int32Array(map.words.length).fill(NONE);
  const reached: number[] = [];
  const seen = new Uint8Array(map.words.length);

  let moment = 0;
  for (const { side, depth, words } of trace.trace) {
    for (const word of words) {
      const place = places.get(word) ?? NONE;
      expanded[moment] = place;
      sides[moment] = side === "start" ? START_SIDE : END_SIDE;
      depths[moment] = depth;
      if (place !== NONE) {
        seen[place] = 1;
        for (const neighbour of neighboursOf(map, place)) {
          if (seen[neighbour]) continue;
          seen[neighbour] = 1;
          reachedBy[neighbour] = moment;
          reached.push(neighbour);
        }
      }
      moment += 1;
      reachedAfter[moment] = reached.length;
    }
  }
  return {
    solver,
    expanded,
    sides,
    depths,
    reached: Int32Array.from(reached),
    reachedAfter,
    reachedBy,
    ladder: trace.ladder,
    ...judgeLadder(trace),
  };
}

function judgeLadder({ ladder, trace }: Trace): Pick<Run, "meeting" | "surplus"> {
  const wordsOf = (side: string) => new Set(trace.flatMap((level) => (level.side === side ? level.words : [])));
  const [fromStart, fromEnd] = [wordsOf("start"), wordsOf("end")];
  const inner = ladder.slice(1, -1);
  const expanded = ladder.filter((word) => fromStart.has(word) || fromEnd.has(word));
  // Two searches met only if, between them, they expanded all the rest of the way.
  const middle = inner.findLastIndex((word) => fromStart.has(word)) + 1;
  const isJoined = inner.every((word, place) => place === middle || (place < middle ? fromStart : fromEnd).has(word));
  return {
    meeting: isJoined && fromStart.size > 0 && fromEnd.size > 0 ? (inner[middle] ?? null) : null,
    surplus: Math.max(expanded.length - inner.length, 0),
  };
}
