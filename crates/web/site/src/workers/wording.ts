/** Puts the engine's errors and notes in the page's terms. */

import { mentions } from "word-ladder";
import { LIST_FIELDS } from "../shared/listOptions.ts";

/** Stands for an option that the page has no control for. */
const NO_CONTROL = "\0";

/** Names options by their controls, and leaves out advice that cannot be followed here. */
export function inPageTerms(message: string): string {
  const parts = mentions(message).map((part) => {
    if (typeof part === "string") return part;
    const label = LIST_FIELDS.find(({ name }) => name === part.option)?.label;
    if (label === undefined) return NO_CONTROL;
    return part.value === undefined ? `“${label}”` : `“${label}: ${part.value}”`;
  });
  const clauses = parts.join("").split("; ");
  const text = clauses.filter((clause) => !clause.includes(NO_CONTROL)).join("; ") || message;
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${text.endsWith("?") ? "" : "."}`;
}
