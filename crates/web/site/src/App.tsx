import { useEffect } from "preact/hooks";
import { Explore } from "./explore/Explore.tsx";
import { Play } from "./play/Play.tsx";
import { NO_ROUND } from "./play/round.ts";
import { Race } from "./race/Race.tsx";
import { linkTo, SCREENS, type Screen, useAddress } from "./shared/address.ts";

const TITLES: Record<Screen, string> = { race: "Race", explore: "Explore", play: "Play" };

export function App() {
  const address = useAddress();
  const { screen, parameters } = address;

  useEffect(() => {
    document.title = `${TITLES[screen]} · Word Ladder`;
    scrollTo(0, 0);
  }, [screen]);

  // The question follows the reader from screen to screen, with its list.
  const linkFor = (name: Screen) => linkTo(name, NO_ROUND, parameters);

  return (
    <>
      <header class="masthead bar">
        <a class="brand" href={linkFor("race")}>
          <img src="./icon.svg" alt="" width="28" height="28" />
          <span>Word Ladder</span>
        </a>
        <nav aria-label="Screens">
          {SCREENS.map((name) => (
            <a key={name} href={linkFor(name)} aria-current={name === screen && "page"}>
              {TITLES[name]}
            </a>
          ))}
        </nav>
      </header>
      <main class={screen}>
        {screen === "race" && <Race address={address} />}
        {screen === "explore" && <Explore address={address} />}
        {screen === "play" && <Play address={address} />}
      </main>
      <footer class="aside">
        Everything runs in your browser. The English words come from SCOWL. Licences:{" "}
        <a href="./NOTICES.txt">words and engine</a>, <a href="./LICENCES.txt">page and fonts</a>.
      </footer>
    </>
  );
}
