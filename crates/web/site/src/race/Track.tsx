import { useEffect, useState } from "preact/hooks";
import { type Address, countOf } from "../shared/address.ts";
import { at } from "../shared/at.ts";
import { counted, figure } from "../shared/format.ts";
import { LadderText } from "../shared/LadderText.tsx";
import { PHONE, REDUCED_MOTION, useMedia } from "../shared/useMedia.ts";
import type { Ideas } from "./ideas.ts";
import { MapView } from "./MapView.tsx";
import { END_SIDE, NONE, type Run } from "./run.ts";
import type { Scene } from "./TrailPainter.ts";
import { Transport } from "./Transport.tsx";
import { useClock } from "./useClock.ts";
import { verdictOf } from "./verdict.ts";

const ORDINALS = ["1st", "2nd", "3rd"];

interface Props {
  scene: Scene;
  runs: Run[];
  ideas: Ideas;
  /** The address that asked for this race. */
  address: Address;
}

/** The solvers side by side, on one clock. */
export function Track({ scene, runs, ideas, address }: Props) {
  const finishes = runs.map((run) => run.expanded.length);
  const total = Math.max(0, ...finishes);
  const opensFinished = useMedia(REDUCED_MOTION);
  const linkedAt = countOf(address.parameters.get("at"));
  const clock = useClock(total, linkedAt ?? (opensFinished ? total : null));
  const [pointed, setPointed] = useState(NONE);

  // A link to a paused race opens at that moment. Browsers limit how often the address may change.
  const pausedAt = clock.playing || clock.count === total ? null : clock.count;
  useEffect(() => {
    const timer = setTimeout(() => address.amend({ at: pausedAt }), 150);
    return () => clearTimeout(timer);
  }, [pausedAt, address]);

  const describe = (solver: string) => ideas.get(solver) ?? { title: solver, idea: "" };
  // On a phone the ideas follow the lanes, so that the maps fit on one screen.
  const isPhone = useMedia(PHONE);

  return (
    <>
      <div class="lanes" data-lanes={runs.length}>
        {runs.map((run) => {
          const count = Math.min(clock.count, run.expanded.length);
          const isFinished = count === run.expanded.length;
          const place = finishes.filter((finish) => finish < count).length;
          const { title, idea } = describe(run.solver);
          return (
            <article key={run.solver} class="lane card" aria-label={title}>
              <header>
                <h2>{title}</h2>
                {isFinished && runs.length > 1 && run.ladder.length > 0 && (
                  <span class={`place ${place === 0 ? "first" : ""}`}>{ORDINALS[place] ?? `${place + 1}th`}</span>
                )}
                <p class="tally">
                  <b>{figure(count)}</b> expanded
                </p>
              </header>
              <div class="meter" style={{ "--share": total && count / total }} />
              <MapView scene={scene} run={run} count={count} pointed={pointed} onPoint={setPointed} />
              <div class="report">
                {isFinished ? <Result run={run} /> : <Latest scene={scene} run={run} count={count} />}
              </div>
              {!isPhone && <p class="idea">{idea}</p>}
            </article>
          );
        })}
      </div>
      <Transport clock={clock} finishes={finishes} pausedAt={pausedAt}>
        {clock.count < Math.min(...finishes) ? (
          <span class="hint">No search has finished yet.</span>
        ) : (
          verdictOf(runs, (solver) => describe(solver).title)
        )}
      </Transport>
      {isPhone && (
        <ul class="ideas">
          {runs.map(({ solver }) => (
            <li key={solver}>
              <b>{describe(solver).title}.</b> {describe(solver).idea}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function Latest({ scene, run, count }: { scene: Scene; run: Run; count: number }) {
  if (count === 0) return <p>Ready.</p>;
  const word = scene.map.words[at(run.expanded, count - 1)];
  return (
    <p>
      Expanding {word === undefined ? "a word off the map" : <bdi class="word">{word}</bdi>},{" "}
      {counted(at(run.depths, count - 1), "step")} from the {run.sides[count - 1] === END_SIDE ? "end" : "start"}
    </p>
  );
}

function Result({ run: { ladder, meeting } }: { run: Run }) {
  if (ladder.length === 0) return <p>No ladder joins these words.</p>;
  return <LadderText words={ladder} marked={meeting} />;
}
