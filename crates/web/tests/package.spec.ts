/** The tarball, installed in an empty folder and used from Node. */

import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import type * as Package from "word-ladder";
import manifest from "../package/package.json" with { type: "json" };
import { answer, answers, run, TARGET } from "./command.ts";

const TARBALL = `${TARGET}web/word-ladder-${manifest.version}.tgz`;

let folder: string;
let installed: typeof Package;
let graph: Package.WordGraph;

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "word-ladder-"));
  execSync(`npm install --prefix . --offline --no-audit "${TARBALL}"`, { cwd: folder });
  installed = await import(pathToFileURL(join(folder, "node_modules/word-ladder/dist/index.js")).href);
  graph = await installed.WordGraph.builtIn();
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("the README's first example prints a ladder", () => {
  const readme = readFileSync(join(folder, "node_modules/word-ladder/README.md"), "utf8");
  writeFileSync(join(folder, "example.mjs"), /```js\n(.*?)```/s.exec(readme)?.[1] ?? "");
  const printed = execFileSync(process.execPath, ["example.mjs"], { cwd: folder, encoding: "utf8", env: {} });
  expect(printed.match(/\w+/g)).toEqual(answer("solve cold warm").ladder);
});

const QUESTIONS: Record<string, () => object> = {
  "solve cold warm": () => graph.solution("COLD", "warm"),
  "solve cold xyzq": () => graph.solution("cold", "xyzq"),
  "solve black white --slack 2": () => graph.solution("black", "white", { slack: 2 }),
  "solve cold warm --steps 7": () => graph.solution("cold", "warm", { steps: 7 }),
  "solve cold warm --via bolt": () => graph.solution("cold", "warm", { via: "bolt" }),
  "solve cold warx --require-end": () => graph.solution("cold", "warx", { requireEnd: true }),
  "solve cat stone --moves edit,anagram": () => graph.withMoves(["edit", "anagram"]).solution("cat", "stone"),
  "all cold warm --limit 2 --avoid cord": () => graph.all("cold", "warm", { limit: 2, avoid: ["cord"] }),
  "all cold warm --steps 5 --limit all": () => graph.all("cold", "warm", { steps: 5, limit: "all" }),
  "hint cold warm": () => graph.hint("cold", "warm"),
  "hint love hate --slack 2": () => graph.hint("love", "hate", { slack: 2 }),
  "check cold cord cold --no-repeats": () => graph.check("cold -> cord -> cold", { noRepeats: true }),
  "check cold cord --end warm": () => graph.check(["cold", "cord"], { end: "warm" }),
};

for (const [line, ask] of Object.entries(QUESTIONS)) {
  test(`it answers as \`${line}\` does`, () => {
    expect(ask()).toEqual({ ...answer(line), notes: expect.any(Array) });
  });
}

test("solve gives the command's ladder, with or without options", () => {
  expect(graph.solve("HEAD", "tail")).toEqual(answer("solve head tail").ladder);
  expect(graph.solve("head", "tail", { solver: "astar" })).toEqual(answer("solve head tail --solver astar").ladder);
  expect(graph.solve("head", "tail", { slack: 2 })).toEqual(answer("solve head tail --slack 2").ladder);
});

test("from lists what the command lists", () => {
  expect(graph.from("cold", { within: 2 })).toEqual(answers("from cold --within 2"));
});

test("no ladder is null, and an unlisted end gets a note", () => {
  expect(graph.solve("cold", "xyzq")).toBeNull();
  expect(graph.solution("cold", "xyzq").notes).toEqual([expect.stringContaining("xyzq")]);
});

test("every solver traces as it does in the command", async () => {
  const solvers = await installed.solvers();
  expect(solvers.length).toBeGreaterThan(0);
  for (const { name } of solvers) {
    const { ladder, expanded, trace } = answer(`solve head tail --threads 1 --trace --solver ${name}`);
    expect(graph.trace("head", "tail", { solver: name }), name).toMatchObject({ ladder, expanded, trace });
  }
});

const PUZZLES: Record<string, Package.PuzzleOptions> = {
  "--letters 4 --steps 5 --seed 7": { letters: 4, steps: 5, seed: 7 },
  "--letters 5 --steps 3-8 --unique --fresh": { letters: 5, steps: "3-8", unique: true, fresh: true },
  "--letters 4 --steps 4 --uniform --seed 18446744073709551615": {
    letters: 4,
    steps: 4,
    uniform: true,
    seed: 2n ** 64n - 1n,
  },
  "--letters 4 --steps 3,4,4,6 --min-detour 1": { letters: 4, steps: [3, 4, 4, 6], minDetour: 1 },
  "--start cold --steps 4 --no-suffix s,ed": { start: "cold", steps: 4, noSuffix: ["s", "ed"] },
};

for (const [line, options] of Object.entries(PUZZLES)) {
  test(`it makes the puzzles of \`${line}\``, () => {
    expect(graph.puzzles({ ...options, count: 30 })).toEqual(answers(`puzzle ${line} --count 30`));
  });
}

test("published puzzles do not come again, and a shortfall is explained", async () => {
  const own = await installed.WordGraph.fromWords(["cat", "cot", "cog", "dog"]);
  const request = { letters: 3, steps: 1, count: 3 };
  const all = own.puzzles(request);
  expect([all.length, all.notes]).toEqual([3, []]);
  const rest = own.puzzles({ ...request, published: [{ start: "cot", end: "cat" }, ["cog", "dog"]] });
  expect(rest.map(({ start, end }) => [start, end].sort())).toEqual([["cog", "cot"]]);
  expect(rest.notes).toEqual([expect.stringContaining("`published`")]);
});

test("errors and notes name the package's options, and leave the graph usable", () => {
  const advice = expect.stringContaining('use `moves: "edit"` to add');
  const error = expect.objectContaining({ code: "different-lengths", message: advice });
  expect(() => graph.solve("cold", "warmth")).toThrow(error);
  const [note = ""] = graph.solution("cold", "warm", { avoid: "`ab`" }).notes;
  expect(installed.mentions(note)).toEqual([{ option: "avoid" }, ' names "`ab`", which is not in the word list']);
  expect(installed.mentions('`slack: 2` or `case: "keep"`')).toEqual([
    { option: "slack", value: "2" },
    " or ",
    { option: "case", value: "keep" },
  ]);
  expect(() => graph.all("cold", "warm", { steps: 30, timeout: 0.05 })).toThrow("time limit");
  expect(graph.solve("cold", "cord")).toEqual(["cold", "cord"]);
});

test("a wrong argument is named", async () => {
  // @ts-expect-error
  expect(() => graph.solve("cold", "warm", { slak: 1 })).toThrow("slak");
  // @ts-expect-error
  expect(() => graph.solve("cold", 5)).toThrow("must be a string");
  // @ts-expect-error
  expect(() => graph.puzzles({ letters: 4, steps: 4, count: "all" })).toThrow("count");
  expect(() => graph.solve("cold", "warm", { slack: -1 })).toThrow("slack");
  expect(() => graph.solve("cold", "warm", { slack: Number.NaN })).toThrow("slack");
  expect(() => graph.solve("cold", "warm", { timeout: -1 })).toThrow("timeout");
  expect(() => graph.puzzles({ letters: 4, steps: 4, seed: -1 })).toThrow("seed");
  // @ts-expect-error
  await expect(installed.WordGraph.builtIn({ moves: "jump" })).rejects.toThrow("jump");
  // @ts-expect-error
  await expect(installed.WordGraph.fromBytes("words.txt")).rejects.toThrow("content");
});

test("it takes words, with the list options", async () => {
  const words = new Set(["cat", "cot", "bat", "bot", "coat"]);
  const own = await installed.WordGraph.fromWords(words, { moves: "edit", exclude: ["cot"], common: "built-in" });
  expect([own.size, own.has("Cat"), own.has("cot"), own.hasCommonness]).toEqual([4, true, false, true]);
  expect(own.solve("bot", "coat")).toEqual(["bot", "bat", "cat", "coat"]);
});

test("it reads files: compressed, in another encoding, and Hunspell's pair", async () => {
  const { WordGraph } = installed;
  const latin2 = Buffer.from("\xb3za\n\xb3ka\nb4d\n", "latin1");
  const polish = await WordGraph.fromBytes(new Blob([gzipSync(latin2)]), { encoding: "iso-8859-2", format: "lines" });
  expect(polish.solve("łza", "łka")).toEqual(["łza", "łka"]);
  expect(polish.notes).toEqual([expect.stringContaining("b4d")]);
  await expect(WordGraph.fromBytes(latin2)).rejects.toThrow("`encoding`");

  const stems = await WordGraph.fromBytes(Buffer.from("2\ncat/S\ncot/X\n"), { aff: Buffer.from("NEEDAFFIX X\n") });
  expect([stems.has("cat"), stems.has("cot")]).toEqual([true, false]);
});

test("it takes an ArrayBuffer from another realm", async () => {
  const bytes: ArrayBuffer = runInNewContext("Uint8Array.from(codes).buffer", { codes: Buffer.from("cat\ncot\n") });
  expect(bytes instanceof ArrayBuffer).toBe(false);
  expect((await installed.WordGraph.fromBytes(bytes)).size).toBe(2);
});

test("it opens an index that the command saved", async () => {
  const [list, index] = [join(folder, "words.txt"), join(folder, "words.index")];
  writeFileSync(list, "cat\ncot\ncoat\ncoast\n");
  expect(run("index --labels --moves edit --dict", list, index).status).toBe(0);
  const saved = await installed.WordGraph.fromBytes(readFileSync(index));
  expect([saved.moves, saved.hasCommonness]).toEqual(["edit", false]);
  expect(saved.solve("cat", "coast", { solver: "hub-labels" })).toEqual(["cat", "coat", "coast"]);
  await expect(installed.WordGraph.fromBytes(readFileSync(index), { moves: "swap" })).rejects.toThrow("contradicts");
});

test("random questions get the same answers and notes from a list and from its index", async () => {
  let state = 1;
  const below = (bound: number) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  const word = (letters: number) => Array.from({ length: letters }, () => "abcde"[below(5)]).join("");
  const [list, index] = [join(folder, "random.txt"), join(folder, "random.index")];
  for (const moves of ["change", "edit"] as const) {
    const rows = Array.from({ length: 700 }, () => `${word(2 + below(4))} ${1 + below(300)}\n`);
    writeFileSync(list, `${rows.join("")}a7 1\n`);
    expect(run(`index --moves ${moves} --dict`, list, index).status).toBe(0);
    const fromList = await installed.WordGraph.fromBytes(readFileSync(list), { moves });
    const fromIndex = await installed.WordGraph.fromBytes(readFileSync(index));
    expect(fromIndex.notes.join()).toContain("`anySymbols`");
    for (let seed = 0; seed < 12; seed++) {
      const [letters, steps] = [3 + below(2), 1 + below(4)];
      const [a, b, c] = [word(letters), word(letters), word(letters)];
      const ask = (words: Package.WordGraph) => [
        words.notes,
        words.solution(a, b, { suggestSlack: true }),
        words.solution(a, b, { slack: steps, avoid: c }),
        words.all(a, b),
        words.diagram(a, b),
        words.hint(a, b),
        words.check([a, c, b]),
        words.from(a, { within: steps }),
        words.puzzles({ letters, steps, seed, count: 40 }),
      ];
      expect(ask(fromIndex)).toEqual(ask(fromList));
    }
  }
});
