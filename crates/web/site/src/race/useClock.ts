import { useEffect, useRef, useState } from "preact/hooks";

/** How long a race lasts at normal speed, unless it is so short that this would crawl. */
const RACE_MS = 11_000;
const SLOWEST_WORD_MS = 350;
/** The clock speeds up, so that a search of fifty words and one of thousands can both be seen. */
const ACCELERATION = 2.6;

/** The race's clock counts words: at any moment, every solver has expanded as many. */
export type Clock = ReturnType<typeof useClock>;

/** The reader's choice outlasts a race. */
let chosenSpeed = 1;

/** Starts paused at `pausedAt`, or playing from the beginning if that is null. */
export function useClock(total: number, pausedAt: number | null) {
  const positionOf = (count: number) =>
    total === 0 ? 1 : Math.min(Math.max(count, 0) / total, 1) ** (1 / ACCELERATION);
  const [position, setPosition] = useState(positionOf(pausedAt ?? 0));
  const [started, setStarted] = useState(pausedAt === null);
  const [speed, setSpeed] = useState(chosenSpeed);
  chosenSpeed = speed;
  const playing = started && position < 1;

  const frame = useRef(0);
  useEffect(() => {
    if (!playing) return;
    const duration = Math.min(RACE_MS, total * SLOWEST_WORD_MS) / speed;
    let before: number | null = null;
    const advance = (now: number) => {
      // A hidden tab gets no frames, and should not skip the race.
      const elapsed = Math.min(now - (before ?? now), 100);
      before = now;
      setPosition((last) => Math.min(last + elapsed / duration, 1));
      frame.current = requestAnimationFrame(advance);
    };
    frame.current = requestAnimationFrame(advance);
    return () => cancelAnimationFrame(frame.current);
  }, [playing, speed, total]);

  function scrubTo(next: number) {
    cancelAnimationFrame(frame.current);
    setStarted(false);
    setPosition(next);
  }

  return {
    count: Math.round(total * position ** ACCELERATION),
    /** How far along the time line it is, from 0 to 1. */
    position,
    playing,
    speed,
    play() {
      if (position >= 1) setPosition(positionOf(0));
      setStarted(true);
    },
    pauseAt: (count: number) => scrubTo(positionOf(count)),
    scrubTo,
    setSpeed,
    positionOf,
  };
}
