import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWindowEvent } from "../shared/useWindowEvent.ts";
import { engine } from "../workers/clients.ts";
import { type Game, isWon, ladderOf, lastWordOf, refusalOf, withHint, withPlayed } from "./game.ts";
import { loadGame, saveGame } from "./progress.ts";

/** Only the new word is looked up: those of a stored game, even its end, may have left the list since. */
async function afterWord(game: Game, word: string): Promise<Game> {
  const isAllowed = word === game.end || (await engine.run((api) => api.isListed(word)));
  if (!isAllowed) throw new Error(`“${word}” is not in the word list.`);
  return withPlayed(game, [...game.played, word]);
}

/** The first hint shows which letter to change, and the second gives the word. */
async function afterHint(game: Game): Promise<Game> {
  if (game.hint) return withHint(game, { ...game.hint, isRevealed: true });
  const { steps, next } = await engine.run((api) => api.hint(lastWordOf(game), game.end, ladderOf(game).slice(0, -1)));
  if (next[0] === undefined || steps === null) throw new Error("This is a dead end. Undo a step.");
  return withHint(game, { word: next[0], steps, isRevealed: false });
}

/** The state of one game, and the player's actions. Each shows at once, though the engine may be slow to come. */
export function useGame(id: string, opening: Game) {
  const [game, setGame] = useState(opening);
  const [isStored, setStored] = useState(true);
  const [draft, setDraft] = useState("");
  const [refusal, setRefusal] = useState<string | null>(null);
  // What waits for the engine: the words entered, and then at most one hint.
  const [unchecked, setUnchecked] = useState<string[]>([]);
  const [wantsHint, setWantsHint] = useState(false);

  function stopWaiting(draft: string, refusal: string | null) {
    setUnchecked([]);
    setWantsHint(false);
    setDraft(draft);
    setRefusal(refusal);
  }

  /** Takes up the game as another tab has left it, and says whether one had changed it. */
  const lastSeen = useRef(JSON.stringify(loadGame(id)));
  function follow(): boolean {
    const stored = loadGame(id);
    if (!stored || JSON.stringify(stored) === lastSeen.current) return false;
    lastSeen.current = JSON.stringify(stored);
    setGame(stored);
    stopWaiting("", null);
    return true;
  }
  useWindowEvent("storage", follow);

  function store(game: Game) {
    if (follow()) return;
    setGame(game);
    setStored(saveGame(id, game));
    lastSeen.current = JSON.stringify(loadGame(id));
  }

  const [word] = unchecked;
  // biome-ignore lint/correctness/useExhaustiveDependencies: an answer is void once its question has changed
  useLayoutEffect(() => {
    if (word === undefined && !wantsHint) return;
    let isWanted = true;
    (word ? afterWord(game, word) : afterHint(game)).then(
      (after) => {
        if (!isWanted) return;
        if (word) setUnchecked((words) => words.slice(1));
        else setWantsHint(false);
        if (after.hint?.isRevealed) setDraft("");
        store(after);
      },
      (error) => isWanted && stopWaiting(word ?? "", error.message),
    );
    return () => {
      isWanted = false;
    };
  }, [game, word, wantsHint]);

  const expected = word ? withPlayed(game, [...game.played, ...unchecked]) : game;
  /** The word that Enter plays while nothing is typed. */
  const offered = expected.hint?.isRevealed ? expected.hint.word : "";

  const action =
    <Values extends unknown[]>(act: (...values: Values) => void) =>
    (...values: Values) => {
      setRefusal(null);
      if (!isWon(expected)) act(...values);
    };

  return {
    ...{ game, isStored, draft, offered, refusal, unchecked, wantsHint },
    // A letter too many is kept, so that a longer word is refused and not played in part.
    type: action((letter: string) => setDraft((draft + letter).slice(0, game.end.length + 1))),
    erase: action(() => setDraft(draft.slice(0, -1))),
    hint: action(() => setWantsHint(true)),
    submit: action(() => {
      const entered = draft || offered;
      const refusal = entered && refusalOf(entered, expected);
      if (!entered || refusal) return setRefusal(refusal || null);
      stopWaiting("", null);
      setUnchecked([...unchecked, entered]);
    }),
    undo() {
      stopWaiting("", null);
      if (word) setUnchecked(unchecked.slice(0, -1));
      else store(withPlayed(game, game.played.slice(0, -1)));
    },
  };
}
