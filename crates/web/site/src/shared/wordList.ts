/** The address names the list. The page only keeps the files that the reader has opened, by name. */

import type { Changes } from "./address.ts";
import { LIST_FIELDS, parameterOf } from "./listOptions.ts";

/** A word list, as much as a worker needs to read it afresh. */
export interface WordList {
  /** Differs whenever the files or the options do. */
  key: string;
  /** Absent for the built-in list. */
  file?: File;
  /** The affixes of a Hunspell dictionary. */
  aff?: File;
  /** The list options, as in the address. */
  options: string;
  /** The files that the address names, and that are not open. A link cannot hold a file itself. */
  missing: string[];
}

export const BUILT_IN: WordList = { key: "", options: "", missing: [] };

const OPTIONS = LIST_FIELDS.map(parameterOf);

/** The changes that take a list out of the address. */
export const NO_LIST: Changes = Object.fromEntries(["list", "aff", ...OPTIONS].map((name) => [name, null]));

const opened: File[] = [];
const lastOpened = (name: string): number => opened.findLastIndex((file) => file.name === name);

export function listOf(parameters: URLSearchParams): WordList {
  if (!parameters.has("list")) return BUILT_IN;
  const names = ["list", "aff"].flatMap((parameter) => parameters.get(parameter) ?? []);
  const places = names.map(lastOpened);
  const [file, aff] = places.map((place) => opened[place]);
  const options = new URLSearchParams([...parameters].filter(([name]) => OPTIONS.includes(name))).toString();
  return { key: `${places} ${options}`, file, aff, options, missing: names.filter((name) => lastOpened(name) < 0) };
}

/** Keeps the chosen files, and gives their parameters. An `.aff` file alone stands for its `.dic` too. */
export function openFiles(files: File[]): { list: string; aff?: string } | null {
  opened.push(...files);
  const names = files.map(({ name }) => name);
  const aff = names.find((name) => /\.aff$/i.test(name));
  const list = names.find((name) => name !== aff) ?? aff?.replace(/aff$/i, "dic");
  if (list === undefined) return null;
  return aff === undefined ? { list } : { list, aff };
}
