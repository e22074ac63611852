/** The part of the word graph that a race draws. Words are their places in `words`. */

import type { WordGraph } from "word-ladder";
import { at } from "../shared/at.ts";

const MOST_WORDS = 25_000;
/** In some lists a word has thousands of neighbours, and this limit is met first. */
const MOST_NEIGHBOURS_READ = 1_500_000;

interface Links {
  /** The neighbours of word `w` are `links[offsets[w]..offsets[w + 1]]`. */
  offsets: Uint32Array;
  links: Uint32Array;
}

export interface Neighbourhood extends Links {
  words: string[];
  start: number;
  end: number;
  /** Each word's steps from that end, or -1 if nothing joins them. */
  fromStart: Int32Array;
  fromEnd: Int32Array;
  /** Whether it holds every word that can be reached. */
  isWhole: boolean;
}

export function neighboursOf({ offsets, links }: Links, word: number): Uint32Array {
  return links.subarray(at(offsets, word), at(offsets, word + 1));
}

/** Spreads out from the shortest ladders, so that any solver's answer lies inside. */
export function neighbourhoodOf(graph: WordGraph, from: string, to: string): Neighbourhood {
  const diagram = graph.diagram(from, to);
  const words = [...new Set([diagram.start, diagram.end, ...diagram.levels.flat().map(({ word }) => word)])];
  const places = new Map(words.map((word, place) => [word, place]));
  const [start, end, ladderWords] = [0, words.indexOf(diagram.end), words.length];

  const rows: number[][] = [];
  let [read, isWhole] = [0, true];
  for (const word of words) {
    if (read > MOST_NEIGHBOURS_READ && rows.length >= ladderWords) break;
    const row: number[] = [];
    for (const neighbour of graph.from(word, { within: 1 })) {
      read += 1;
      if (!places.has(neighbour.word) && words.length < MOST_WORDS) {
        places.set(neighbour.word, words.push(neighbour.word) - 1);
      }
      const place = places.get(neighbour.word);
      if (place === undefined) isWhole = false;
      else row.push(place);
    }
    rows.push(row);
  }

  const links = packed(rows, [start, end]);
  return {
    ...links,
    words: words.slice(0, rows.length),
    start,
    end,
    fromStart: stepsFrom(start, links),
    fromEnd: stepsFrom(end, links),
    isWhole: isWhole && rows.length === words.length,
  };
}

function packed(allRows: number[][], ends: number[]): Links {
  const rows = allRows.map((row) => row.filter((word) => word < allRows.length));
  // An unlisted end has neighbours, but is no word's neighbour.
  for (const end of ends) {
    for (const row of at(rows, end).map((neighbour) => at(rows, neighbour))) {
      if (!row.includes(end)) row.push(end);
    }
  }
  const offsets = new Uint32Array(rows.length + 1);
  rows.forEach((row, word) => {
    offsets[word + 1] = at(offsets, word) + row.length;
  });
  return { offsets, links: Uint32Array.from(rows.flat()) };
}

function stepsFrom(source: number, links: Links): Int32Array {
  const steps = new Int32Array(links.offsets.length - 1).fill(-1);
  steps[source] = 0;
  const queue = [source];
  for (const word of queue) {
    for (const neighbour of neighboursOf(links, word)) {
      if (steps[neighbour] !== -1) continue;
      steps[neighbour] = at(steps, word) + 1;
      queue.push(neighbour);
    }
  }
  return steps;
}
