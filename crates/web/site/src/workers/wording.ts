/** Puts the engine's errors and notes in the page's terms. */

import { mentions } from "word-ladder";
import { SOLVERS } from "../race/solvers.ts";
import { LIST_FIELDS } from "../shared/listOptions.ts";
import { MOVES, movesIn } from "../shared/question.ts";

/** Stands for an option that the page has no control for. */
const NO_CONTROL = "\0";

/** Solvers and moves get their labels. Any other code that is no option, such as a command, is only quoted. */
function quoted(code: string): string {
  const labelOf = (name: string) => [...SOLVERS, ...MOVES].find(({ value }) => value === name)?.label;
  const labels = movesIn(code).map(labelOf);
  if (labels.every(Boolean)) return `“${labels.join("” and “")}”`;
  return /^\w+(:|$)/.test(code) ? `\`${code}\`` : `“${code}”`;
}

/** Names options by their controls, and leaves out advice that cannot be followed here. */
export function inPageTerms(message: string): string {
  const reworded = message
    .replace(/"[^"]*"|`([^`]+)`/g, (whole, code) => (code ? quoted(code) : whole))
    .replace("put the .aff file beside the .dic", "choose the .dic and .aff files together")
    .replace("name the list inside", "open the list inside");
  const parts = mentions(reworded).map((part) => {
    if (typeof part === "string") return part;
    const label = LIST_FIELDS.find(({ name }) => name === part.option)?.label;
    return `${label ? "" : NO_CONTROL}“${label ?? part.option}${part.value ? `: ${part.value}` : ""}”`;
  });
  const [cause = "", ...advice] = parts.join("").split("; ");
  const text = [cause.replaceAll(NO_CONTROL, ""), ...advice.filter((part) => !part.includes(NO_CONTROL))].join("; ");
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${text.endsWith("?") ? "" : "."}`;
}
