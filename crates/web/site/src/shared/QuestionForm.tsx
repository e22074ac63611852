import "./question.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { engine } from "../workers/clients.ts";
import { type Changes, itemsOf } from "./address.ts";
import { Choices } from "./Choices.tsx";
import { IconButton } from "./Icon.tsx";
import { ListPicker } from "./ListPicker.tsx";
import { questionOf, type ScreenProps } from "./question.ts";
import { randomSeed } from "./randomSeed.ts";
import { TaskStatus } from "./TaskStatus.tsx";
import { useTask } from "./useTask.ts";
import type { WordList } from "./wordList.ts";

const MOVES = [
  { value: "change", label: "Change", title: "Change one letter: cold, cord" },
  { value: "add-remove", label: "Add or remove", title: "Add or remove one letter: cold, old" },
  { value: "swap", label: "Swap", title: "Exchange two letters: salt, last" },
  { value: "anagram", label: "Anagram", title: "Rearrange the letters: stone, notes" },
];

/** What belongs to one pair, and is dropped with it. */
const PAIR_STATE: Changes = { at: null, avoid: null };

interface Props extends ScreenProps {
  action: string;
  /** The screen's own settings. */
  children: ComponentChildren;
}

/** The two words, the moves and the list. */
export function QuestionForm(props: Props) {
  const { address, list, onList, action, children } = props;
  const question = questionOf(props);
  const { start, end, moves } = question;
  const [draft, setDraft] = useState({ start, end });
  useEffect(() => setDraft({ start, end }), [start, end]);
  // A phone has no room to show the settings all the time.
  const [isOpen, setOpen] = useState(address.parameters.has("list"));
  const ask = (from: string, to: string) => address.go({ ...PAIR_STATE, from, to });

  // A request for another pair: at random, or because the new list may lack these words.
  const [wish, setWish] = useState<{ seed: number; keepListed: boolean } | null>(null);
  const suggestion = useTask(JSON.stringify(wish), async (signal) => {
    if (!wish) return;
    const pair = await engine.run((api) => api.suggest(question, wish.seed, wish.keepListed), signal);
    if (pair) ask(pair.start, pair.end);
  });
  const suggest = (keepListed: boolean) => setWish({ seed: randomSeed(), keepListed });

  function changeList(next: WordList) {
    onList(next);
    address.amend({ ...PAIR_STATE, list: next.file?.name ?? null });
    // New options may have mended a list that could not be read, for which no pair was found.
    const isUnpaired = suggestion.state === "failed";
    if (isUnpaired || next.file?.name !== address.parameters.get("list")) suggest(true);
  }

  const field = (side: "start" | "end", label: string) => (
    <label class={`end-field ${side}`}>
      <span>{label}</span>
      <input
        value={draft[side]}
        onInput={(event) => setDraft({ ...draft, [side]: event.currentTarget.value })}
        required
        dir="auto"
        autocapitalize="none"
        autocomplete="off"
        spellcheck={false}
      />
    </label>
  );

  return (
    <section class="question card" aria-label="Question">
      <form
        class="ends"
        onSubmit={(event) => {
          event.preventDefault();
          ask(draft.start.trim(), draft.end.trim());
        }}
      >
        {field("start", "From")}
        <IconButton
          icon="swap"
          label="Exchange the two words"
          class="quiet"
          onClick={() => ask(draft.end, draft.start)}
        />
        {field("end", "To")}
        <button type="submit" class="primary">
          {action}
        </button>
        <IconButton icon="shuffle" label="Pick a pair for me" onClick={() => suggest(false)} />
        <button type="button" class="settings-toggle" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          Settings
        </button>
      </form>
      <div class={`settings ${isOpen ? "open" : ""}`}>
        <Choices
          legend="Moves"
          type="checkbox"
          options={MOVES}
          chosen={itemsOf(moves.replace("edit", "change,add-remove"))}
          onChange={(chosen) => address.go({ at: null, moves: chosen.join() })}
        />
        <ListPicker list={list} wanted={address.parameters.get("list")} onChange={changeList} />
        {children}
      </div>
      {suggestion.state === "running" && wish?.keepListed === false && (
        <TaskStatus task={suggestion} doing="Picking a pair" />
      )}
    </section>
  );
}
