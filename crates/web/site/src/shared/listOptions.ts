/** The list options that the page offers. */

import type { ListOptions } from "word-ladder";

export type ListField = { name: keyof ListOptions; label: string } & (
  | { kind: "choice"; values: string[] }
  | { kind: "text" | "count"; example: string }
  | { kind: "switch" }
);

export const LIST_FIELDS: ListField[] = [
  {
    name: "format",
    label: "Layout",
    kind: "choice",
    values: ["lines", "table", "words", "json", "hunspell", "fasta", "fastq"],
  },
  { name: "encoding", label: "Encoding", kind: "text", example: "iso-8859-2" },
  { name: "wordColumn", label: "Word column", kind: "text", example: "word" },
  { name: "countColumn", label: "Count column", kind: "text", example: "count" },
  { name: "rankColumn", label: "Rank column", kind: "text", example: "rank" },
  { name: "case", label: "Letter case", kind: "choice", values: ["lower", "turkish", "keep"] },
  { name: "split", label: "Split into", kind: "choice", values: ["characters", "graphemes", "spaces"] },
  { name: "same", label: "Same letters", kind: "text", example: "á=a,ß=ss" },
  { name: "digraphs", label: "Digraphs", kind: "text", example: "ll,ch" },
  { name: "common", label: "Commonness from", kind: "choice", values: ["built-in"] },
  { name: "top", label: "Words to keep", kind: "count", example: "10000" },
  { name: "foldAccents", label: "Fold accents", kind: "switch" },
  { name: "skipCapitalised", label: "Skip capitalised", kind: "switch" },
  { name: "anySymbols", label: "Allow any symbols", kind: "switch" },
  { name: "stems", label: "Stems only", kind: "switch" },
  { name: "ranked", label: "Commonest first", kind: "switch" },
];

/** In the address an option has the command's name. */
export const parameterOf = ({ name }: ListField): string => name.replace(/[A-Z]/g, "-$&").toLowerCase();

/** The options as the address gives them. The engine checks the values, since its errors name the choices. */
export function listOptionsOf(parameters: URLSearchParams): ListOptions {
  const given = LIST_FIELDS.flatMap((field) => {
    const text = parameters.get(parameterOf(field));
    if (text === null) return [];
    if (field.kind === "count" && !/^\d{1,9}$/.test(text)) {
      throw new Error(`“${field.label}” must be a whole number, such as ${field.example}.`);
    }
    return [[field.name, field.kind === "switch" ? true : field.kind === "count" ? Number(text) : text]];
  });
  return Object.fromEntries(given);
}
