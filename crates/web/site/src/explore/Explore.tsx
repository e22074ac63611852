import "./explore.css";
import { useRef, useState } from "preact/hooks";
import { type Address, countOf, itemsOf, joined } from "../shared/address.ts";
import { Choices } from "../shared/Choices.tsx";
import { CopyButton } from "../shared/CopyButton.tsx";
import { counted } from "../shared/format.ts";
import { Icon } from "../shared/Icon.tsx";
import { InquiryStatus } from "../shared/InquiryStatus.tsx";
import { QuestionForm } from "../shared/QuestionForm.tsx";
import { keyOf } from "../shared/question.ts";
import { UnlistedNote } from "../shared/UnlistedNote.tsx";
import { useInquiry } from "../shared/useInquiry.ts";
import { PHONE, useMedia } from "../shared/useMedia.ts";
import { useTask } from "../shared/useTask.ts";
import { engine, layout } from "../workers/clients.ts";
import { DiagramView } from "./DiagramView.tsx";
import { longerOf, routeTitles, Summary } from "./Summary.tsx";
import { savePicture } from "./savePicture.tsx";
import { WordPanel } from "./WordPanel.tsx";

const SLACKS = [
  { value: "0", label: "None" },
  { value: "1", label: "One" },
  { value: "2", label: "Two" },
];

/** A larger diagram cannot be read. */
const MOST_WORDS = 1200;

export function Explore({ address }: { address: Address }) {
  const avoid = itemsOf(address.parameters.get("avoid"));
  const slack = countOf(address.parameters.get("slack")) ?? 0;
  const inquiry = useInquiry(address, async (question, signal) => ({
    key: keyOf(question, avoid, slack),
    question,
    ...(await engine.run((api) => api.explore(question, avoid, slack), signal)),
  }));
  const search = inquiry.answering;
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

  const isBusy = search.state === "running" || drawing.state === "running";
  const [choice, setChoice] = useState<{ visit: number; word: string } | null>(null);
  const selected = choice?.visit === address.visit ? choice.word : null;

  // The buttons that do these go away, and the keyboard must not lose its place with them.
  const ladders = useRef<HTMLElement>(null);
  function setAvoid(words: string[]) {
    ladders.current?.focus({ preventScroll: true });
    address.go({ avoid: joined(words) });
  }
  function closePanel() {
    ladders.current?.querySelector<SVGElement>('.box[tabindex="0"]')?.focus({ preventScroll: true });
    setChoice(null);
  }
  const select = (word: string) => setChoice({ visit: address.visit, word });

  return (
    <>
      <div class="intro">
        <h1>Every shortest ladder</h1>
        <p class="hint">Choose a word in the diagram to see its neighbours, or to do without it.</p>
      </div>
      <QuestionForm inquiry={inquiry} action="Explore">
        <Choices
          legend="Extra steps for commoner words"
          type="radio"
          options={SLACKS}
          chosen={[String(slack)]}
          onChange={([steps = "0"]) => inquiry.ask({ slack: steps === "0" ? null : steps })}
        />
      </QuestionForm>
      {avoid.length > 0 && (
        <fieldset class="choices avoided">
          <legend class="aside">Avoiding</legend>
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
      <div class="answer" aria-busy={isBusy}>
        <InquiryStatus inquiry={inquiry} doing="Searching" after={[drawing, "Drawing"]} />
        {found && (
          <>
            <UnlistedNote words={found.unlisted} />
            <section class="ladders card" aria-label="Ladders" tabIndex={-1} ref={ladders}>
              <header>
                <div aria-live="polite">
                  <Summary {...found} onAllowAll={() => setAvoid([])} />
                </div>
                <div class="actions">
                  {drawing.value && (
                    <button
                      type="button"
                      disabled={isBusy}
                      onClick={() =>
                        drawing.value &&
                        savePicture(drawing.value, routeTitles(found), `${found.diagram.start}-${found.diagram.end}`)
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
              {drawing.value && <DiagramView drawing={drawing.value} selected={selected} onSelect={select} />}
            </section>
            {selected !== null && (
              <WordPanel
                question={found.question}
                word={selected}
                drawn={words}
                onAvoid={
                  [found.diagram.start, found.diagram.end, ...avoid].includes(selected)
                    ? null
                    : () => setAvoid([...avoid, selected])
                }
                onSelect={select}
                onClose={closePanel}
              />
            )}
          </>
        )}
      </div>
    </>
  );
}
