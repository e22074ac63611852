/** A diagram that has been laid out. Lengths are in CSS pixels. */

export const WORD_HEIGHT = 30;
export const FONT_SIZE = 15;
export const MARGIN = 12;
const PADDING = 11;

/** Which ladder a word or link is drawn as part of, from the lowest to the one on top. */
export const ROUTES = ["other", "longer", "commonest"] as const;
export type Route = (typeof ROUTES)[number];

export interface Box {
  word: string;
  route: Route;
  /** Its centre. */
  x: number;
  y: number;
  width: number;
}

export interface Drawing {
  width: number;
  height: number;
  boxes: Box[];
  /** The marked routes come last, and so lie on top. */
  links: { from: string; to: string; route: Route; path: string }[];
}

/** How wide a box must be to hold each of these. */
export function boxWidths(texts: string[]): number[] {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  if (!context) throw new Error("This browser cannot measure text.");
  context.font = `${FONT_SIZE}px monospace`;
  return texts.map((text) => Math.ceil(context.measureText(text).width) + 2 * PADDING);
}
