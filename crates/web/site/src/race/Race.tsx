import "./race.css";
import { useRef } from "preact/hooks";
import { itemsOf } from "../shared/address.ts";
import { Choices } from "../shared/Choices.tsx";
import { counted } from "../shared/format.ts";
import { QuestionForm } from "../shared/QuestionForm.tsx";
import { keyOf, questionOf, type ScreenProps } from "../shared/question.ts";
import { TaskStatus } from "../shared/TaskStatus.tsx";
import { UnlistedNote } from "../shared/UnlistedNote.tsx";
import { useTask } from "../shared/useTask.ts";
import { engine, layout } from "../workers/clients.ts";
import { IDEAS } from "./ideas.ts";
import type { Neighbourhood } from "./neighbourhood.ts";
import { Track } from "./Track.tsx";
import type { Scene } from "./TrailPainter.ts";

const DEFAULT_SOLVERS = ["bfs", "bidirectional", "astar"];

export function Race(props: ScreenProps) {
  const { address } = props;
  const question = questionOf(props);
  const named = itemsOf(address.parameters.get("solvers"));
  const chosen = named.length > 0 ? named : DEFAULT_SOLVERS;
  const solvers = useTask("solvers", (signal) => engine.run((api) => api.solvers(), signal)).value ?? [];

  // The layout does not depend on the solvers, so choosing others keeps it.
  const drawn = useRef<{ key: string; scene: Scene } | null>(null);
  const key = keyOf(question, chosen);
  const race = useTask(key, async (signal) => {
    const { map, runs, unlisted } = await engine.run((api) => api.race(question, chosen), signal);
    if (drawn.current?.key !== keyOf(question)) {
      const positions = await layout.run((api) => api.layOutMap(map), signal);
      drawn.current = { key: keyOf(question), scene: { map, positions } };
    }
    return {
      key,
      scene: drawn.current.scene,
      runs: runs.filter((run) => "ladder" in run),
      failures: runs.filter((run) => "error" in run),
      unlisted,
    };
  });
  const { value } = race;

  return (
    <>
      <div class="intro">
        <h1>Watch the searches race</h1>
        <p>Each finds a shortest ladder from one word to another. The winner looks at the fewest words.</p>
      </div>
      <QuestionForm {...props} action="Race">
        <Choices
          legend="Solvers"
          type="checkbox"
          options={solvers.map(({ name, summary }) => ({
            value: name,
            label: IDEAS.get(name)?.title ?? name,
            title: summary,
          }))}
          chosen={chosen}
          onChange={(names) => address.go({ at: null, solvers: names.join() })}
        />
      </QuestionForm>
      <div class="answer" aria-busy={race.state === "running"}>
        <TaskStatus task={race} doing="Searching, and laying out the words" />
        {value && (
          <>
            <UnlistedNote words={value.unlisted} />
            {value.failures.map(({ solver, error }) => (
              <p key={solver} class="notice error" role="alert">
                {solver}: {error}
              </p>
            ))}
            {value.runs.length > 0 && (
              <Track
                key={value.key}
                scene={value.scene}
                runs={value.runs}
                solvers={solvers}
                address={address}
                isCurrent={value.key === key}
              />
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
    <section class="legend" aria-label="Key">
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
