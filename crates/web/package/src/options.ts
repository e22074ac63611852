/** The command's options, named in camel case. */

/** A file's content. A `File` is a `Blob`, and Node's `Buffer` is a `Uint8Array`. */
export type Bytes = Uint8Array | ArrayBuffer | Blob;

/** A second list: the English one, its words, or a file's content. */
export type ListSource = "built-in" | readonly string[] | Bytes;

export type Move = "change" | "add-remove" | "swap" | "anagram" | "edit";

/** One move, an array of them, or their names between commas. */
export type Moves = Move | `${Move},${string}` | readonly Move[];

/** A name that `solvers()` lists. */
export type SolverName = string;

/** How to read a list and link its words. */
export interface ListOptions {
  /** What one step may do. The default is `change`. */
  moves?: Moves;
  /** The file's layout, where its lines leave that open. */
  format?: "lines" | "table" | "words" | "json" | "hunspell" | "fasta" | "fastq";
  /** Such as `iso-8859-2`, for a file that is not UTF-8 and has no byte-order mark. */
  encoding?: string;
  /** The column that holds the words: its header, or its position from 1. */
  wordColumn?: string | number;
  /** The column that is commonness, higher being commoner. `none` takes no commonness. */
  countColumn?: string | number;
  /** The column that is commonness, lower being commoner. */
  rankColumn?: string | number;
  /** Reads only the stems of a Hunspell dictionary, not the forms that its affixes make. */
  stems?: boolean;
  /** Keeps entries with digits or punctuation. */
  anySymbols?: boolean;
  /** Leaves out every entry with a capital: names and acronyms, but German nouns too. */
  skipCapitalised?: boolean;
  /** Treats é as e. */
  foldAccents?: boolean;
  /** `turkish` makes I into ı, and `keep` tells A from a. */
  case?: "lower" | "turkish" | "keep";
  /** Respellings, such as `ß=ss`. */
  same?: string | readonly string[];
  /** Runs that count as one letter, such as `ll`. */
  digraphs?: string | readonly string[];
  /** What a letter is. */
  split?: "characters" | "graphemes" | "spaces";
  /** Words to leave out. */
  exclude?: ListSource;
  /** Words that can be played, but that no puzzle shows. */
  hide?: ListSource;
  /** The words that people know, and how common each is. */
  common?: ListSource;
  /** The list is in order of commonness, commonest first. */
  ranked?: boolean;
  /** Keeps only the words at least as common as this one in rank. */
  top?: number;
  /** The most links between words to build. */
  maxLinks?: number;
}

export interface FileOptions extends ListOptions {
  /** The `.aff` file that goes with a Hunspell `.dic`. */
  aff?: Bytes;
}

export interface Timed {
  /** Throws after this many seconds. */
  timeout?: number;
}

export interface Terms extends Timed {
  /** Words that no ladder may use. */
  avoid?: string | readonly string[];
  /** Gives no ladder unless the end is listed. */
  requireEnd?: boolean;
}

export interface HintOptions extends Terms {
  /** Allows this many steps beyond par, for commoner words. */
  slack?: number;
}

/** `solver`, `slack`, `steps` and `via` do not go together. */
export interface SolveOptions extends HintOptions {
  /** Any shortest ladder, from this solver, in place of the one in the commonest words. */
  solver?: SolverName;
  /** A ladder of exactly this many steps. */
  steps?: number;
  /** A shortest ladder through this word. */
  via?: string;
  /** Adds a note if a little slack would avoid a rare word. It costs a second search. */
  suggestSlack?: boolean;
}

export interface TraceOptions extends Timed {
  solver: SolverName;
  /** Gives no ladder unless the end is listed. */
  requireEnd?: boolean;
}

export interface AllOptions extends Terms {
  /** The ladders of exactly this many steps, in place of the shortest. */
  steps?: number;
  /** The most ladders to list; the count takes in all. The default is 20. */
  limit?: number | "all";
}

export interface CheckOptions extends Timed {
  /** The ladder must begin here. */
  start?: string;
  /** The ladder must finish here. */
  end?: string;
  /** A word's second use is a fault. */
  noRepeats?: boolean;
}

export interface FromOptions extends Timed {
  /** Goes no further than this many steps. With 1, the answer is the word's neighbours. */
  within?: number;
}

export interface Ends {
  start: string;
  end: string;
}

export interface PuzzleOptions extends Timed {
  /** The words' length. It may be left out if `start` or `end` is given. */
  letters?: number;
  /** Par; or pars to take in turn, as `[3, 4, 4, 5]` or as the range `"3-8"`. */
  steps: number | string | readonly number[];
  /** How many puzzles. The default is 1. */
  count?: number;
  /** The same list and seed give the same puzzles, here and from the command. */
  seed?: number | bigint;
  /** Only puzzles with a single shortest ladder. */
  unique?: boolean;
  /** Only puzzles whose `detour` is at least this. */
  minDetour?: number;
  /** Earlier puzzles or pairs, which do not come again in either direction. */
  published?: readonly (Ends | readonly [string, string])[];
  /** Every puzzle has this start. */
  start?: string;
  /** Every puzzle has this end. */
  end?: string;
  /** No word but a fixed one is an end twice. */
  fresh?: boolean;
  /** Shows no word that is another listed word plus one of these endings. */
  noSuffix?: string | readonly string[];
  /** Every pair is equally likely, however rare its words. */
  uniform?: boolean;
}
