/** The page's state lives after the `#`, so that any static host serves every link. */

import { useEffect, useMemo, useState } from "preact/hooks";

export const SCREENS = ["race", "explore", "play"] as const;
export type Screen = (typeof SCREENS)[number];

/** New values for parameters. Null removes one. */
export type Changes = Record<string, string | number | null>;

export interface Address {
  screen: Screen;
  parameters: URLSearchParams;
  /** Changes the parameters, as a new entry in the history. */
  go(changes: Changes): void;
  /** Changes them in place, for what the Back button should pass over. */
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

function parse(hash: string): Pick<Address, "screen" | "parameters"> {
  const [, name, query] = /^#\/(\w*)\??(.*)$/.exec(hash) ?? [];
  return { screen: SCREENS.find((screen) => screen === name) ?? "race", parameters: new URLSearchParams(query) };
}

export const currentParameters = (): URLSearchParams => parse(location.hash).parameters;

function currentWith(changes: Changes): string {
  const { screen, parameters } = parse(location.hash);
  return linkTo(screen, changes, parameters);
}

export function useAddress(): Address {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const read = () => setHash(location.hash);
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
  return useMemo(() => {
    const writeBy = (method: "pushState" | "replaceState") => (changes: Changes) => {
      history[method](null, "", currentWith(changes));
      setHash(location.hash);
    };
    return { ...parse(hash), go: writeBy("pushState"), amend: writeBy("replaceState") };
  }, [hash]);
}

/** A parameter's distinct items, which stand between commas. */
export function itemsOf(text: string | null): string[] {
  return [...new Set(text?.split(",").filter(Boolean))];
}

/** A parameter that counts something, or null if it is absent or anything else. */
export function countOf(text: string | null): number | null {
  return text !== null && /^\d{1,9}$/.test(text) ? Number(text) : null;
}
