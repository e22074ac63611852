import { useLayoutEffect, useState } from "preact/hooks";
import { engine } from "../workers/clients.ts";
import { type Address, type Changes, countOf } from "./address.ts";
import { type Ends, movesIn, type Question } from "./question.ts";
import { type Task, useTask } from "./useTask.ts";
import { listOf } from "./wordList.ts";

/** The parameter `pick` asks the page to choose the pair: by a seed, or with this, only if it must. */
export const IF_UNLISTED = "if-unlisted";

/** The question in the address, the work of answering it, and the way to ask another. */
export interface Inquiry<Answer = unknown> {
  address: Address;
  question: Question;
  /** The moves in force. */
  moves: string[];
  setMoves(moves: string[]): void;
  /** The ends as they stand in the fields. */
  draft: Ends;
  setDraft(draft: Ends): void;
  /** Asks with these changes, about the ends in the fields. */
  ask(changes?: Changes, ends?: Ends): void;
  reading: Task<{ size: number; moves: string; notes: string[] } | null>;
  answering: Task<Answer | null>;
}

/** Whether a list might read these as one word. To err this way only keeps avoided words, which are on show. */
const isAlike = (a: string, b: string) =>
  a.toUpperCase().localeCompare(b.toUpperCase(), "en", { sensitivity: "base" }) === 0;

/** Reads the list that the address names, and then answers once for every visit. */
export function useInquiry<Answer>(
  address: Address,
  answer: (question: Question, signal: AbortSignal) => Promise<Answer>,
): Inquiry<Answer> {
  const { parameters, visit } = address;
  const [start, end] = [parameters.get("from") ?? "black", parameters.get("to") ?? "white"];
  const list = listOf(parameters);
  const question = { list, moves: parameters.get("moves"), start, end };

  // A task of its own, so that another question does not start a long reading again.
  const reading = useTask(list.key, async (signal) =>
    list.missing.length > 0 ? null : engine.run((api) => api.describe(list), signal),
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new visit is a reason to try again
  useLayoutEffect(() => {
    if (reading.state === "failed" || reading.state === "cancelled") reading.retry();
  }, [visit]);

  const isRead = reading.state === "done" && reading.value !== null;
  const answering = useTask(`${visit} ${isRead}`, async (signal) => {
    if (!isRead) return null;
    const pick = parameters.get("pick");
    if (pick === null) return answer(question, signal);
    const pair = await engine.run((api) => api.suggest(question, countOf(pick) ?? 0, pick === IF_UNLISTED), signal);
    address.amend(pair ? { pick: null, from: pair.start, to: pair.end, avoid: null, at: null } : { pick: null });
    return answer({ ...question, ...pair }, signal);
  });

  const asked = JSON.stringify([visit, start, end]);
  const [typed, setTyped] = useState({ asked, draft: { start, end } });
  const draft = typed.asked === asked ? typed.draft : { start, end };

  function ask(changes: Changes = {}, ends = draft) {
    const [from, to] = [ends.start.trim() || start, ends.end.trim() || end];
    const isSamePair = (isAlike(from, start) && isAlike(to, end)) || (isAlike(from, end) && isAlike(to, start));
    address.go({ from, to, at: null, ...(isSamePair ? {} : { avoid: null, pick: null }), ...changes });
  }

  // The list's own moves stay out of the address, so that they are not carried over to the next list.
  const own = movesIn(reading.value?.moves ?? "change");
  const moves = question.moves === null ? own : movesIn(question.moves);
  const setMoves = (moves: string[]) =>
    ask({ moves: `${moves.toSorted()}` === `${own.toSorted()}` ? null : moves.join() || null });

  const setDraft = (draft: Ends) => setTyped({ asked, draft });
  return { address, question, moves, setMoves, draft, setDraft, ask, reading, answering };
}
