import { linkTo } from "../shared/address.ts";
import { CopyButton } from "../shared/CopyButton.tsx";
import { counted } from "../shared/format.ts";
import { Icon } from "../shared/Icon.tsx";
import { Board } from "./Board.tsx";
import { type Game, isWon, resultOf, scoreOf } from "./game.ts";
import { Keyboard } from "./Keyboard.tsx";
import { DAY_MS, type Round } from "./round.ts";
import { useGame } from "./useGame.ts";

interface Props {
  round: Round;
  opening: Game;
  onPractise(): void;
}

export function GameView({ round, opening, onPractise }: Props) {
  const { game, draft, message, hinted, isStored, type, erase, submit, undo, hint } = useGame(round.id, opening);
  return (
    <>
      <Board game={game} draft={draft} isRefused={message?.kind === "refusal"} hinted={hinted} />
      {!isStored && <p class="notice">This browser could not store your progress, so a reload will lose it.</p>}
      {isWon(game) ? (
        <Result round={round} game={game} onPractise={onPractise} />
      ) : (
        <div class="controls">
          <p class={`message ${message?.kind ?? ""}`} role="status">
            {message?.text ?? (game.played.length === 0 && "Change one letter at a time. Each step must be a word.")}
          </p>
          <div class="tools">
            <button type="button" disabled={game.played.length === 0} onClick={undo}>
              <Icon name="undo" />
              Undo
            </button>
            <p>
              {counted(game.played.length, "step")} · <b>par {game.par}</b>
            </p>
            <button type="button" onClick={hint}>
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
  return (
    <section class="result card" aria-label="Result">
      <div role="alert">
        <h2>{game.played.length > game.par ? "You made it" : "A shortest ladder!"}</h2>
        <p>{scoreOf(game)}.</p>
      </div>
      <div class="actions">
        <CopyButton
          icon="copy"
          label="Copy result"
          class="primary"
          text={() => `${resultOf(game, round.title)}\n${location.href}`}
        />
        <button type="button" onClick={onPractise}>
          {round.isDaily ? "Practise" : "Another"}
        </button>
      </div>
      <a href={linkTo("explore", { from: game.start, to: game.end })}>See every shortest ladder</a>
      {round.isDaily && <p class="hint">The next puzzle comes within {counted(hoursLeft, "hour")}.</p>}
    </section>
  );
}
