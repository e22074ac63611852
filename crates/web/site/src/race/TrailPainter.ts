import { at } from "../shared/at.ts";
import type { Positions } from "./layOutMap.ts";
import { type Neighbourhood, neighboursOf } from "./neighbourhood.ts";
import { END_SIDE, NONE, type Run, START_SIDE } from "./run.ts";

/** A map with its layout. */
export interface Scene {
  map: Neighbourhood;
  positions: Positions;
}

/** More links than this would hide the words, and take too long to draw. */
const MOST_LINKS = 8000;
/** Above this many words the dots are too small to tell from squares, which are quicker. */
const MOST_ROUND_DOTS = 8000;
/** The drawing between two snapshots, in dots. Less would scrub faster, and take more memory. */
const SNAPSHOT_WORK = 8000;
const DOTS_PER_LINK = 4;

/** The two canvases as they stood after `count` expansions. */
interface Snapshot {
  count: number;
  layers: OffscreenCanvas[];
}

/**
 * Draws a run on two canvases, links below and words above. Going forward it draws only what is
 * new, and going back it starts from a snapshot, so a frame costs the same however large the map is.
 */
export class TrailPainter {
  readonly #links: CanvasRenderingContext2D;
  readonly #words: CanvasRenderingContext2D;
  readonly #map: Neighbourhood;
  readonly #run: Run;
  readonly #x: Float32Array;
  readonly #y: Float32Array;
  readonly #unseenRadius: number;
  readonly #radius: number;
  readonly #colours: Record<string, string>;
  readonly #snapshots: Snapshot[] = [];
  #shown = 0;

  constructor(links: HTMLCanvasElement, words: HTMLCanvasElement, { map, positions }: Scene, run: Run) {
    const scale = Math.min(devicePixelRatio, 2);
    const [width, height] = [words.clientWidth * scale, words.clientHeight * scale];
    this.#links = contextOf(links, width, height);
    this.#words = contextOf(words, width, height);
    this.#map = map;
    this.#run = run;
    this.#x = positions.x.map((x) => x * width);
    this.#y = positions.y.map((y) => y * height);
    const spacingOf = (count: number) => Math.sqrt((width * height) / count);
    const radius = Math.min(spacingOf(map.words.length) * 0.33, 4.5 * scale);
    this.#unseenRadius = radius * 0.62;
    // A small search on a large map would be too fine to see.
    this.#radius = Math.max(radius, Math.min(spacingOf(run.reached.length) * 0.12, 1.8 * scale));
    this.#colours = coloursOf(words);
    this.#drawUnseen();
    this.#takeSnapshot();
  }

  /** Shows the run as it stood after `count` expansions. */
  show(count: number): void {
    const nearest = this.#snapshots.findLast((snapshot) => snapshot.count <= count);
    if (nearest && (count < this.#shown || nearest.count > this.#shown)) this.#restore(nearest);

    const lastSnapshot = () => this.#snapshots.at(-1)?.count ?? 0;
    for (let next = this.#shown + 1; next <= count; next += 1) {
      if (this.#workUpTo(next) - this.#workUpTo(lastSnapshot()) < SNAPSHOT_WORK) continue;
      this.#drawUpTo(next);
      this.#takeSnapshot();
    }
    this.#drawUpTo(count);
  }

  #workUpTo(count: number): number {
    const reached = at(this.#run.reachedAfter, count);
    // Words beyond the map are not drawn, so a search of millions needs no more snapshots.
    return Math.min(count, this.#map.words.length) + reached + DOTS_PER_LINK * Math.min(reached, MOST_LINKS);
  }

  #takeSnapshot(): void {
    const layers = [this.#links, this.#words].map(({ canvas }) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height);
      copy.getContext("2d")?.drawImage(canvas, 0, 0);
      return copy;
    });
    this.#snapshots.push({ count: this.#shown, layers });
  }

  #restore({ count, layers }: Snapshot): void {
    [this.#links, this.#words].forEach((context, layer) => {
      context.clearRect(0, 0, context.canvas.width, context.canvas.height);
      context.drawImage(at(layers, layer), 0, 0);
    });
    this.#shown = count;
  }

  #drawUpTo(count: number): void {
    this.#drawSide(START_SIDE, "start", count);
    this.#drawSide(END_SIDE, "end", count);
    this.#shown = count;
  }

  #drawUnseen(): void {
    const words = [...this.#map.words.keys()];
    if (this.#map.links.length <= MOST_LINKS / 4) {
      this.#drawLinks(
        words.flatMap((word) => [...neighboursOf(this.#map, word)].map((other): [number, number] => [word, other])),
        "--unseen",
      );
    }
    this.#drawWords(words, "--unseen", this.#unseenRadius);
  }

  #drawSide(side: number, name: string, count: number): void {
    const { expanded, sides, reached, reachedAfter, reachedBy } = this.#run;
    const [first, last] = [at(reachedAfter, this.#shown), at(reachedAfter, count)];
    const isOurs = (word: number) => sides[at(reachedBy, word)] === side;
    const linked = reached.subarray(first, Math.min(last, MOST_LINKS)).filter(isOurs);
    this.#drawLinks(
      [...linked].map((word) => [at(expanded, at(reachedBy, word)), word]),
      `--${name}-link`,
    );
    this.#drawWords(reached.subarray(first, last).filter(isOurs), `--${name}-frontier`, this.#radius * 0.85);
    const recent = expanded.subarray(this.#shown, count);
    this.#drawWords(
      recent.filter((word, index) => word !== NONE && sides[this.#shown + index] === side),
      `--${name}`,
      this.#radius * 1.1,
    );
  }

  #drawLinks(links: [number, number][], colour: string): void {
    const context = this.#links;
    context.strokeStyle = this.#colours[colour] ?? "";
    // One stroke a link, so that overlaps darken alike whether the run is played or scrubbed.
    for (const [from, to] of links) {
      context.beginPath();
      context.moveTo(at(this.#x, from), at(this.#y, from));
      context.lineTo(at(this.#x, to), at(this.#y, to));
      context.stroke();
    }
  }

  #drawWords(words: Iterable<number>, colour: string, radius: number): void {
    const context = this.#words;
    const isRound = this.#map.words.length <= MOST_ROUND_DOTS;
    context.fillStyle = this.#colours[colour] ?? "";
    for (const word of words) {
      const [x, y] = [at(this.#x, word), at(this.#y, word)];
      if (isRound) {
        context.beginPath();
        context.arc(x, y, radius, 0, 2 * Math.PI);
        context.fill();
      } else {
        context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
      }
    }
  }
}

/** The theme's colours in a form that a canvas takes. */
function coloursOf(element: HTMLElement): Record<string, string> {
  const names = ["--unseen", ...["--start", "--end"].flatMap((side) => [side, `${side}-link`, `${side}-frontier`])];
  return Object.fromEntries(
    names.map((name) => {
      element.style.color = `var(${name})`;
      return [name, getComputedStyle(element).color];
    }),
  );
}

function contextOf(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}
