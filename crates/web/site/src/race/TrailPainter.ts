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

/**
 * Draws a run on two canvases, links below and words above. Going forward it draws only what is
 * new, so a frame costs the same however large the map is.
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
  readonly #style: CSSStyleDeclaration;
  #shown = Number.POSITIVE_INFINITY;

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
    this.#style = getComputedStyle(words);
  }

  /** Shows the run as it stood after `count` expansions. */
  show(count: number): void {
    if (count < this.#shown) this.#clear();
    if (count === this.#shown) return;
    this.#drawSide(START_SIDE, "start", count);
    this.#drawSide(END_SIDE, "end", count);
    this.#shown = count;
  }

  #clear(): void {
    for (const context of [this.#links, this.#words]) {
      context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    }
    const words = [...this.#map.words.keys()];
    if (this.#map.links.length <= MOST_LINKS / 4) {
      this.#drawLinks(
        words.flatMap((word) => [...neighboursOf(this.#map, word)].map((other): [number, number] => [word, other])),
        "--unseen",
      );
    }
    this.#drawWords(words, "--unseen", this.#unseenRadius);
    this.#shown = 0;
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
    context.strokeStyle = this.#style.getPropertyValue(colour);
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
    context.fillStyle = this.#style.getPropertyValue(colour);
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

function contextOf(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}
