import "./play.css";
import { useEffect, useState } from "preact/hooks";
import { type Address, type Changes, linkTo } from "../shared/address.ts";
import { randomSeed } from "../shared/randomSeed.ts";
import { TaskStatus } from "../shared/TaskStatus.tsx";
import { useTask } from "../shared/useTask.ts";
import { engine } from "../workers/clients.ts";
import { GameView } from "./GameView.tsx";
import { type Game, isWon } from "./game.ts";
import { loadGame, storedIds } from "./progress.ts";
import { currentDay, NO_ROUND, type Round, roundNamed, roundOf } from "./round.ts";

const SIZES = [
  { name: "letters", label: "Letters", values: [3, 4, 5, 6] },
  { name: "steps", label: "Par", values: [3, 4, 5, 6, 7, 8] },
] as const;

/** A stored game holds its own ends, so it goes on even if a later list gives another puzzle. */
async function open({ id, options }: Round, signal: AbortSignal): Promise<Game> {
  const stored = loadGame(id);
  if (stored) return stored;
  const { start, end, steps } = await engine.run((api) => api.puzzle(options), signal);
  return { start, end, par: steps, played: [], hints: 0, charged: [] };
}

function unfinished({ id }: Round): Game | null {
  const game = loadGame(id);
  return game && !isWon(game) ? game : null;
}

export function Play({ address }: { address: Address }) {
  const [today, setToday] = useState(currentDay);
  const round = roundOf(address.parameters, today);
  const isToday = round.day === today;

  // Midnight brings the new puzzle, but takes no game away. The clock is watched, since timers stop in sleep.
  useEffect(() => {
    const timer = setInterval(() => {
      if (currentDay() === today) return;
      if (isToday && unfinished(round)) address.amend(round.parameters);
      setToday(currentDay());
    }, 1000);
    return () => clearInterval(timer);
  });

  const task = useTask(round.id, async (signal) => ({ round, opening: await open(round, signal) }));
  const practise = (changes: Changes = {}) => address.go({ day: null, practice: randomSeed(), ...changes });
  const linkFor = (changes: Changes) => linkTo("play", { ...NO_ROUND, ...changes }, address.parameters);

  return (
    <>
      <header class="bar">
        <h1>
          {isToday ? "Today’s ladder" : round.day ? "An earlier ladder" : "Practice"}{" "}
          {round.day && <small>{round.title}</small>}
        </h1>
        {!round.day &&
          SIZES.map(({ name, label, values }) => (
            <label key={name}>
              {label}
              <select value={round.options[name]} onChange={(event) => practise({ [name]: event.currentTarget.value })}>
                {[...new Set([...values, round.options[name]])].map((value) => (
                  <option key={value}>{value}</option>
                ))}
              </select>
            </label>
          ))}
        <div class="actions">
          <Unfinished except={round} linkFor={linkFor} />
          {!isToday && <a href={linkFor({})}>Today’s</a>}
          <button type="button" class="small" onClick={() => practise()}>
            {round.day ? "Practice" : "New"}
          </button>
        </div>
      </header>
      <TaskStatus task={task} doing="Making the puzzle" />
      {task.state === "done" && task.value && <GameView key={round.id} {...task.value} onPractise={() => practise()} />}
    </>
  );
}

/** Links to the other games that were begun in this browser and not won. */
function Unfinished({ except, linkFor }: { except: Round; linkFor(changes: Changes): string }) {
  const links = storedIds()
    .sort()
    .reverse()
    .flatMap((id) => {
      const round = roundNamed(id);
      const game = round && id !== except.id && unfinished(round);
      if (!game) return [];
      return (
        <li key={id}>
          <a href={linkFor(round.parameters)}>
            {game.start} to {game.end}
          </a>{" "}
          <small>{round.title}</small>
        </li>
      );
    });
  if (links.length === 0) return null;
  return (
    <details key={except.id} class="unfinished aside">
      <summary>Unfinished ({links.length})</summary>
      <ul class="card">{links}</ul>
    </details>
  );
}
