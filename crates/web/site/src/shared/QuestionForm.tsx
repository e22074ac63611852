import "./question.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { itemsOf, joined } from "./address.ts";
import { Choices } from "./Choices.tsx";
import { IconButton } from "./Icon.tsx";
import { ListPicker } from "./ListPicker.tsx";
import { randomSeed } from "./randomSeed.ts";
import type { Inquiry } from "./useInquiry.ts";

const MOVES = [
  { value: "change", label: "Change", title: "Change one letter: cold, cord" },
  { value: "add-remove", label: "Add or remove", title: "Add or remove one letter: cold, old" },
  { value: "swap", label: "Swap", title: "Exchange two letters: salt, last" },
  { value: "anagram", label: "Anagram", title: "Rearrange the letters: stone, notes" },
];

interface Props {
  inquiry: Inquiry;
  action: string;
  /** The screen's own settings. */
  children: ComponentChildren;
}

/** The two words, the moves and the list. */
export function QuestionForm({ inquiry, action, children }: Props) {
  const { question, draft, setDraft, ask } = inquiry;
  // A phone has no room to show the settings all the time.
  const [wasOpened, setOpen] = useState(false);
  const isOpen = wasOpened || question.list.missing.length > 0;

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
          ask({ pick: null });
        }}
      >
        {field("start", "From")}
        <IconButton
          icon="swap"
          label="Exchange the two words"
          class="quiet"
          onClick={() => ask({ pick: null }, { start: draft.end, end: draft.start })}
        />
        {field("end", "To")}
        <button type="submit" class="primary">
          {action}
        </button>
        <IconButton icon="shuffle" label="Pick a pair for me" onClick={() => ask({ pick: randomSeed() })} />
        <button type="button" class="settings-toggle" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          Settings
        </button>
      </form>
      <div class={`settings ${isOpen ? "open" : ""}`}>
        <Choices
          legend="Moves"
          type="checkbox"
          options={MOVES}
          chosen={itemsOf(question.moves.replace(/\bedit\b/g, "change,add-remove"))}
          onChange={(chosen) => ask({ moves: joined(chosen) })}
        />
        <ListPicker inquiry={inquiry} />
        {children}
      </div>
    </section>
  );
}
