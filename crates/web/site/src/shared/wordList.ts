import type { FileOptions } from "word-ladder";

/** A word list, as much as a worker needs to read it afresh. */
export interface WordList {
  /** Differs whenever the file or the options do. */
  id: number;
  /** Null for the built-in list. */
  file: File | null;
  options: FileOptions;
}

export const BUILT_IN: WordList = { id: 0, file: null, options: {} };

let lastId = BUILT_IN.id;

export function ownList(file: File, options: FileOptions): WordList {
  lastId += 1;
  return { id: lastId, file, options };
}

/** The list among some chosen files. A Hunspell dictionary comes with its `.aff` file. */
export function listAmong(files: File[]): WordList | null {
  const aff = files.find(({ name }) => /\.aff$/i.test(name));
  const file = files.find((other) => other !== aff);
  if (file) return ownList(file, { aff });
  return aff ? ownList(aff, {}) : null;
}
