import "./race.css";
import { useRef } from "preact/hooks";
import { type Address, itemsOf, joined } from "../shared/address.ts";
import { Choices } from "../shared/Choices.tsx";
import { counted } from "../shared/format.ts";
import { InquiryStatus } from "../shared/InquiryStatus.tsx";
import { QuestionForm } from "../shared/QuestionForm.tsx";
import { keyOf } from "../shared/question.ts";
import { UnlistedNote } from "../shared/UnlistedNote.tsx";
import { useInquiry } from "../shared/useInquiry.ts";
import { engine, layout } from "../workers/clients.ts";
import type { Neighbourhood } from "./neighbourhood.ts";
import { SOLVERS, solverNamed } from "./solvers.ts";
import { Track } from "./Track.tsx";
import type { Scene } from "./TrailPainter.ts";

const DEFAULT_SOLVERS = ["bfs", "bidirectional", "astar"];

export function Race({ address }: { address: Address }) {
  const named = itemsOf(address.parameters.get("solvers"));
  const chosen = named.length > 0 ? named : DEFAULT_SOLVERS;

  // The layout does not depend on the solvers, so choosing others keeps it.
  const drawn = useRef<{ key: string; scene: Scene } | null>(null);
  const inquiry = useInquiry(address, async (question, signal) => {
    const { map, runs, unlisted } = await engine.run((api) => api.race(question, chosen), signal);
    if (drawn.current?.key !== keyOf(question)) {
      const positions = await layout.run((api) => api.layOutMap(map), signal);
      drawn.current = { key: keyOf(question), scene: { map, positions } };
    }
    return {
      address,
      scene: drawn.current.scene,
      runs: runs.filter((run) => "ladder" in run),
      failures: runs.filter((run) => "error" in run),
      unlisted,
    };
  });
  const { value, state } = inquiry.answering;

  return (
    <>
      <div class="intro">
        <h1>Watch the searches race</h1>
        <p class="hint">Each finds a shortest ladder from one word to another. The winner looks at the fewest words.</p>
      </div>
      <QuestionForm inquiry={inquiry} action="Race">
        <Choices
          legend="Solvers"
          type="checkbox"
          options={SOLVERS}
          chosen={chosen}
          onChange={(names) => inquiry.ask({ solvers: joined(names) })}
        />
      </QuestionForm>
      <div class="answer" aria-busy={state === "running"}>
        <InquiryStatus inquiry={inquiry} doing="Searching, and laying out the words" />
        {value && (
          <>
            <UnlistedNote words={value.unlisted} />
            {value.failures.map(({ solver, error }) => (
              <p key={solver} class="notice error" role="alert">
                {solverNamed(solver).label} is out of this race. {error}
              </p>
            ))}
            {value.runs.length > 0 && (
              <Track key={value.address.visit} scene={value.scene} runs={value.runs} address={value.address} />
            )}
            <Legend map={value.scene.map} />
          </>
        )}
      </div>
    </>
  );
}

function Legend({ map: { words, isWhole } }: { map: Neighbourhood }) {
  return (
    <section class="legend aside" aria-label="Key">
      <ul>
        <li class="start">Expanded from the start</li>
        <li class="end">Expanded from the end</li>
        <li class="frontier">Frontier: seen, and waiting</li>
        <li class="unseen">Not reached</li>
        <li class="meeting">Where two searches meet</li>
      </ul>
      <p>
        To <em>expand</em> a word is to look at all its neighbours.{" "}
        {isWhole
          ? `The dots are the ${counted(words.length, "word")} that can be reached.`
          : `The dots are the nearest ${counted(words.length, "word")}; the counts include those beyond.`}{" "}
        Words nearer the start lie to the left, and those far from any short ladder lie outermost.
      </p>
    </section>
  );
}
