/**
 * Places the words of the shortest ladders in ranks, with few crossing links.
 *
 * This is the layered method with the barycentre rule. A general library takes minutes over a few
 * thousand links, most of it on ranks, which here are nearly given.
 */

import type { Diagram } from "word-ladder";
import { at } from "../shared/at.ts";
import { type Box, boxWidths, type Drawing, MARGIN, ROUTES, type Route, WORD_HEIGHT } from "./drawing.ts";

/** A word, or a point at which a link passes through a rank. It has no width then. */
interface Slot {
  x: number;
  y: number;
  width: number;
  rank: number;
  /** Where it lies within its rank, from the middle. */
  offset: number;
  /** The slots that it is linked to, in the rank before and in the rank after. */
  sides: [Slot[], Slot[]];
}

type Step = [from: string, to: string];

const SWEEPS = 16;

/** Draws `diagram` across the page or down it, together with a `longer` ladder, which may be empty. */
export function layOutDiagram(diagram: Diagram, longer: string[], isDownwards: boolean): Drawing {
  const routeOf = (...words: string[]): Route =>
    holds(diagram.commonest, words) ? "commonest" : holds(longer, words) ? "longer" : "other";
  const words = [...new Set([...diagram.levels.flat().map(({ word }) => word), ...longer])];
  const steps = stepsOf(diagram, longer);

  const ranks: Slot[][] = [];
  function addSlot(rank: number, width: number): Slot {
    const slot: Slot = { x: 0, y: 0, width, rank, offset: 0, sides: [[], []] };
    ranks[rank] ??= [];
    ranks[rank].push(slot);
    return slot;
  }
  const rankOf = ranker(steps);
  const slots = boxWidths(words).map((width, place) => addSlot(rankOf(at(words, place)), width));
  const places = new Map(words.map((word, place) => [word, place]));
  const chains = steps.map((step) => {
    const ends = step.map((word) => at(slots, places.get(word) ?? -1)).sort((a, b) => a.rank - b.rank);
    const [first, last] = [at(ends, 0), at(ends, 1)];
    const passed = Array.from({ length: last.rank - first.rank - 1 }, (_, index) => addSlot(first.rank + 1 + index, 0));
    const chain = [first, ...passed, last];
    for (const [before, after] of pairsOf(chain)) {
      before.sides[1].push(after);
      after.sides[0].push(before);
    }
    return chain;
  });

  const size = place(ranks, isDownwards);
  const boxes = slots.map(({ x, y, width }, index): Box => {
    const word = at(words, index);
    return { word, route: routeOf(word), x, y, width };
  });
  const links = steps.map(([from, to], index) => ({
    from,
    to,
    route: routeOf(from, to),
    path: curve(at(chains, index), isDownwards),
  }));
  links.sort((a, b) => ROUTES.indexOf(a.route) - ROUTES.indexOf(b.route));
  return { ...size, boxes, links };
}

/** Whether the words stand in the ladder one after another. */
function holds(ladder: string[], words: string[]): boolean {
  const first = ladder.indexOf(at(words, 0));
  return first >= 0 && words.every((word, index) => ladder[first + index] === word);
}

const pairsOf = <Item>(items: Item[]): [Item, Item][] => items.slice(1).map((item, index) => [at(items, index), item]);

function stepsOf({ levels }: Diagram, longer: string[]): Step[] {
  const shortest = pairsOf(levels).flatMap(([level, after]) =>
    level.flatMap(({ word, next }) => next.map((place): Step => [word, at(after, place).word])),
  );
  return [...shortest.filter((step) => !holds(longer, step)), ...pairsOf(longer)];
}

/** A word's rank is the most steps by which it can be reached. */
function ranker(steps: Step[]): (word: string) => number {
  const before = new Map(steps.map(([, to]): [string, string[]] => [to, []]));
  for (const [from, to] of steps) before.get(to)?.push(from);
  const known = new Map<string, number>();
  return function rankOf(word: string): number {
    let rank = known.get(word);
    if (rank !== undefined) return rank;
    // A longer ladder may double back, and the step that closes such a circle must not count.
    known.set(word, -1);
    rank = Math.max(-1, ...(before.get(word) ?? []).map(rankOf)) + 1;
    known.set(word, rank);
    return rank;
  };
}

/** Orders each rank by where its slots' neighbours lie, to and fro, and then gives every slot its point. */
function place(ranks: Slot[][], isDownwards: boolean): { width: number; height: number } {
  const breadthOf = ({ width }: Slot) => (width === 0 ? 10 : isDownwards ? width + 8 : WORD_HEIGHT + 12);
  const totalOf = (rank: Slot[]) => rank.reduce((sum, slot) => sum + breadthOf(slot), 0);
  for (let sweep = 0; sweep < SWEEPS; sweep += 1) {
    const side = sweep % 2;
    for (const rank of side === 0 ? ranks : ranks.toReversed()) {
      for (const slot of rank) {
        const others = at(slot.sides, side);
        if (others.length > 0) slot.offset = others.reduce((sum, { offset }) => sum + offset, 0) / others.length;
      }
      let edge = -totalOf(rank) / 2;
      for (const slot of rank.sort((a, b) => a.offset - b.offset)) {
        slot.offset = edge + breadthOf(slot) / 2;
        edge += breadthOf(slot);
      }
    }
  }

  const across = Math.max(...ranks.map(totalOf)) + 2 * MARGIN;
  const gap = isDownwards ? 34 : 54;
  let along = MARGIN;
  for (const rank of ranks) {
    const depth = isDownwards ? WORD_HEIGHT : Math.max(...rank.map(({ width }) => width));
    for (const slot of rank) {
      const [a, b] = [along + depth / 2, across / 2 + slot.offset];
      [slot.x, slot.y] = isDownwards ? [b, a] : [a, b];
    }
    along += depth + gap;
  }
  along += MARGIN - gap;
  return isDownwards ? { width: across, height: along } : { width: along, height: across };
}

/** Bends only between ranks, so that a link passes clear of the words in a rank. */
function curve(chain: Slot[], isDownwards: boolean): string {
  const reach = ({ width }: Slot) => (isDownwards ? WORD_HEIGHT : width || at(chain, 0).width) / 2;
  const edgeOf = (slot: Slot, sign: number) =>
    isDownwards ? { x: slot.x, y: slot.y + sign * reach(slot) } : { x: slot.x + sign * reach(slot), y: slot.y };
  const pieces = pairsOf(chain).map(([before, after], index) => {
    const [from, to] = [edgeOf(before, 1), edgeOf(after, -1)];
    const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
    const bend = isDownwards ? `${from.x} ${y} ${to.x} ${y}` : `${x} ${from.y} ${x} ${to.y}`;
    return `${index === 0 ? "M" : "L"}${from.x} ${from.y}C${bend} ${to.x} ${to.y}`;
  });
  return pieces.join("");
}
