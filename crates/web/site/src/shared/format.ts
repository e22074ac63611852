/** A count with its thousands marked. A string of digits may be of any size. */
export function figure(count: number | string): string {
  return BigInt(count).toLocaleString("en");
}

export function counted(count: number | string, noun: string): string {
  return `${figure(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
}
