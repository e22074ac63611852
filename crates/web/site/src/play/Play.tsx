import "./play.css";
import { useMemo } from "preact/hooks";
import { type Address, type Changes, linkTo } from "../shared/address.ts";
import { randomSeed } from "../shared/randomSeed.ts";
import { TaskStatus } from "../shared/TaskStatus.tsx";
import { useTask } from "../shared/useTask.ts";
import { engine } from "../workers/clients.ts";
import { GameView } from "./GameView.tsx";
import type { Game } from "./game.ts";
import { loadGame } from "./progress.ts";
import { type Round, roundOf } from "./round.ts";

const SIZES = [
  { name: "letters", label: "Letters", values: [3, 4, 5, 6] },
  { name: "steps", label: "Par", values: [3, 4, 5, 6, 7, 8] },
] as const;

/** A stored game holds its own ends, so it goes on even if a later list gives another puzzle. */
async function open({ id, options }: Round, signal: AbortSignal): Promise<Game> {
  const stored = loadGame(id);
  if (stored) return stored;
  const { start, end, steps } = await engine.run((api) => api.puzzle(options), signal);
  return { start, end, par: steps, played: [], hints: 0 };
}

export function Play({ address }: { address: Address }) {
  // The date is read once, so that midnight does not take a game away.
  const round = useMemo(() => roundOf(address.parameters, new Date()), [address]);
  const task = useTask(round.id, async (signal) => ({ round, opening: await open(round, signal) }));
  const practise = (changes: Changes = {}) => address.go({ practice: randomSeed(), ...changes });

  return (
    <>
      <header>
        <h1>
          {round.isDaily ? (
            <>
              Today’s ladder <small>{round.title}</small>
            </>
          ) : (
            "Practice"
          )}
        </h1>
        {!round.isDaily &&
          SIZES.map(({ name, label, values }) => (
            <label key={name}>
              {label}
              <select value={round.options[name]} onChange={(event) => practise({ [name]: event.currentTarget.value })}>
                {values.map((value) => (
                  <option key={value}>{value}</option>
                ))}
              </select>
            </label>
          ))}
        <div class="actions">
          {!round.isDaily && <a href={linkTo("play")}>Today’s</a>}
          <button type="button" class="small" onClick={() => practise()}>
            {round.isDaily ? "Practice" : "New"}
          </button>
        </div>
      </header>
      <TaskStatus task={task} doing="Making the puzzle" />
      {task.state === "done" && task.value && <GameView key={round.id} {...task.value} onPractise={() => practise()} />}
    </>
  );
}
