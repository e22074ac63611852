/**
 * The worker that holds the word list and searches it. Every call names the list that it needs.
 * Moves and solvers come unchecked from the address, since the engine's errors name the choices.
 */

import { expose } from "comlink";
import { type Moves, type PuzzleOptions, type SolverName, solvers, WordGraph } from "word-ladder";
import { neighbourhoodOf } from "../race/neighbourhood.ts";
import { type Run, recordRun } from "../race/run.ts";
import { messageOf } from "../shared/format.ts";
import type { Question } from "../shared/question.ts";
import { BUILT_IN, type WordList } from "../shared/wordList.ts";

let loaded: { id: number; reading: Promise<WordGraph> } | null = null;
let linked: { moves: string; graph: WordGraph } | null = null;

async function read(list: WordList): Promise<WordGraph> {
  if (loaded?.id !== list.id) {
    linked?.graph.free();
    linked = null;
    await loaded?.reading.then(
      (graph) => graph.free(),
      () => undefined,
    );
    const reading = list.file ? WordGraph.fromBytes(list.file, list.options) : WordGraph.builtIn();
    loaded = { id: list.id, reading };
  }
  return loaded.reading;
}

async function graphOf({ list, moves }: Pick<Question, "list" | "moves">): Promise<WordGraph> {
  const words = await read(list);
  if (linked?.moves !== moves) {
    const graph = words.withMoves(moves as Moves);
    linked?.graph.free();
    linked = { moves, graph };
  }
  return linked.graph;
}

const gameGraph = () => graphOf({ list: BUILT_IN, moves: "change" });

function unlistedEnds(graph: WordGraph, { start, end }: Question): string[] {
  return [...new Set([start, end])].filter((word) => !graph.has(word));
}

const api = {
  solvers,

  async describe(list: WordList) {
    const { size, notes } = await read(list);
    return { size, notes };
  },

  /** A pair worth watching, or null if the list has none or the question's own pair should stay. */
  async suggest(question: Question, seed: number, keepListed: boolean) {
    const graph = await graphOf(question);
    if (keepListed && unlistedEnds(graph, question).length === 0) return null;
    for (const steps of [6, 4, 2, 1]) {
      for (const letters of [5, 4, 3, 6, 7, 8, 2]) {
        const [puzzle] = graph.puzzles({ letters, steps, seed });
        if (puzzle) return puzzle;
      }
    }
    return null;
  },

  async race(question: Question, names: string[]) {
    const graph = await graphOf(question);
    const map = neighbourhoodOf(graph, question.start, question.end);
    const runs = names.map((solver): Run | { solver: string; error: string } => {
      try {
        return recordRun(solver, graph.trace(question.start, question.end, { solver: solver as SolverName }), map);
      } catch (error) {
        if (error instanceof WebAssembly.RuntimeError) throw error;
        return { solver, error: messageOf(error) };
      }
    });
    return { map, runs, unlisted: unlistedEnds(graph, question) };
  },

  async explore(question: Question, avoid: string[], slack: number) {
    const graph = await graphOf(question);
    const { start, end } = question;
    return {
      diagram: graph.diagram(start, end, { avoid }),
      commonest: graph.solution(start, end, { avoid }),
      relaxed: slack > 0 ? graph.solution(start, end, { avoid, slack }) : null,
      unlisted: unlistedEnds(graph, question),
    };
  },

  async neighbours(question: Question, word: string) {
    return (await graphOf(question)).from(word, { within: 1 }).map((neighbour) => neighbour.word);
  },

  async puzzle(options: PuzzleOptions) {
    const [puzzle] = (await gameGraph()).puzzles(options);
    if (!puzzle) throw new Error("The list has no such puzzle.");
    return puzzle;
  },

  async fault(words: string[]) {
    return (await gameGraph()).check(words, { noRepeats: true }).fault;
  },

  async hint(word: string, end: string, avoid: string[]) {
    return (await gameGraph()).hint(word, end, { avoid });
  },
};

export type EngineApi = typeof api;
expose(api);
