import { Icon } from "../shared/Icon.tsx";
import { useWindowEvent } from "../shared/useWindowEvent.ts";

const ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

interface Props {
  onLetter(letter: string): void;
  onErase(): void;
  onEnter(): void;
}

/** Keys on the screen. While they are shown, a real keyboard does the same. */
export function Keyboard({ onLetter, onErase, onEnter }: Props) {
  useWindowEvent("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const isForControl = event.target instanceof Element && event.target.matches("a, button");
    if (/^[a-z]$/i.test(event.key)) onLetter(event.key.toLowerCase());
    else if (event.key === "Backspace") onErase();
    else if (event.key === "Enter" && !isForControl) onEnter();
    else return;
    event.preventDefault();
  });

  // These keys take no focus, since whoever uses the Tab key has keys of their own.
  const key = { type: "button", tabIndex: -1, onMouseDown: (event: Event) => event.preventDefault() } as const;
  return (
    <fieldset class="keyboard" aria-label="Keyboard">
      {ROWS.map((row, index) => (
        <div key={row}>
          {index === 2 && (
            <button {...key} class="wide primary" onClick={onEnter}>
              Enter
            </button>
          )}
          {[...row].map((letter) => (
            <button key={letter} {...key} onClick={() => onLetter(letter)}>
              {letter}
            </button>
          ))}
          {index === 2 && (
            <button {...key} class="wide" aria-label="Erase" onClick={onErase}>
              <Icon name="erase" />
            </button>
          )}
        </div>
      ))}
    </fieldset>
  );
}
