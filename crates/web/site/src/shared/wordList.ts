/** The address names a list's files, and gives their checksums. The page keeps what the reader opens, by checksum. */

import { buf as crc32 } from "crc-32";
import type { Changes } from "./address.ts";
import { LIST_FIELDS, parameterOf } from "./listOptions.ts";

/** A word list, as much as a worker needs to read it afresh. */
export interface WordList {
  /** Differs whenever the files or the options do. */
  key: string;
  /** Absent for the built-in list. */
  file?: Blob;
  /** The affixes of a Hunspell dictionary. */
  aff?: Blob;
  /** The list options, as in the address. */
  options: string;
  /** The files that the address names, and that are not open. A link cannot hold a file itself. */
  missing: string[];
}

export const BUILT_IN: WordList = { key: "", options: "", missing: [] };

const ROLES = ["list", "aff"] as const;
export const CHECKSUMS = ["list-crc", "aff-crc"] as const;
const OPTIONS = LIST_FIELDS.map(parameterOf);

/** The changes that take a list out of the address. */
export const NO_LIST: Changes = Object.fromEntries([...ROLES, ...CHECKSUMS, ...OPTIONS].map((name) => [name, null]));

const opened = new Map<string | null, Blob>();

export function listOf(parameters: URLSearchParams): WordList {
  if (!parameters.has("list")) return BUILT_IN;
  const checksums = CHECKSUMS.map((name) => parameters.get(name));
  const files = checksums.map((checksum) => opened.get(checksum));
  const missing = ROLES.flatMap((role, place) => (files[place] ? [] : (parameters.get(role) ?? [])));
  const options = new URLSearchParams([...parameters].filter(([name]) => OPTIONS.includes(name))).toString();
  return { key: `${checksums} ${missing} ${options}`, file: files[0], aff: files[1], options, missing };
}

/** Keeps the chosen files as they are now, and gives their parameters. */
export async function openFiles(files: File[]): Promise<Record<string, string>> {
  const chosen: Record<string, string> = {};
  for (const file of files) {
    const role = /\.aff$/i.test(file.name) ? "aff" : "list";
    if (role in chosen) throw new Error("Nothing was opened. Choose one list, or one .dic file with its .aff.");
    const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Error(`“${file.name}” could not be read.`)));
    const checksum = (crc32(new Uint8Array(bytes)) >>> 0).toString(16);
    opened.set(checksum, new Blob([bytes]));
    Object.assign(chosen, { [role]: file.name, [`${role}-crc`]: checksum });
  }
  return chosen;
}
