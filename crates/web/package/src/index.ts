import * as wasm from "../wasm/engine.js";
import type { Diagram, Hint, Listing, Puzzle, Reached, Solution, SolverInfo, Trace, Verdict } from "./answers.js";
import { bytesOf, isPlain, jsonOf, request, sourceOf, text } from "./arguments.js";
import { load } from "./load.js";
import type {
  AllOptions,
  Bytes,
  CheckOptions,
  Ends,
  FileOptions,
  FromOptions,
  HintOptions,
  ListOptions,
  Moves,
  PuzzleOptions,
  SolveOptions,
  Terms,
  TraceOptions,
} from "./options.js";

export type * from "./answers.js";
export * from "./messages.js";
export type * from "./options.js";

/** The solvers that `solve` and `trace` can be asked for. */
export async function solvers(): Promise<SolverInfo[]> {
  await load();
  return JSON.parse(wasm.solvers());
}

/**
 * A word list, and the moves between its words.
 *
 * Questions are answered on the calling thread. A bad one throws a `WordLadderError`; "no ladder"
 * is an answer.
 */
export class WordGraph {
  readonly #graph: wasm.Graph;

  private constructor(graph: wasm.Graph) {
    this.#graph = graph;
  }

  /** The built-in English list. */
  static builtIn(options: ListOptions = {}): Promise<WordGraph> {
    return WordGraph.#open(() => sourceOf("built-in"), options);
  }

  /** A list of one's own words. */
  static async fromWords(words: Iterable<string>, options: ListOptions = {}): Promise<WordGraph> {
    if (typeof words === "string") throw new TypeError("the words must be an array, not one string");
    return WordGraph.#open(() => sourceOf([...words]), options);
  }

  /** A file in any layout that the command reads, or a saved index. */
  static fromBytes(file: Bytes, { aff, ...options }: FileOptions = {}): Promise<WordGraph> {
    return WordGraph.#open(async () => wasm.Source.bytes(await bytesOf(file), aff && (await bytesOf(aff))), options);
  }

  static async #open(list: () => Promise<wasm.Source>, { common, exclude, hide, moves, ...options }: ListOptions) {
    await load();
    const json = jsonOf({ ...options, moves: moves?.toString() });
    const [known, excluded, hidden] = await Promise.all(
      [common, exclude, hide].map((other) => other && sourceOf(other)),
    );
    return new WordGraph(new wasm.Graph(await list(), json, known, excluded, hidden));
  }

  /** The number of words. */
  get size(): number {
    return this.#graph.size();
  }

  /** What one step may do. A saved index brings its own moves. */
  get moves(): Moves {
    return this.#graph.moves() as Moves;
  }

  /** Whether the list says that some words are commoner than others. */
  get hasCommonness(): boolean {
    return this.#graph.hasCommonness();
  }

  /** What there is to say about how the list was read, such as which entries were skipped. */
  get notes(): string[] {
    return JSON.parse(this.#graph.notes());
  }

  /** Whether the word is listed. */
  has(word: string): boolean {
    return this.#graph.has(text(word));
  }

  /** The same words under other moves, without reading the list again. */
  withMoves(moves: Moves): WordGraph {
    return new WordGraph(this.#graph.withMoves(moves.toString()));
  }

  /** A shortest ladder, in the commonest words, or null if there is none. */
  solve(start: string, end: string, options: SolveOptions = {}): string[] | null {
    if (isPlain(start, end, options)) {
      const lines = this.#graph.ladder(start, end, options.solver);
      return lines === "" ? null : lines.split("\n");
    }
    const { ladder } = this.solution(start, end, options);
    return ladder.length > 0 ? ladder : null;
  }

  /** As `solve`, with par, the rarest word and any notes. */
  solution(start: string, end: string, options: SolveOptions = {}): Solution {
    return JSON.parse(this.#graph.solve(text(start), text(end), ...request(options)));
  }

  /** A solver's ladder, with the words that it expanded, in order. */
  trace(start: string, end: string, options: TraceOptions): Trace {
    const traced = { ...options, trace: true };
    return JSON.parse(this.#graph.solve(text(start), text(end), ...request(traced)));
  }

  /** Counts the shortest ladders, and lists the first of them. */
  all(start: string, end: string, options: AllOptions = {}): Listing {
    return JSON.parse(this.#graph.all(text(start), text(end), ...request(options)));
  }

  /** The words and links of every shortest ladder, however many the ladders are. */
  diagram(start: string, end: string, options: Terms = {}): Diagram {
    return JSON.parse(this.#graph.diagram(text(start), text(end), ...request(options)));
  }

  /** The best next words from `word` towards `end`. */
  hint(word: string, end: string, options: HintOptions = {}): Hint {
    return JSON.parse(this.#graph.hint(text(word), text(end), ...request(options)));
  }

  /** Judges a player's ladder: an array, or one text such as `"cold -> cord"`. */
  check(ladder: string | readonly string[], options: CheckOptions = {}): Verdict {
    return JSON.parse(this.#graph.check(JSON.stringify([ladder].flat()), ...request(options)));
  }

  /** Makes `count` puzzles. If the list has fewer, the array's `notes` say what to loosen. */
  puzzles({ seed, published = [], ...options }: PuzzleOptions): Puzzle[] & { notes: string[] } {
    const pairs = published.map((old) => ("start" in Object(old) ? [(old as Ends).start, (old as Ends).end] : old));
    const asked = { ...options, published: pairs };
    const [puzzles, notes] = JSON.parse(this.#graph.puzzles(seed?.toString(), ...request(asked)));
    return Object.defineProperty(puzzles, "notes", { value: notes });
  }

  /** Every word that can be reached from this one, nearest first. */
  from(word: string, options: FromOptions = {}): Reached[] {
    return JSON.parse(this.#graph.reachable(text(word), ...request(options)));
  }

  /** Releases the graph's memory now, where the garbage collector would later. Ask it nothing after. */
  free(): void {
    this.#graph.free();
  }
}
