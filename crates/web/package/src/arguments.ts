/** Puts arguments in the form that the WebAssembly takes, which itself checks no types. */

import { Source } from "../wasm/engine.js";
import type { Bytes, ListSource, SolveOptions, Timed } from "./options.js";

export function text(value: string): string {
  if (typeof value !== "string") throw new TypeError(`a word must be a string, not ${typeof value}`);
  return value;
}

/** Whether a question needs no JSON: it has no option but a solver, and its answer can be a word a line. */
export function isPlain(start: string, end: string, options: SolveOptions): boolean {
  for (const name in options) if (name !== "solver") return false;
  return typeof (options.solver ?? "") === "string" && !text(start).includes("\n") && !text(end).includes("\n");
}

/** A call's options as JSON, and its time limit. */
export function request({ timeout, ...options }: Timed): [json: string, timeout: number | undefined] {
  return [jsonOf(options), timeout];
}

export function jsonOf(options: object): string {
  // JSON would make null of these, which means an option that was not given.
  for (const [name, value] of Object.entries(options)) {
    if (typeof value === "number" && !Number.isFinite(value)) throw new TypeError(`${name}: ${value} is not a count`);
  }
  return JSON.stringify(options);
}

export async function bytesOf(file: Bytes): Promise<Uint8Array> {
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  // By tag, since `instanceof` knows only the objects of this frame or realm.
  const tag = Object.prototype.toString.call(file);
  if (tag === "[object ArrayBuffer]") return new Uint8Array(file as ArrayBuffer);
  if (tag === "[object Blob]" || tag === "[object File]") return new Uint8Array(await (file as Blob).arrayBuffer());
  throw new TypeError("a file must be given by its content: a Uint8Array, an ArrayBuffer or a Blob");
}

export async function sourceOf(list: ListSource): Promise<Source> {
  if (list === "built-in") return Source.builtIn();
  return isArray(list) ? Source.words(JSON.stringify(list)) : Source.bytes(await bytesOf(list));
}

const isArray = (list: ListSource): list is readonly string[] => Array.isArray(list);
