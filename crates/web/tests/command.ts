/** The `word-ladder` command, whose answers the package and the site must match. */

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const TARGET = fileURLToPath(new URL("../../../target/", import.meta.url));

export function run(line: string, ...more: string[]) {
  const program = process.env.WORD_LADDER ?? `${TARGET}debug/word-ladder`;
  const result = spawnSync(program, [...line.split(" "), ...more], { encoding: "utf8" });
  if (result.error) throw result.error;
  return result;
}

/** Each line of the command's JSON. */
export function answers(line: string, ...more: string[]) {
  const { stdout, stderr } = run(line, ...more, "--json");
  if (stdout === "") throw new Error(`${line} gave no answer: ${stderr}`);
  return stdout
    .trim()
    .split("\n")
    .map((text) => JSON.parse(text));
}

export const answer = (line: string, ...more: string[]) => answers(line, ...more)[0];
