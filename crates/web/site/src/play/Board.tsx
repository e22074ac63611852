import type { RefObject } from "preact";
import { differences, type Game, hintedPlace, isWon, ladderOf } from "./game.ts";

interface Props {
  game: Game;
  /** The words entered, of which the engine has yet to say whether they are listed. */
  unchecked: string[];
  draft: string;
  offered: string;
  isRefused: boolean;
  draftRow: RefObject<HTMLDivElement | null>;
}

/** The ladder so far, the word being typed, the steps left to par, and the end. */
export function Board({ game, unchecked, draft, offered, isRefused, draftRow }: Props) {
  const ladder = ladderOf(game);
  const { end, par, played } = game;
  const spare = Math.max(par - played.length - unchecked.length - 2, 0);
  const hinted = hintedPlace(game);

  return (
    <div class="board" style={{ "--letters": end.length }}>
      <div class="so-far">
        <ol aria-label="Your ladder">
          {ladder.map((word, step) => {
            const [changed] = differences(ladder[step - 1] ?? word, word);
            const kindOf = (place: number) =>
              `${place === changed ? "changed" : ""} ${step === played.length && place === hinted ? "hinted" : ""}`;
            return (
              <li
                key={word}
                class={`row ${step === 0 ? "start" : word === end ? "end" : "played"}`}
                data-label={step || "From"}
                aria-label={word}
              >
                <Tiles word={word} kindOf={kindOf} />
              </li>
            );
          })}
        </ol>
      </div>
      {unchecked.map((word) => (
        <div key={word} class="row unchecked">
          <Tiles word={word} />
        </div>
      ))}
      {!isWon(game) && (
        <>
          {/* biome-ignore lint/a11y/useSemanticElements: an input cannot hold tiles, and would raise a phone's own keyboard */}
          <div
            ref={draftRow}
            class={`row draft ${isRefused ? "refused" : draft ? "" : "offered"}`}
            data-label={ladder.length + unchecked.length}
            role="textbox"
            tabIndex={0}
            aria-label="Next word"
          >
            <Tiles
              word={(draft || offered).padEnd(end.length)}
              kindOf={(place) => (place === draft.length ? "caret" : "")}
            />
          </div>
          {spare > 0 && <div class="spare" style={{ "--rows": spare }} />}
          <div class="row end" data-label="To" role="img" aria-label={`The end: ${end}`}>
            <Tiles word={end} />
          </div>
        </>
      )}
    </div>
  );
}

function Tiles({ word, kindOf }: { word: string; kindOf?(place: number): string }) {
  return [...word].map((letter, place) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a tile is its place
    <span key={place} class={`tile ${kindOf?.(place) ?? ""}`}>
      {letter.trim()}
    </span>
  ));
}
