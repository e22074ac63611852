/** Errors and notes, for a page that words them in its own way. */

export type ErrorCode =
  "bad-list" | "bad-request" | "different-lengths" | "out-of-memory" | "refused" | "timed-out" | "too-many-links";

/** What a bad list or question throws. An argument of the wrong type is a plain `TypeError`. */
export interface WordLadderError extends Error {
  code: ErrorCode;
}

/** An option that a message names, such as `foldAccents` or `moves: "edit"`. */
export interface Mention {
  option: string;
  value?: string;
}

/** The user's own text, between double quotes, or else an option with any value. */
const QUOTED_OR_MENTION = /"[^"]*"|`([a-z]\w*)(?:: "?([\w,-]+)"?)?`/g;

/** Takes an error's message or a note apart, into its text and the options that it names. */
export function mentions(message: string): (string | Mention)[] {
  const parts: (string | Mention)[] = [];
  let done = 0;
  for (const { 0: whole, 1: option, 2: value, index } of message.matchAll(QUOTED_OR_MENTION)) {
    if (option === undefined) continue;
    parts.push(message.slice(done, index), value === undefined ? { option } : { option, value });
    done = index + whole.length;
  }
  return [...parts, message.slice(done)].filter((part) => part !== "");
}
