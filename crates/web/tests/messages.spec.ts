/** Messages name the page's own controls, and say why. */

import { rmSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ANIMALS, button, marked, openList, setListOption, test } from "./site.ts";

test("ends of different lengths get a button, and no flag", async ({ page }) => {
  await page.goto("/#/explore?from=cat&to=horse");
  await expect(page.getByRole("alert")).toContainText("3 and 5 letters");
  await expect(page.getByRole("alert")).not.toContainText(/--|edit/);
  await button(page, "Let a step add or remove a letter").click();
  await expect(marked(page).last()).toHaveText("horse");
  await expect(page.getByLabel("Add or remove")).toBeChecked();
});

test("a list's notes and errors name the form's controls", async ({ page }) => {
  await page.goto("/#/explore?from=cat&to=dog&list=mine.txt");
  await openList(page, "mine.txt", `${ANIMALS}b4d\n`);
  await expect(page.getByText(/Note: .*b4d/)).toContainText("“Allow any symbols”");
  await setListOption(page, "Words to keep", "lots");
  await expect(page.getByRole("alert")).toContainText("“Words to keep” must be a whole number");
  await setListOption(page, "Words to keep", "5");
  await expect(page.getByRole("alert")).toContainText(/“Words to keep”.*“Commonest first”/);
});

test("a file that has changed on disk is asked for again", async ({ page }, info) => {
  const path = info.outputPath("mine.txt");
  writeFileSync(path, ANIMALS);
  await page.goto("/#/explore?from=cat&to=dog");
  await page.getByLabel("Open a list").setInputFiles(path);
  await expect(page.getByText("7 words")).toBeVisible();
  rmSync(path);
  await setListOption(page, "Fold accents", true);
  await expect(page.getByRole("alert")).toContainText("“mine.txt” has changed or moved");
  writeFileSync(path, `${ANIMALS}dot\n`);
  await page.getByLabel("Open a list").setInputFiles(path);
  await expect(page.getByText("8 words")).toBeVisible();
});

test("a race says why nothing was expanded", async ({ page }) => {
  await page.goto("/#/race?from=cat&to=pin&list=mine.txt&solvers=bfs");
  await openList(page, "mine.txt", `${ANIMALS}pin\npun\n`);
  await expect(page.locator(".verdict")).toContainText("separate parts of the graph");
});

test("it says when avoided words are why there is no ladder", async ({ page }) => {
  await page.goto("/#/explore?from=cat&to=dog&list=mine.txt&avoid=cot,bat");
  await openList(page, "mine.txt", ANIMALS);
  await expect(page.getByRole("heading", { name: "a word that you avoid" })).toBeVisible();
  await button(page, "Allow them all again").click();
  await expect(marked(page)).toHaveCount(4);
  await expect(page.getByText("does not say which words are common")).toBeVisible();
});

test("it says when a list has no pair to pick, and finds one among long words", async ({ page }) => {
  await page.goto("/#/explore");
  await openList(page, "apart.txt", "cat\ndog\n");
  await expect(page.getByRole("alert")).toContainText("no pair to pick");
  await openList(page, "long.txt", "abbreviated\nabbreviates\n");
  await expect(marked(page)).toHaveText([/abbreviate/, /abbreviate/]);
});
