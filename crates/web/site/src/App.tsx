import { useEffect, useState } from "preact/hooks";
import { Explore } from "./explore/Explore.tsx";
import { Play } from "./play/Play.tsx";
import { Race } from "./race/Race.tsx";
import { linkTo, SCREENS, type Screen, useAddress } from "./shared/address.ts";
import { BUILT_IN, type WordList } from "./shared/wordList.ts";

const TITLES: Record<Screen, string> = { race: "Race", explore: "Explore", play: "Play" };

export function App() {
  const address = useAddress();
  const [list, setList] = useState<WordList>(BUILT_IN);
  const { screen, parameters } = address;

  useEffect(() => {
    document.title = `${TITLES[screen]} · Word Ladder`;
    scrollTo(0, 0);
  }, [screen]);

  // Race and Explore ask about the same pair, so it follows the reader between them.
  const pair = Object.fromEntries(["from", "to", "moves", "list"].map((name) => [name, parameters.get(name)]));

  return (
    <>
      <header class="masthead">
        <a class="brand" href={linkTo("race")}>
          <img src="./icon.svg" alt="" width="28" height="28" />
          <span>Word Ladder</span>
        </a>
        <nav aria-label="Screens">
          {SCREENS.map((name) => (
            <a key={name} href={linkTo(name, name === "play" ? {} : pair)} aria-current={name === screen && "page"}>
              {TITLES[name]}
            </a>
          ))}
        </nav>
      </header>
      <main class={screen}>
        {screen === "race" && <Race address={address} list={list} onList={setList} />}
        {screen === "explore" && <Explore address={address} list={list} onList={setList} />}
        {screen === "play" && <Play address={address} />}
      </main>
      <footer>
        Everything runs in your browser. The English words come from SCOWL. Licences:{" "}
        <a href="./NOTICES.txt">words and engine</a>, <a href="./LICENCES.txt">page and fonts</a>.
      </footer>
    </>
  );
}
