/** A diagram that has been laid out. Lengths are in CSS pixels. */

export const WORD_HEIGHT = 30;
export const FONT_SIZE = 15;

/** Which ladder a word or link is drawn as part of. */
export type Route = "commonest" | "longer" | "other";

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
