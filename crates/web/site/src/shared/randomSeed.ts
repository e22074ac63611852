/** A seed that is short enough to read in a link. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 1e6);
}
