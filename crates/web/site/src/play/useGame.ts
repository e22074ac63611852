import { useEffect, useRef, useState } from "preact/hooks";
import { counted, messageOf } from "../shared/format.ts";
import { engine } from "../workers/clients.ts";
import { differences, explain, type Game, isWon, ladderOf, lastWordOf } from "./game.ts";
import { loadGame, saveGame, storageKeyOf } from "./progress.ts";

interface Message {
  kind: "refusal" | "hint";
  text: string;
}

interface State {
  game: Game;
  /** The letters typed towards the next word. */
  draft: string;
  message: Message | null;
  /** The place that a hint said to change. */
  hinted: number | null;
  isStored: boolean;
}

/** The state of one game, and the player's actions on it. */
export function useGame(id: string, opening: Game) {
  const [state, setState] = useState<State>({ game: opening, draft: "", message: null, hinted: null, isStored: true });
  const latest = useRef(state);
  const queue = useRef(Promise.resolve());

  function update(changes: Partial<State>) {
    latest.current = { ...latest.current, ...changes };
    setState(latest.current);
  }

  const store = (game: Game) => update({ game, isStored: saveGame(id, game) });
  function moveTo(game: Game) {
    store(game);
    update({ draft: "", message: null, hinted: null });
  }

  /** Actions take turns, so that letters typed while a word is being judged go to the next word. */
  function act(action: (state: State) => void | Promise<void>) {
    queue.current = queue.current
      .then(() => (isWon(latest.current.game) ? undefined : action(latest.current)))
      .catch((error) => update({ message: { kind: "refusal", text: messageOf(error) } }));
  }

  // The same game may be open in another tab.
  useEffect(() => {
    function follow({ key }: StorageEvent) {
      const game = key === storageKeyOf(id) && loadGame(id);
      if (game) update({ game, draft: "", message: null, hinted: null });
    }
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  });

  const edit = (change: (draft: string) => string) =>
    act(({ game, draft, message }) =>
      update({ draft: change(draft).slice(0, game.start.length), message: message?.kind === "hint" ? message : null }),
    );

  return {
    ...state,
    type: (letter: string) => edit((draft) => draft + letter),
    erase: () => edit((draft) => draft.slice(0, -1)),
    undo: () => act(({ game }) => moveTo({ ...game, played: game.played.slice(0, -1) })),

    submit: () =>
      act(async ({ game, draft }) => {
        if (draft === "") return;
        const fault = await engine.run((api) => api.fault([...ladderOf(game), draft]));
        if (fault) update({ message: { kind: "refusal", text: explain(fault, game) } });
        else moveTo({ ...game, played: [...game.played, draft] });
      }),

    /** The first hint shows which letter to change, and the second gives the word. */
    hint: () =>
      act(async ({ game, draft, hinted }) => {
        const last = lastWordOf(game);
        const { steps, next } = await engine.run((api) => api.hint(last, game.end, ladderOf(game).slice(0, -1)));
        const [word] = next;
        const say = (text: string) => update({ message: { kind: "hint", text } });
        if (word === undefined || steps === null) return say("This is a dead end. Undo a step.");
        if (hinted === null || draft !== word) store({ ...game, hints: game.hints + 1 });
        if (hinted === null) {
          const [place = 0] = differences(last, word);
          update({ hinted: place });
          say(`Change the “${last[place]}” that is marked. You are ${counted(steps, "step")} away.`);
        } else {
          update({ draft: word });
          say(`Try “${word}”.`);
        }
      }),
  };
}
