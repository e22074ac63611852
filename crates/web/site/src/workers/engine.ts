/**
 * The worker that holds the word list and searches it. Every call names the list that it needs.
 * Moves and solvers come unchecked from the address, since the engine's errors name the choices.
 */

import { expose } from "comlink";
import { type Moves, type PuzzleOptions, solvers, WordGraph } from "word-ladder";
import { neighbourhoodOf } from "../race/neighbourhood.ts";
import { type Run, recordRun } from "../race/run.ts";
import { at } from "../shared/at.ts";
import { listOptionsOf } from "../shared/listOptions.ts";
import type { Ends, Question } from "../shared/question.ts";
import { BUILT_IN, type WordList } from "../shared/wordList.ts";
import { downloadFailure, failure } from "./failure.ts";
import { inPageTerms } from "./wording.ts";

/** The sizes of pair to look for, best to watch first. */
const STEPS = [6, 4, 2, 1];
const LETTERS = new Set([5, 4, 3, 6, 7, 8, ...Array.from({ length: 32 }, (_, index) => index + 1)]);

let loaded: { key: string; words: WordGraph } | null = null;
let linked: { moves: string; graph: WordGraph } | null = null;

async function read({ key, file, aff, options }: WordList): Promise<WordGraph> {
  if (loaded?.key !== key) {
    linked?.graph.free();
    loaded?.words.free();
    [linked, loaded] = [null, null];
    const words = file
      ? await WordGraph.fromBytes(file, { ...listOptionsOf(new URLSearchParams(options)), aff })
      : await WordGraph.builtIn();
    loaded = { key, words };
  }
  return loaded.words;
}

async function graphOf({ list, moves }: Pick<Question, "list" | "moves">): Promise<WordGraph> {
  const words = await read(list);
  if (moves === null) return words;
  if (linked?.moves !== moves) {
    const graph = words.withMoves(moves as Moves);
    linked?.graph.free();
    linked = { moves, graph };
  }
  return linked.graph;
}

const gameGraph = () => graphOf({ list: BUILT_IN, moves: null });

function unlistedEnds(graph: WordGraph, { start, end }: Question): string[] {
  return [...new Set([start, end])].filter((word) => !graph.has(word));
}

const api = {
  async describe(list: WordList) {
    const { size, moves, notes } = await read(list);
    return { size, moves: String(moves), notes: notes.map(inPageTerms) };
  },

  /** A pair worth watching, or null if the question's own pair should stay. */
  async suggest(question: Question, seed: number, keepListed: boolean): Promise<Ends | null> {
    const graph = await graphOf(question);
    if (keepListed && unlistedEnds(graph, question).length === 0) return null;
    for (const steps of STEPS) {
      for (const letters of LETTERS) {
        const [puzzle] = graph.puzzles({ letters, steps, seed });
        if (puzzle) return { start: puzzle.start, end: puzzle.end };
      }
    }
    throw new Error("This list has no pair to pick. Type two words, or tick more “Moves”.");
  },

  async race(question: Question, names: string[]) {
    const graph = await graphOf(question);
    const map = neighbourhoodOf(graph, question.start, question.end);
    const runs = names.map((solver): Run | { solver: string; error: string } => {
      try {
        return recordRun(solver, graph.trace(question.start, question.end, { solver }), map);
      } catch (error) {
        if (error instanceof WebAssembly.RuntimeError) throw error;
        return { solver, error: explained(error as Error).message };
      }
    });
    return { map, runs, unlisted: unlistedEnds(graph, question) };
  },

  async explore(question: Question, avoid: string[], slack: number) {
    const graph = await graphOf(question);
    const { start, end } = question;
    const diagram = graph.diagram(start, end, { avoid });
    return {
      diagram,
      hasCommonness: graph.hasCommonness,
      isBlocked: diagram.steps === null && avoid.length > 0 && graph.solve(start, end) !== null,
      commonest: graph.solution(start, end, { avoid }),
      relaxed: slack > 0 ? graph.solution(start, end, { avoid, slack }) : null,
      unlisted: unlistedEnds(graph, question),
    };
  },

  async neighbours(question: Question, word: string) {
    return (await graphOf(question)).from(word, { within: 1 }).map((neighbour) => neighbour.word);
  },

  async puzzle(options: PuzzleOptions) {
    const graph = await gameGraph();
    try {
      return at(graph.puzzles(options), 0);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      // Whether the size is impossible, or the list only lacks it, the remedy is the same.
      throw new Error("The list has no such puzzle. Choose other “Letters” or another “Par”.");
    }
  },

  async isListed(word: string) {
    return (await gameGraph()).has(word);
  },

  async hint(word: string, end: string, avoid: string[]) {
    return (await gameGraph()).hint(word, end, { avoid });
  },
};

/** One of the package's errors in the page's terms, named by its code. Any other stays as it is. */
function explained(error: Error): Error {
  return "code" in error ? failure(String(error.code), inPageTerms(error.message)) : error;
}

function guarded(call: (...values: never[]) => Promise<unknown>) {
  return async (...values: never[]) => {
    // Any call of the package fetches the engine, unless an earlier one has.
    await solvers().catch(() => Promise.reject(downloadFailure()));
    return call(...values).catch((error) => Promise.reject(explained(error)));
  };
}

export type EngineApi = typeof api;
expose(Object.fromEntries(Object.entries(api).map(([name, call]) => [name, guarded(call)])));
