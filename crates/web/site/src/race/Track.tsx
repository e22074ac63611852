import { useEffect, useState } from "preact/hooks";
import { type Address, countOf } from "../shared/address.ts";
import { at } from "../shared/at.ts";
import { counted, figure } from "../shared/format.ts";
import { LadderText } from "../shared/LadderText.tsx";
import { REDUCED_MOTION, useMedia } from "../shared/useMedia.ts";
import { MapView } from "./MapView.tsx";
import { END_SIDE, NONE, type Run } from "./run.ts";
import { solverNamed } from "./solvers.ts";
import type { Scene } from "./TrailPainter.ts";
import { Transport } from "./Transport.tsx";
import { useClock } from "./useClock.ts";
import { placeOf, verdictOf } from "./verdict.ts";

const ORDINALS = ["1st", "2nd", "3rd"];

interface Props {
  scene: Scene;
  runs: Run[];
  /** The address that asked for this race. */
  address: Address;
}

/** The solvers side by side, on one clock. */
export function Track({ scene, runs, address }: Props) {
  const finishes = runs.map((run) => run.expanded.length);
  const total = Math.max(0, ...finishes);
  const opensFinished = useMedia(REDUCED_MOTION);
  const linkedAt = countOf(address.parameters.get("at"));
  const clock = useClock(total, linkedAt ?? (opensFinished ? total : null));
  const [pointed, setPointed] = useState(NONE);

  // A link to a paused race opens at that moment. Browsers limit how often the address may change.
  const pausedAt = clock.playing ? null : clock.count;
  useEffect(() => {
    const timer = setTimeout(() => address.amend({ at: pausedAt }), 150);
    return () => clearTimeout(timer);
  }, [pausedAt, address]);

  return (
    <>
      <div class="lanes">
        {runs.map((run) => {
          const count = Math.min(clock.count, run.expanded.length);
          const isFinished = count === run.expanded.length;
          const place = placeOf(run, runs);
          const { label } = solverNamed(run.solver);
          return (
            <article key={run.solver} class="lane card" aria-label={label}>
              <header class="bar">
                <h2>{label}</h2>
                {isFinished && runs.length > 1 && run.ladder.length > 0 && (
                  <span class={`place ${place === 0 ? "first" : ""}`}>{ORDINALS[place] ?? `${place + 1}th`}</span>
                )}
                <p class="tally aside">
                  <b>{figure(count)}</b> expanded
                </p>
              </header>
              <div class="meter" style={{ "--share": total && count / total }} />
              <MapView scene={scene} run={run} count={count} pointed={pointed} onPoint={setPointed} />
              <div class="report aside">
                <Report scene={scene} run={run} count={count} />
              </div>
            </article>
          );
        })}
      </div>
      <Transport clock={clock} finishes={finishes}>
        {clock.count < Math.min(...finishes) ? <span class="hint">No search has finished yet.</span> : verdictOf(runs)}
      </Transport>
      <ul class="ideas aside">
        {runs.map(({ solver }) => (
          <li key={solver}>
            <b>{solverNamed(solver).label}.</b> {solverNamed(solver).title}
          </li>
        ))}
      </ul>
    </>
  );
}

function Report({ scene, run, count }: { scene: Scene; run: Run; count: number }) {
  if (count === run.expanded.length) {
    return run.ladder.length > 0 ? (
      <LadderText words={run.ladder} marked={run.meeting} />
    ) : (
      <p>No ladder joins these words.</p>
    );
  }
  if (count === 0) return <p>Ready.</p>;
  const word = scene.map.words[at(run.expanded, count - 1)];
  return (
    <p>
      Expanding {word === undefined ? "a word off the map" : <bdi class="word">{word}</bdi>},{" "}
      {counted(at(run.depths, count - 1), "step")} from the {run.sides[count - 1] === END_SIDE ? "end" : "start"}
    </p>
  );
}
