import "./explore.css";
import { useRef, useState } from "preact/hooks";
import { countOf, itemsOf } from "../shared/address.ts";
import { Choices } from "../shared/Choices.tsx";
import { CopyButton } from "../shared/CopyButton.tsx";
import { counted } from "../shared/format.ts";
import { Icon } from "../shared/Icon.tsx";
import { QuestionForm } from "../shared/QuestionForm.tsx";
import { keyOf, questionOf, type ScreenProps } from "../shared/question.ts";
import { TaskStatus } from "../shared/TaskStatus.tsx";
import { UnlistedNote } from "../shared/UnlistedNote.tsx";
import { PHONE, useMedia } from "../shared/useMedia.ts";
import { useTask } from "../shared/useTask.ts";
import { engine, layout } from "../workers/clients.ts";
import { DiagramView } from "./DiagramView.tsx";
import { longerOf, Summary } from "./Summary.tsx";
import { savePicture } from "./savePicture.ts";
import { WordPanel } from "./WordPanel.tsx";

const SLACKS = [
  { value: "0", label: "None" },
  { value: "1", label: "One" },
  { value: "2", label: "Two" },
];

/** A larger diagram takes minutes to lay out, and cannot be read. */
const MOST_WORDS = 1200;

export function Explore(props: ScreenProps) {
  const { address } = props;
  const question = questionOf(props);
  const avoid = itemsOf(address.parameters.get("avoid"));
  const slack = countOf(address.parameters.get("slack")) ?? 0;
  const setAvoid = (words: string[]) => address.go({ avoid: words.join() || null });

  const key = keyOf(question, avoid, slack);
  const search = useTask(key, async (signal) => ({
    key,
    ...(await engine.run((api) => api.explore(question, avoid, slack), signal)),
  }));
  const found = search.value;
  const words = new Set(found ? [...found.diagram.levels.flat().map(({ word }) => word), ...longerOf(found)] : []);

  // A task of its own, so that the count need not wait for the picture.
  const isDownwards = useMedia(PHONE);
  const isDrawable = words.size > 0 && words.size <= MOST_WORDS;
  const drawing = useTask(`${isDownwards} ${found?.key}`, async (signal) =>
    found && isDrawable
      ? layout.run((api) => api.layOutDiagram(found.diagram, longerOf(found), isDownwards), signal)
      : null,
  );

  const svg = useRef<SVGSVGElement>(null);
  const [choice, setChoice] = useState<{ key: string; word: string | null }>({ key, word: null });
  const selected = choice.key === key ? choice.word : null;
  const select = (word: string | null) => setChoice({ key, word });

  return (
    <>
      <div class="intro">
        <h1>Every shortest ladder</h1>
        <p>Choose a word in the diagram to see its neighbours, or to do without it.</p>
      </div>
      <QuestionForm {...props} action="Explore">
        <Choices
          legend="Extra steps for commoner words"
          type="radio"
          options={SLACKS}
          chosen={[String(slack)]}
          onChange={([steps = "0"]) => address.go({ slack: steps === "0" ? null : steps })}
        />
      </QuestionForm>
      {avoid.length > 0 && (
        <fieldset class="choices avoided">
          <legend>Avoiding</legend>
          {avoid.map((word) => (
            <button
              key={word}
              type="button"
              class="small word"
              aria-label={`Allow ${word} again`}
              onClick={() => setAvoid(avoid.filter((other) => other !== word))}
            >
              <bdi>{word}</bdi>
              <Icon name="close" />
            </button>
          ))}
        </fieldset>
      )}
      <div class="answer" aria-busy={search.state === "running" || drawing.state === "running"}>
        {search.state === "done" ? (
          <TaskStatus task={drawing} doing="Drawing" />
        ) : (
          <TaskStatus task={search} doing="Searching" />
        )}
        {found && (
          <>
            <UnlistedNote words={found.unlisted} />
            <section class="ladders card" aria-label="Ladders">
              <header>
                <div aria-live="polite">
                  <Summary {...found} />
                </div>
                <div class="actions">
                  {drawing.value && (
                    <button
                      type="button"
                      onClick={() =>
                        svg.current && savePicture(svg.current, `${found.diagram.start}-${found.diagram.end}`)
                      }
                    >
                      <Icon name="download" />
                      Save picture
                    </button>
                  )}
                  <CopyButton icon="link" label="Copy link" text={() => location.href} />
                </div>
              </header>
              {words.size > MOST_WORDS && (
                <p class="notice">
                  These ladders pass through {counted(words.size, "word")}, which is too many to draw.
                </p>
              )}
              {drawing.value && (
                <DiagramView drawing={drawing.value} svgRef={svg} selected={selected} onSelect={select} />
              )}
            </section>
            {selected !== null && (
              <WordPanel
                question={question}
                word={selected}
                drawn={words}
                onAvoid={
                  [found.diagram.start, found.diagram.end, ...avoid].includes(selected)
                    ? null
                    : () => setAvoid([...avoid, selected])
                }
                onSelect={select}
              />
            )}
          </>
        )}
      </div>
    </>
  );
}
