import "./map.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { at } from "../shared/at.ts";
import { counted, figure } from "../shared/format.ts";
import { DARK, useMedia } from "../shared/useMedia.ts";
import { neighboursOf } from "./neighbourhood.ts";
import { END_SIDE, NONE, type Run } from "./run.ts";
import { type Scene, TrailPainter } from "./TrailPainter.ts";

/** How far from a word the pointer may be, in CSS pixels. */
const REACH = 18;
/** A longer ladder has no room for a label on every word. */
const MOST_LABELS = 10;
/** About how far a label's middle is from its word, as a share of the map's height. */
const LABEL_OFFSET = 0.08;

interface Props {
  scene: Scene;
  run: Run;
  count: number;
  /** The word under the pointer, in this map or another. */
  pointed: number;
  onPoint(word: number): void;
}

/** One solver's search, drawn on the shared map. */
export function MapView({ scene, run, count, pointed, onPoint }: Props) {
  const { map, positions } = scene;
  const { links, words } = useTrail(scene, run, count);
  const ladder = useMemo(
    () => run.ladder.map((word) => map.words.indexOf(word)).filter((word) => word !== NONE),
    [run, map],
  );
  const sides = labelSides(ladder.map((word) => at(positions.y, word)));
  const isFinished = count === run.expanded.length;
  const latest = isFinished ? NONE : (run.expanded[count - 1] ?? NONE);

  const point = (word: number) => `${at(positions.x, word)} ${at(positions.y, word)}`;
  const place = (word: number) => ({ "--x": at(positions.x, word), "--y": at(positions.y, word) });
  const spokes = (word: number) =>
    [...neighboursOf(map, word)].map((other) => `M${point(word)}L${point(other)}`).join("");
  const pin = (word: number, kind: string, isLabelled = true) => (
    <span key={word} class={`pin ${kind}`} style={place(word)}>
      {isLabelled && <bdi>{map.words[word]}</bdi>}
    </span>
  );

  function onPointer(event: PointerEvent & { currentTarget: HTMLElement }) {
    onPoint(nearestWord(scene, event.currentTarget.getBoundingClientRect(), event));
  }

  return (
    <div
      class="map"
      role="img"
      aria-label={`The search among ${counted(map.words.length, "word")}`}
      onPointerMove={onPointer}
      onPointerDown={onPointer}
      onPointerLeave={(event) => event.pointerType === "mouse" && onPoint(NONE)}
    >
      <canvas ref={links} />
      <canvas ref={words} />
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        {latest !== NONE && (
          <path class={`spokes ${run.sides[count - 1] === END_SIDE ? "end" : "start"}`} d={spokes(latest)} />
        )}
        {isFinished &&
          ["halo", "line"].map((part) => (
            <polyline key={part} class={`ladder-${part}`} points={ladder.map(point).join(" ")} />
          ))}
        {pointed !== NONE && <path class="spokes" d={spokes(pointed)} />}
      </svg>
      {isFinished &&
        ladder.slice(1, -1).map((word, index) => {
          const isMeeting = map.words[word] === run.meeting;
          return pin(
            word,
            `rung ${sides[index + 1]} ${isMeeting ? "meeting" : ""}`,
            isMeeting || ladder.length <= MOST_LABELS,
          );
        })}
      {pin(map.start, "start above")}
      {map.end !== map.start && pin(map.end, `end ${sides.at(-1) ?? "above"}`)}
      {pointed !== NONE && (
        <span class={`pin pointed ${at(positions.y, pointed) < 0.3 ? "below" : "above"}`} style={place(pointed)}>
          <span>
            <bdi>{map.words[pointed]}</bdi>
            <small>{fateOf(pointed, run, count, isFinished && ladder.includes(pointed))}</small>
          </span>
        </span>
      )}
    </div>
  );
}

/** Keeps two canvases showing the run after `count` expansions. */
function useTrail(scene: Scene, run: Run, count: number) {
  const links = useRef<HTMLCanvasElement>(null);
  const words = useRef<HTMLCanvasElement>(null);
  const [painter, setPainter] = useState<TrailPainter | null>(null);
  const isDark = useMedia(DARK);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the painter reads the theme's colours
  useLayoutEffect(() => {
    const [below, above] = [links.current, words.current];
    if (!below || !above) return;
    const observer = new ResizeObserver(() => {
      // A canvas with no area cannot be copied.
      if (above.clientWidth > 0 && above.clientHeight > 0) setPainter(new TrailPainter(below, above, scene, run));
    });
    observer.observe(above);
    return () => observer.disconnect();
  }, [scene, run, isDark]);
  useLayoutEffect(() => painter?.show(count), [painter, count]);
  return { links, words };
}

/** Puts the first label above its word, and each other on the side away from the label before. */
function labelSides(heights: number[]): string[] {
  let last = Number.POSITIVE_INFINITY;
  return heights.map((y) => {
    const isAbove = y < last;
    last = y + (isAbove ? -LABEL_OFFSET : LABEL_OFFSET);
    return isAbove ? "above" : "below";
  });
}

function nearestWord({ positions }: Scene, box: DOMRect, { clientX, clientY }: PointerEvent): number {
  let [nearest, least] = [NONE, REACH ** 2];
  positions.x.forEach((x, word) => {
    const distance =
      (box.left + x * box.width - clientX) ** 2 + (box.top + at(positions.y, word) * box.height - clientY) ** 2;
    if (distance < least) [nearest, least] = [word, distance];
  });
  return nearest;
}

function fateOf(word: number, run: Run, count: number, isOnLadder: boolean): string {
  const moment = run.expanded.subarray(0, count).indexOf(word);
  if (moment !== NONE) return `expanded no. ${figure(moment + 1)}, at depth ${run.depths[moment]}`;
  if (isOnLadder) return "on the ladder, and not expanded";
  const reachedBy = at(run.reachedBy, word);
  return reachedBy !== NONE && reachedBy < count ? "on the frontier" : "not reached";
}
