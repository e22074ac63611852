/** The list that answers is the one that the reader means, or the page says that it is not. */

import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { answer, run } from "./command.ts";
import { ANIMALS, button, marked, openFiles, openList, setListOption, tallies, test } from "./site.ts";

const FRENCH = "café\ncage\npage\n";
const DIC = "4\ncat/S\ncot\ncog\ndog/S\n";
const AFF = "SET UTF-8\nNOSUGGEST !\nSFX S Y 1\nSFX S 0 s .\n";

test("a saved index brings its moves, and takes them away again", async ({ page }, info) => {
  const [list, index] = [info.outputPath("words.txt"), info.outputPath("words.index")];
  writeFileSync(list, "cat\ncoat\nboat\n");
  expect(run("index --moves edit --dict", list, index).status).toBe(0);
  await page.goto("/#/explore?from=cat&to=boat");
  await page.getByLabel("Open a list").setInputFiles(index);
  await expect(marked(page)).toHaveText(answer("solve cat boat --dict", index).ladder);
  await expect(page.getByLabel("Add or remove")).toBeChecked();
  await page.getByLabel("Add or remove").click();
  await expect(page.getByRole("alert")).toContainText("3 and 4 letters");
  await button(page, "Let a step add or remove a letter").click();
  await expect(marked(page)).toHaveCount(3);
  await button(page, "Go back to the English list").click();
  await expect(page.getByLabel("Add or remove")).not.toBeChecked();
});

test("a link knows its list under any name, and no other list under the same", async ({ page, context }) => {
  await page.goto("/#/race?from=café&to=page&list=fr.txt&fold-accents=yes&solvers=depth-map&at=1");
  await openList(page, "fr.txt", FRENCH);
  await expect(tallies(page)).toHaveText(["1"]);

  const reader = await context.newPage();
  await reader.goto(page.url());
  await openList(reader, "fr.txt", `${FRENCH}rage\n`);
  await expect(reader.getByText("not the list that this link was made with")).toBeVisible();
  await expect(tallies(reader)).toHaveCount(0);
  await openList(reader, "fr (1).txt", FRENCH);
  await expect(reader.locator(".pin.start")).toHaveText("cafe");
  await expect(tallies(reader)).toHaveText(["1"]);
  await expect(reader.getByRole("status")).toHaveCount(0);

  await reader.reload();
  await openList(reader, "fr.txt", `${FRENCH}rage\n`);
  await button(reader, "Use it anyway").click();
  await expect(reader.getByText("The dots are the 4 words")).toBeVisible();
});

test("a link without a checksum keeps its options and moment, and says what it cannot check", async ({ page }) => {
  await page.goto("/#/race?from=café&to=dog&list=fr.txt&fold-accents=yes&moves=edit&solvers=bfs&at=2");
  await openList(page, "fr (1).txt", `${ANIMALS}café\ncafs\ncats\n`);
  await expect(page.getByText("does not say what its list held")).toBeVisible();
  await expect(page.locator(".pin.start")).toHaveText("cafe");
  await expect(tallies(page)).toHaveText(["2"]);
  await expect(button(page, "Play")).toBeVisible();
});

test("affixes go only with their own dictionary", async ({ page }) => {
  const name = page.locator(".list-name");
  await page.goto("/#/explore?from=cat&to=dog");
  await openFiles(page, { "index.dic": DIC, "index.aff": AFF });
  await expect(name).toHaveText("index.dic + index.aff6 words");
  await openList(page, "index.dic", "3\nrot/S\nrat/S\nrad/S\n");
  await expect(name).toHaveText("index.dic3 words");
  await expect(page.getByText("choose the .dic and .aff files together")).toBeVisible();
  await openList(page, "index.aff", AFF);
  await expect(name).toHaveText("index.dic + index.aff6 words");

  await openList(page, "index.aff", `${AFF}SFX T Y 1\nSFX T 0 en .\n`);
  await expect(page.getByText("needs the file “index.dic”")).toBeVisible();
  await openList(page, "index.dic", "2\nrot/T\nrat\n");
  await expect(name).toHaveText("index.dic + index.aff3 words");
});

test("two lists chosen together are refused", async ({ page }) => {
  await page.goto("/#/explore?from=cat&to=dog");
  await openFiles(page, { "one.txt": ANIMALS, "two.txt": FRENCH });
  await expect(page.getByText("Nothing was opened. Choose one list")).toBeVisible();
  await expect(page.locator(".list-name")).toContainText("English");
});

test("a list stays as it was opened, and keeps its options when opened again", async ({ page }, info) => {
  const path = info.outputPath("mine.txt");
  writeFileSync(path, `${ANIMALS}côt\n`);
  await page.goto("/#/explore?from=cat&to=dog");
  await page.getByLabel("Open a list").setInputFiles(path);
  await expect(page.getByText("8 words")).toBeVisible();
  writeFileSync(path, `${ANIMALS}côt\ndot\ndig\n`);
  await setListOption(page, "Fold accents", true);
  await expect(page.getByText("7 words")).toBeVisible();
  await page.getByLabel("Open a list").setInputFiles(path);
  await expect(page.getByText("9 words")).toBeVisible();
});

test("hidden words do not pass for commonness", async ({ page }) => {
  const ladders = page.getByRole("region", { name: "Ladders" });
  await page.goto("/#/explore?from=cat&to=dog&list=en.dic&aff=en.aff&slack=1");
  await openFiles(page, { "en.dic": "8\ncat\ncot/!\ncog\ndot\ndog\nbat\nbag\nbog\n", "en.aff": AFF });
  await expect(ladders.getByRole("heading", { level: 3 })).toHaveText([
    "One of them",
    "Clear of hidden words, in 4 steps",
  ]);
  await expect(ladders).toContainText("does not say which words are common");
});

test("FASTA and FASTQ give one word a record", async ({ page }) => {
  await page.goto("/#/explore?from=acgt&to=tcga");
  await openList(page, "reads.fa", ">a\nAC\nGT\n>b\nAC\nGA\n>c\nTC\nGA\n");
  await expect(marked(page)).toHaveText(["acgt", "acga", "tcga"]);
  await openList(page, "reads.fq", ["ACGT", "TCGT", "TCGA"].map((read) => `@r\n${read}\n+\nIIII\n`).join(""));
  await expect(page.locator(".list-name")).toHaveText("reads.fq3 words");
  await expect(marked(page)).toHaveText(["acgt", "tcgt", "tcga"]);
});
