import type { ComponentChildren } from "preact";
import { absolute, currentWith } from "../shared/address.ts";
import { CopyButton } from "../shared/CopyButton.tsx";
import { counted } from "../shared/format.ts";
import { IconButton } from "../shared/Icon.tsx";
import type { Clock } from "./useClock.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4];
const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

interface Props {
  clock: Clock;
  /** The counts at which solvers end. */
  finishes: number[];
  /** The result, once there is one. It stands here because this bar is always in view. */
  children: ComponentChildren;
}

/** Play, pause, step and scrub. */
export function Transport({ clock, finishes, children }: Props) {
  const { count, playing, position } = clock;
  const toggle = () => (playing ? clock.pauseAt(count) : clock.play());

  function onKeyDown(event: KeyboardEvent) {
    const step = STEP_KEYS[event.key];
    if (step) clock.pauseAt(count + step);
    else if (event.key === " ") toggle();
    else return;
    event.preventDefault();
  }

  return (
    <section class="transport bar card" aria-label="Playback">
      <p class="verdict" aria-live="polite">
        {children}
      </p>
      <IconButton icon="back" label="Step back" class="quiet" onClick={() => clock.pauseAt(count - 1)} />
      <IconButton
        icon={playing ? "pause" : position < 1 ? "play" : "restart"}
        label={playing ? "Pause" : position < 1 ? "Play" : "Play again"}
        class="primary round"
        onClick={toggle}
      />
      <IconButton icon="forward" label="Step forward" class="quiet" onClick={() => clock.pauseAt(count + 1)} />
      <div class="timeline" style={{ "--position": position }}>
        {[...new Set(finishes)].map((finish) => (
          <span key={finish} class="finish" style={{ "--position": clock.positionOf(finish) }} />
        ))}
        <input
          type="range"
          min="0"
          max="1"
          step="any"
          value={position}
          aria-label="Time"
          aria-valuetext={`${counted(count, "word")} expanded`}
          onInput={(event) => clock.scrubTo(event.currentTarget.valueAsNumber)}
          onKeyDown={onKeyDown}
        />
      </div>
      <select
        aria-label="Speed"
        value={clock.speed}
        onChange={(event) => clock.setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
      <CopyButton
        icon="link"
        label="Copy link"
        class="copy-link"
        text={() => absolute(currentWith({ at: playing ? null : count }))}
      />
    </section>
  );
}
