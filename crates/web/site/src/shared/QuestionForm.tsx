import "./question.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Choices } from "./Choices.tsx";
import { IconButton } from "./Icon.tsx";
import { ListPicker } from "./ListPicker.tsx";
import { MOVES } from "./question.ts";
import { randomSeed } from "./randomSeed.ts";
import type { Inquiry } from "./useInquiry.ts";

interface Props {
  inquiry: Inquiry;
  action: string;
  /** The screen's own settings. */
  children: ComponentChildren;
}

/** The two words, the moves and the list. */
export function QuestionForm({ inquiry, action, children }: Props) {
  const { question, moves, setMoves, draft, setDraft, ask } = inquiry;
  // A phone has no room to show the settings all the time.
  const [wasOpened, setOpen] = useState(false);
  const isOpen = wasOpened || question.list.missing.length > 0;

  const field = (side: "start" | "end", label: string) => (
    <label class={`end-field ${side}`}>
      <span class="aside">{label}</span>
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
    <section class="question bar card" aria-label="Question">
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
      <div class={`settings bar ${isOpen ? "open" : ""}`}>
        <Choices legend="Moves" type="checkbox" options={MOVES} chosen={moves} onChange={setMoves} />
        <ListPicker inquiry={inquiry} />
        {children}
      </div>
    </section>
  );
}
