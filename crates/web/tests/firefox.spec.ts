/** Each screen's main job in Firefox, which FIREFOX names. Playwright drives only its own build, so Puppeteer does. */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { type Browser, launch, type Page } from "puppeteer-core";
import { answer } from "./command.ts";
import { ANIMALS } from "./site.ts";

const { FIREFOX } = process.env;
test.skip(!FIREFOX, "FIREFOX does not name a browser");

let firefox: Browser;
let tab: Page;
let downloads: string;

test.beforeAll(async () => {
  downloads = test.info().outputPath();
  const extraPrefsFirefox = { "browser.download.folderList": 2, "browser.download.dir": downloads };
  firefox = await launch({ browser: "firefox", executablePath: FIREFOX, timeout: 0, extraPrefsFirefox });
  tab = await firefox.newPage();
  tab.setDefaultTimeout(0);
  await tab.setViewport({ width: 1280, height: 800 });
});

test.afterAll(() => firefox?.close());

const expectTexts = (selector: string, texts: unknown[]) =>
  expect.poll(() => tab.$$eval(selector, (all) => all.map((it) => it.textContent))).toEqual(texts);

test("a race runs, and ends on the command's counts", async ({ baseURL }) => {
  const traces = ["bfs", "astar"].map((solver) => answer(`solve cold warm --trace --solver ${solver}`));
  await tab.goto(`${baseURL}/#/race?from=cold&to=warm&solvers=bfs,astar`);
  await tab.locator(".timeline input").click();
  await tab.keyboard.press("End");
  await expectTexts(
    ".tally b",
    traces.map(({ expanded }) => expanded.toLocaleString("en")),
  );
  await expectTexts(
    ".lane li",
    traces.flatMap(({ ladder }) => ladder),
  );
  await expectTexts(".verdict", [expect.stringContaining("A* wins")]);
});

test("a list is opened and explored, and a word avoided", async ({ baseURL }, info) => {
  writeFileSync(info.outputPath("mine.txt"), ANIMALS);
  await tab.goto(`${baseURL}/#/explore?from=cat&to=dog&list=mine.txt`);
  await expectTexts(".list-name", ["mine.txt"]);
  await (await tab.$("input[type=file]"))?.uploadFile(info.outputPath("mine.txt"));
  await expectTexts(".box", ["cat", "cot", "cog", "dog"]);
  await tab.locator(".box ::-p-text(cot)").click();
  await tab.locator("::-p-text(Avoid this word)").click();
  await expectTexts(".box", ["cat", "bat", "bag", "bog", "dog"]);
});

test("a dictionary's two files are chosen together, and the picture is saved", async ({ baseURL }, info) => {
  const [dic, aff] = [info.outputPath("en.dic"), info.outputPath("en.aff")];
  writeFileSync(dic, "2\ncat/S\ncot/S\n");
  writeFileSync(aff, "SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n");
  await tab.goto(`${baseURL}/#/explore?from=cats&to=cots`);
  await expectTexts(".list-name bdi", ["English"]);
  await (await tab.$("input[type=file]"))?.uploadFile(dic, aff);
  await expectTexts(".list-name", ["en.dic + en.aff4 words"]);
  await tab.waitForSelector(".answer[aria-busy=false] .box");
  await tab.locator("button::-p-text(Save picture)").click();

  const path = `${downloads}/cats-cots.svg`;
  await expect.poll(() => existsSync(path) && readFileSync(path, "utf8")).toMatch(/<\/svg>$/);
  const picture = await firefox.newPage();
  await picture.goto(pathToFileURL(path).href);
  const words = await picture.$$eval("text", (all) => all.map((it) => [it.textContent, getComputedStyle(it).fill]));
  expect(words).toEqual(["cats", "cots", "The only one"].map((word) => [word, "rgb(255, 255, 255)"]));
  await picture.close();
});

test("the command's puzzle is played, with a hint and across a reload", async ({ baseURL }) => {
  const { ladder } = answer("puzzle --letters 4 --steps 4 --seed 5");
  await tab.goto(`${baseURL}/#/play?practice=5`);
  await tab.locator("button::-p-text(Hint)").click();
  await expectTexts(".message", [expect.stringContaining("4 steps away")]);
  for (const [step, word] of ladder.slice(1).entries()) {
    await tab.keyboard.type(`${word}\n`);
    await expectTexts(".board li", ladder.slice(0, step + 2));
    if (step > 0) continue;
    await tab.reload();
    await expectTexts(".board li", ladder.slice(0, 2));
  }
  await expectTexts(".result [role=alert] p", ["4 steps, on par, with 1 hint."]);
});
