import { useLayoutEffect, useRef } from "preact/hooks";
import { absolute, linkTo } from "../shared/address.ts";
import { CopyButton } from "../shared/CopyButton.tsx";
import { counted } from "../shared/format.ts";
import { Icon } from "../shared/Icon.tsx";
import { Board } from "./Board.tsx";
import { type Game, hintText, isWon, resultOf, scoreOf } from "./game.ts";
import { Keyboard } from "./Keyboard.tsx";
import { currentDay, DAY_MS, type Round } from "./round.ts";
import { useGame } from "./useGame.ts";

interface Props {
  round: Round;
  opening: Game;
  onPractise(): void;
}

export function GameView({ round, opening, onPractise }: Props) {
  const { game, isStored, refusal, wantsHint, type, erase, submit, undo, hint, ...rows } = useGame(round.id, opening);

  // After typing or a tool, Enter must play the word, and not press the button that was last used.
  const draftRow = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The focus is also taken up if the button that began this game has gone.
    if (rows.draft !== "" || document.activeElement === document.body) draftRow.current?.focus();
  }, [rows.draft]);
  const tool = (action: () => void) => () => {
    action();
    draftRow.current?.focus();
  };

  const isChecking = rows.unchecked.length > 0;
  const wait = wantsHint ? "Looking for a hint…" : isChecking ? "Checking the word…" : null;
  const rule = game.played.length === 0 && "Change one letter at a time. Each step must be a word.";
  return (
    <>
      <Board game={game} {...rows} isRefused={refusal !== null} draftRow={draftRow} />
      {!isStored && <p class="notice">This browser could not store your progress, so a reload will lose it.</p>}
      {isWon(game) ? (
        <Result round={round} game={game} onPractise={onPractise} />
      ) : (
        <div class="controls">
          <p class={`message ${refusal ? "refusal" : wait ? "waiting" : game.hint ? "hint" : ""}`} role="status">
            {refusal ?? wait ?? hintText(game) ?? rule}
          </p>
          <div class="tools bar">
            <button type="button" disabled={game.played.length === 0 && !isChecking} onClick={tool(undo)}>
              <Icon name="undo" />
              Undo
            </button>
            <p>
              {counted(game.played.length, "step")} · <b>par {game.par}</b>
            </p>
            <button type="button" onClick={tool(hint)}>
              <Icon name="bulb" />
              Hint
            </button>
          </div>
          <Keyboard onLetter={type} onErase={erase} onEnter={submit} />
        </div>
      )}
    </>
  );
}

function Result({ round, game, onPractise }: { round: Round; game: Game; onPractise(): void }) {
  const hoursLeft = Math.ceil((24 * (DAY_MS - (Date.now() % DAY_MS))) / DAY_MS);
  // The row that had the focus has gone.
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current?.focus(), []);
  return (
    <section class="result card" aria-label="Result" tabIndex={-1} ref={card}>
      <div role="alert">
        <h2>{game.played.length > game.par ? "You made it" : "A shortest ladder!"}</h2>
        <p>{scoreOf(game)}.</p>
      </div>
      <div class="actions">
        <CopyButton
          icon="copy"
          label="Copy result"
          class="primary"
          text={() => `${resultOf(game, round.title)}\n${absolute(linkTo("play", round.parameters))}`}
        />
        <button type="button" onClick={onPractise}>
          {round.day ? "Practise" : "Another"}
        </button>
      </div>
      <a href={linkTo("explore", { from: game.start, to: game.end })}>See every shortest ladder</a>
      {round.day === currentDay() && <p class="hint">The next puzzle comes within {counted(hoursLeft, "hour")}.</p>}
    </section>
  );
}
