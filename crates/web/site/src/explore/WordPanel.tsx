import { useRef } from "preact/hooks";
import { counted, figure } from "../shared/format.ts";
import { IconButton } from "../shared/Icon.tsx";
import { keyOf, type Question } from "../shared/question.ts";
import { TaskStatus } from "../shared/TaskStatus.tsx";
import { useTask } from "../shared/useTask.ts";
import { useWindowEvent } from "../shared/useWindowEvent.ts";
import { engine } from "../workers/clients.ts";

const MOST_SHOWN = 200;

interface Props {
  question: Question;
  word: string;
  /** The words in the diagram. */
  drawn: ReadonlySet<string>;
  /** Null if the word is an end, or is avoided already. */
  onAvoid: (() => void) | null;
  onSelect(word: string): void;
  onClose(): void;
}

/** One word's neighbours, and the choice to do without it. */
export function WordPanel({ question, word, drawn, onAvoid, onSelect, onClose }: Props) {
  const task = useTask(keyOf(question, word), (signal) => engine.run((api) => api.neighbours(question, word), signal));
  const neighbours = task.value;
  const panel = useRef<HTMLElement>(null);
  useWindowEvent("keydown", ({ key }) => key === "Escape" && onClose());
  return (
    <section class="word-panel card" aria-label="Chosen word" tabIndex={-1} ref={panel}>
      <header>
        <h2>
          <bdi class="word">{word}</bdi>
        </h2>
        <p class="aside" aria-live="polite">
          {neighbours && counted(neighbours.length, "neighbour")}
        </p>
        {onAvoid && (
          <button type="button" onClick={onAvoid}>
            Avoid this word
          </button>
        )}
        <IconButton icon="close" label="Close" class="quiet" onClick={onClose} />
      </header>
      {task.state !== "running" && <TaskStatus task={task} doing="Looking" />}
      <ul class="bar">
        {neighbours?.slice(0, MOST_SHOWN).map((neighbour) => (
          <li key={neighbour}>
            <button
              type="button"
              class={`small word ${drawn.has(neighbour) ? "drawn" : ""}`}
              onClick={() => {
                // This button is about to go.
                panel.current?.focus({ preventScroll: true });
                onSelect(neighbour);
              }}
            >
              <bdi>{neighbour}</bdi>
            </button>
          </li>
        ))}
        {neighbours && neighbours.length > MOST_SHOWN && <li>and {figure(neighbours.length - MOST_SHOWN)} more</li>}
      </ul>
    </section>
  );
}
