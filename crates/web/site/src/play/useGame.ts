import { useEffect, useRef, useState } from "preact/hooks";
import { engine } from "../workers/clients.ts";
import { type Game, isWon, ladderOf, lastWordOf, refusalOf } from "./game.ts";
import { loadGame, saveGame, storageKeyOf } from "./progress.ts";

interface State {
  game: Game;
  /** The letters typed towards the next word. */
  draft: string;
  /** Why the last action came to nothing. */
  refusal: string | null;
  /** What the engine is being asked. It may have to be downloaded first. */
  awaiting: "word" | "hint" | null;
  isStored: boolean;
}

const showing = (game: Game) => ({ game, draft: game.hint?.isRevealed ? game.hint.word : "", refusal: null });

/** The state of one game, and the player's actions on it. */
export function useGame(id: string, opening: Game) {
  const [state, setState] = useState<State>({ ...showing(opening), awaiting: null, isStored: true });
  const latest = useRef(state);
  const queue = useRef(Promise.resolve());

  function update(changes: Partial<State>) {
    latest.current = { ...latest.current, ...changes };
    setState(latest.current);
  }

  const store = (game: Game, changes: Partial<State> = {}) =>
    update({ ...showing(game), isStored: saveGame(id, game), ...changes });

  /** Actions take turns, so that letters typed while a word is being judged go to the next word. */
  function act(action: (state: State) => void | Promise<void>) {
    queue.current = queue.current
      .then(() => (isWon(latest.current.game) ? undefined : action(latest.current)))
      .catch((error) => update({ refusal: error.message }))
      .then(() => update({ awaiting: null }));
  }

  // The same game may be open in another tab.
  useEffect(() => {
    function follow({ key }: StorageEvent) {
      const game = key === storageKeyOf(id) && loadGame(id);
      if (game) update(showing(game));
    }
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  });

  const edit = (change: (draft: string) => string) =>
    act(({ game, draft }) => update({ draft: change(draft).slice(0, game.start.length), refusal: null }));

  return {
    ...state,
    type: (letter: string) => edit((draft) => draft + letter),
    erase: () => edit((draft) => draft.slice(0, -1)),
    undo: () => act(({ game }) => store({ ...game, played: game.played.slice(0, -1), hint: undefined })),

    /** Only the new word is looked up: those of a stored game, even its end, may have left the list since. */
    submit: () =>
      act(async ({ game, draft }) => {
        if (draft === "") return;
        const refusal = refusalOf(draft, game);
        if (refusal) return update({ refusal });
        update({ awaiting: "word", refusal: null });
        const isAllowed = draft === game.end || (await engine.run((api) => api.isListed(draft)));
        if (isAllowed) store({ ...game, played: [...game.played, draft], hint: undefined });
        else update({ refusal: `“${draft}” is not in the word list.` });
      }),

    /** The first hint shows which letter to change, and the second gives the word. No more are counted. */
    hint() {
      // A tap made while waiting is impatience, and no wish for another hint.
      if (latest.current.awaiting === "hint") return;
      act(async ({ game, draft }) => {
        const { hint, hints } = game;
        if (hint)
          return store({ ...game, hints: hints + (hint.isRevealed ? 0 : 1), hint: { ...hint, isRevealed: true } });
        update({ awaiting: "hint", refusal: null });
        const { steps, next } = await engine.run((api) =>
          api.hint(lastWordOf(game), game.end, ladderOf(game).slice(0, -1)),
        );
        const [word] = next;
        if (word === undefined || steps === null) update({ refusal: "This is a dead end. Undo a step." });
        else store({ ...game, hints: hints + 1, hint: { word, steps, isRevealed: false } }, { draft });
      });
    },
  };
}
