/**
 * The page's whole state lives in its address, after the `#`, so that any static host serves every
 * link. Each screen reads its own parameters, and leaves the others as they are.
 */

import { useState } from "preact/hooks";
import { useWindowEvent } from "./useWindowEvent.ts";

export const SCREENS = ["race", "explore", "play"] as const;
export type Screen = (typeof SCREENS)[number];

/** New values for parameters. Null removes one. */
export type Changes = Record<string, string | number | null>;

export interface Address {
  screen: Screen;
  parameters: URLSearchParams;
  /** Counts the times that the reader has asked for an address, even for the same one again. */
  visit: number;
  /** Changes the parameters, as a new visit. */
  go(changes: Changes): void;
  /** Records in place what this visit came to. It does nothing once the reader has moved on. */
  amend(changes: Changes): void;
}

export function linkTo(screen: Screen, changes: Changes = {}, base?: URLSearchParams): string {
  const parameters = new URLSearchParams(base);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) parameters.delete(name);
    else parameters.set(name, String(value));
  }
  const query = parameters.toString().replaceAll("%2C", ",");
  return `#/${screen}${query && `?${query}`}`;
}

/** A link in full, to be sent to someone. */
export const absolute = (link: string): string => new URL(link, location.href).href;

function parse(hash: string): Pick<Address, "screen" | "parameters"> {
  const [, name, query] = /^#\/(\w*)\??(.*)$/.exec(hash) ?? [];
  return { screen: SCREENS.find((screen) => screen === name) ?? "race", parameters: new URLSearchParams(query) };
}

export function currentWith(changes: Changes): string {
  const { screen, parameters } = parse(location.hash);
  return linkTo(screen, changes, parameters);
}

let latest = { hash: location.hash, visit: 0 };

export function useAddress(): Address {
  const [{ hash, visit }, show] = useState(latest);
  function read(visit: number) {
    latest = { hash: location.hash, visit };
    show(latest);
  }
  useWindowEvent("hashchange", () => read(latest.visit + 1));
  return {
    ...parse(hash),
    visit,
    go(changes) {
      const link = currentWith(changes);
      if (link !== location.hash) history.pushState(null, "", link);
      read(latest.visit + 1);
    },
    amend(changes) {
      if (visit !== latest.visit || location.hash !== latest.hash) return;
      history.replaceState(null, "", currentWith(changes));
      read(visit);
    },
  };
}

/** A parameter's distinct items. They stand between commas, and a comma within one follows a backslash. */
export function itemsOf(text: string | null): string[] {
  return [...new Set(text?.match(/(\\.|[^,])+/g)?.map((item) => item.replace(/\\([\\,])/g, "$1")))];
}

/** The parameter that holds these items, or null if there are none. */
export function joined(items: readonly string[]): string | null {
  return items.map((item) => item.replace(/[\\,]/g, "\\$&")).join() || null;
}

/** A parameter that counts something, or null if it is absent or anything else. */
export function countOf(text: string | null): number | null {
  return text !== null && /^\d{1,9}$/.test(text) ? Number(text) : null;
}
