/**
 * Places the words for a race.
 *
 * Any word is a few steps from any other, so forces alone make a tangle in which a search seems to
 * jump about. The words therefore start on an ellipse whose foci are the two ends: from left to
 * right by which end is nearer, and outwards by the length of the best ladder through them. Forces
 * then draw linked words together.
 */

import { forceCollide, forceLink, forceSimulation, forceX, forceY } from "d3-force";
import { at } from "../shared/at.ts";
import { type Neighbourhood, neighboursOf } from "./neighbourhood.ts";

/** Each word's place, from 0 to 1 across the picture and down it. */
export interface Positions {
  x: Float32Array;
  y: Float32Array;
}

interface Point {
  x: number;
  y: number;
}

interface Node extends Point {
  word: string;
  /** The steps of the shortest ladder through the word. */
  through: number;
  /** How many steps nearer it is to the end than to the start. */
  lead: number;
  home: Point;
  fx?: number;
  fy?: number;
}

/** The ellipse is 2 wide. */
const FOCUS = 0.68;
const HALF_HEIGHT = Math.sqrt(1 - FOCUS ** 2);
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const MARGIN = 0.04;
/** How much taller the middle band is drawn. Good searches stay in it, under the ladder's labels. */
const MAGNIFICATION = 2.4;

const toStart = ({ x, y }: Point): number => Math.hypot(x + FOCUS, y);
const toEnd = ({ x, y }: Point): number => Math.hypot(x - FOCUS, y);

export function layOutMap(map: Neighbourhood): Positions {
  const nodes = map.words.map((word, place): Node => {
    const [fromStart, fromEnd] = [at(map.fromStart, place), at(map.fromEnd, place)];
    // Where no ladder exists, each word is joined to one end only.
    const lead = fromEnd < 0 ? -1 : fromStart < 0 ? 1 : fromStart - fromEnd;
    return { word, through: fromStart + fromEnd, lead, x: 0, y: 0, home: { x: 0, y: 0 } };
  });
  seat(nodes);
  pinShortestLadders(nodes, map);
  relax(nodes, map);
  return { x: fitted(nodes, "x", 1), y: fitted(nodes, "y", HALF_HEIGHT).map(magnified) };
}

/** Gives each word one of a set of evenly spread points, ring by ring. */
function seat(nodes: Node[]): void {
  const points = nodes.map((_, index): Point => {
    const [radius, angle] = [Math.sqrt((index + 0.5) / nodes.length), index * GOLDEN_ANGLE];
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) * HALF_HEIGHT };
  });
  points.sort((a, b) => toStart(a) + toEnd(a) - toStart(b) - toEnd(b));

  for (const through of [...new Set(nodes.map((node) => node.through))].sort((a, b) => a - b)) {
    // Most links keep the first letter, so halving the ring by spelling cuts few of them.
    const ring = nodes.filter((node) => node.through === through).sort((a, b) => (a.word < b.word ? -1 : 1));
    const seats = points.splice(0, ring.length).sort((a, b) => a.y - b.y);
    const half = Math.floor(ring.length / 2);
    for (const [from, to] of [
      [0, half],
      [half, ring.length],
    ]) {
      const row = seats.slice(from, to).sort((a, b) => toStart(a) - toEnd(a) - toStart(b) + toEnd(b));
      ring
        .slice(from, to)
        .sort((a, b) => a.lead - b.lead)
        .forEach((node, index) => {
          node.home = at(row, index);
          Object.assign(node, node.home);
        });
    }
  }
}

/** Spaces the steps of the shortest ladders evenly between the ends, which leaves room for labels. */
function pinShortestLadders(nodes: Node[], map: Neighbourhood): void {
  const par = at(map.fromEnd, map.start);
  for (const node of nodes) {
    if (par > 0 && node.through === par) node.fx = (FOCUS * node.lead) / par;
  }
  Object.assign(at(nodes, map.end), { fx: FOCUS, fy: 0 });
  Object.assign(at(nodes, map.start), { fx: -FOCUS, fy: 0 });
}

function relax(nodes: Node[], map: Neighbourhood): void {
  const links = nodes.flatMap((_, source) =>
    [...neighboursOf(map, source)].filter((target) => target > source).map((target) => ({ source, target })),
  );
  const spacing = Math.sqrt((Math.PI * HALF_HEIGHT) / Math.max(nodes.length, 100));
  // A tick takes time in proportion to the words, so large maps get fewer.
  const ticks = Math.round(Math.min(Math.max(150_000 / nodes.length, 12), 80));
  forceSimulation(nodes)
    .stop()
    .alphaDecay(1 - 0.02 ** (1 / ticks))
    .force(
      "links",
      forceLink(links)
        .distance(spacing)
        .strength((0.04 * nodes.length) / Math.max(links.length, 1)),
    )
    .force("x", forceX<Node>((node) => node.home.x).strength(0.2))
    .force("y", forceY<Node>((node) => node.home.y).strength(0.2))
    .force("spacing", forceCollide(spacing * 0.45))
    .tick(ticks);
}

function fitted(nodes: Node[], axis: keyof Point, nominalReach: number): Float32Array {
  const values = nodes.map((node) => node[axis]);
  const reach = values.reduce((most, value) => Math.max(most, Math.abs(value)), nominalReach * 0.8);
  return Float32Array.from(values, (value) => 0.5 + ((0.5 - MARGIN) * value) / reach);
}

/** A fisheye, which keeps the top and the bottom where they are. */
function magnified(y: number): number {
  const offset = (y - 0.5) / (0.5 - MARGIN);
  return 0.5 + ((y - 0.5) * MAGNIFICATION) / (1 + (MAGNIFICATION - 1) * Math.abs(offset));
}
