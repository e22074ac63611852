/** Places the words of the shortest ladders in ranks, with few crossing links. */

import { Graph, layout } from "@dagrejs/dagre";
import type { Diagram } from "word-ladder";
import { at } from "../shared/at.ts";
import { type Box, type Drawing, FONT_SIZE, type Route, WORD_HEIGHT } from "./drawing.ts";

interface Point {
  x: number;
  y: number;
}

const PADDING = 11;
const ROUTES: Route[] = ["other", "longer", "commonest"];

/** Draws `diagram` across the page or down it, together with a `longer` ladder, which may be empty. */
export function layOutDiagram(diagram: Diagram, longer: string[], isDownwards: boolean): Drawing {
  const routeOf = (...words: string[]): Route =>
    holds(diagram.commonest, words) ? "commonest" : holds(longer, words) ? "longer" : "other";
  const words = [...new Set([...diagram.levels.flat().map(({ word }) => word), ...longer])];
  // Numbers name the nodes, since dagre keeps its names in plain objects, where "constructor" is taken.
  const names = new Map(words.map((word, place) => [word, String(place)]));
  const nameOf = (word: string) => names.get(word) ?? "";

  const graph = new Graph();
  const gaps = isDownwards ? { rankdir: "TB", ranksep: 34, nodesep: 8 } : { rankdir: "LR", ranksep: 54, nodesep: 12 };
  graph.setGraph({ ...gaps, edgesep: 8, marginx: 12, marginy: 12 });
  const widthOf = measurer();
  for (const word of words) graph.setNode(nameOf(word), { width: widthOf(word) + 2 * PADDING, height: WORD_HEIGHT });
  for (const [from, to] of stepsOf(diagram, longer)) {
    graph.setEdge(nameOf(from), nameOf(to), { weight: routeOf(from, to) === "commonest" ? 4 : 1 });
  }
  layout(graph);

  const boxes = words.map((word): Box => {
    const { x, y, width } = graph.node(nameOf(word));
    return { word, route: routeOf(word), x, y, width };
  });
  const links = graph.edges().map((edge) => {
    const [from, to] = [at(boxes, Number(edge.v)), at(boxes, Number(edge.w))];
    // Dagre gives a point at each rank that a link passes, and one between every two ranks.
    const passed = (graph.edge(edge).points as Point[]).slice(1, -1).filter((_, index) => index % 2 === 1);
    return {
      from: from.word,
      to: to.word,
      route: routeOf(from.word, to.word),
      path: curve(from, passed, to, isDownwards),
    };
  });
  links.sort((a, b) => ROUTES.indexOf(a.route) - ROUTES.indexOf(b.route));
  const { width, height } = graph.graph();
  return { width, height, boxes, links };
}

/** Whether the words stand in the ladder one after another. */
function holds(ladder: string[], words: string[]): boolean {
  const first = ladder.indexOf(at(words, 0));
  return first >= 0 && words.every((word, index) => ladder[first + index] === word);
}

function* stepsOf({ levels }: Diagram, longer: string[]): Iterable<[string, string]> {
  for (const [depth, level] of levels.entries()) {
    for (const { word, next } of level) {
      for (const place of next) yield [word, at(at(levels, depth + 1), place).word];
    }
  }
  for (const [index, word] of longer.slice(1).entries()) yield [at(longer, index), word];
}

function measurer(): (word: string) => number {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  if (!context) throw new Error("This browser cannot measure text.");
  context.font = `${FONT_SIZE}px monospace`;
  return (word) => Math.ceil(context.measureText(word).width);
}

function curve(from: Box, passed: Point[], to: Box, isDownwards: boolean): string {
  const edgeOf = ({ x, y, width }: Box, sign: number): Point =>
    isDownwards ? { x, y: y + (sign * WORD_HEIGHT) / 2 } : { x: x + (sign * width) / 2, y };
  let last = edgeOf(from, 1);
  let path = `M${last.x} ${last.y}`;
  for (const next of [...passed, edgeOf(to, -1)]) {
    const [x, y] = [(last.x + next.x) / 2, (last.y + next.y) / 2];
    path += isDownwards ? `C${last.x} ${y} ${next.x} ${y}` : `C${x} ${last.y} ${x} ${next.y}`;
    path += ` ${next.x} ${next.y}`;
    last = next;
  }
  return path;
}
