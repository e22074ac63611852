/**
 * Times the package against the command, on the same pairs, and checks that the answers agree.
 * Usage: npm run measure [-- COMMAND], after `cargo xtask web --build` and `cargo build --release`.
 */

import { deepStrictEqual } from "node:assert";
import { spawnSync } from "node:child_process";
import { WordGraph } from "word-ladder";

const COMMAND = process.argv[2] ?? "../../target/release/word-ladder";
const ROUNDS = 5;

/** @typedef {{ start: string, end: string }} Pair */
/** @typedef {{ moves: import("word-ladder").Move, solver?: import("word-ladder").SolverName, pairs: number }} Case */

/** @type {Case[]} */
const CASES = [
  { moves: "change", pairs: 10_000 },
  { moves: "edit", pairs: 5000 },
  { moves: "change", solver: "bidirectional", pairs: 20_000 },
  { moves: "change", solver: "astar", pairs: 5000 },
  { moves: "change", solver: "bfs", pairs: 2000 },
  { moves: "change", solver: "two-ended", pairs: 500 },
];

/** @type {<Value>(work: () => Value) => [milliseconds: number, value: Value]} */
function timed(work) {
  const before = performance.now();
  const value = work();
  return [performance.now() - before, value];
}

/** @type {(each: Case, pairs: Pair[]) => [milliseconds: number, ladders: string[][]]} */
function runCommand({ moves, solver }, pairs) {
  const flags = ["--json", "--threads", "1", "--moves", moves, ...(solver ? ["--solver", solver] : ["--commonest"])];
  const input = pairs.map(({ start, end }) => `${start} ${end}\n`).join("");
  const [time, result] = timed(() => spawnSync(COMMAND, ["batch", ...flags], { input, maxBuffer: 2 ** 30 }));
  if (result.status !== 0) throw result.error ?? new Error(String(result.stderr));
  const lines = String(result.stdout).trim().split("\n");
  return [time, lines.map((line) => JSON.parse(line).ladder)];
}

/** @type {(values: number[]) => number} */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

for (const each of CASES) {
  const { moves, solver, pairs: count } = each;
  const graph = await WordGraph.builtIn({ moves });
  const pairs = graph.puzzles({ letters: 5, steps: [4, 12], uniform: true, count });
  const [ours, native] = /** @type {[number[], number[]]} */ ([[], []]);
  for (let round = 0; round < ROUNDS; round += 1) {
    const [time, ladders] = timed(() => pairs.map(({ start, end }) => graph.solve(start, end, { solver })));
    const [whole, expected] = runCommand(each, pairs);
    const [startUp] = runCommand(each, pairs.slice(0, 1));
    deepStrictEqual(ladders, expected);
    ours.push((1000 * time) / pairs.length);
    native.push((1000 * (whole - startUp)) / pairs.length);
  }
  const [a, b] = [median(ours), median(native)];
  console.log(
    `${solver ?? "default"}, ${moves}: ${a.toFixed(1)} µs against ${b.toFixed(1)} µs, ${(a / b).toFixed(2)} times`,
  );
}
