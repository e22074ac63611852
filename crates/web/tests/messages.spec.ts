/** Messages name the page's own controls, and say why. */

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

test("a solver's refusal names solvers and moves by their labels", async ({ page }) => {
  await page.goto("/#/race?from=cat&to=boats&moves=edit&solvers=bitmap&list=mine.txt");
  await openList(page, "mine.txt", "cat\ncoat\nboat\nboats\n");
  await expect(page.getByRole("alert")).toContainText(/“Bitmap”.*“Change” and “Add or remove”.*“Bidirectional”/);
  await expect(page.getByRole("alert")).not.toContainText("`");
});

test("a table with two columns of numbers is sent to the control that mends it", async ({ page }) => {
  await page.goto("/#/explore?from=cat&to=dog&list=two.csv");
  await openList(page, "two.csv", "word,a,b\ncat,90,7\ncot,2,8\ncog,1,90\ndot,5,3\ndog,80,4\n");
  await expect(page.getByText("does not say which words are common")).toContainText("“Count column”");
  await setListOption(page, "Count column", "b");
  await expect(page.getByRole("heading", { name: "In the commonest words" })).toBeVisible();
  await expect(marked(page)).toHaveText(["cat", "cot", "cog", "dog"]);
});

test("a puzzle of an impossible size is refused in the page's words", async ({ page }) => {
  for (const size of ["steps=0", "letters=0", "letters=999", "steps=99"]) {
    await page.goto("about:blank");
    await page.goto(`/#/play?practice=1&${size}`);
    await expect(page.getByRole("alert")).toContainText("Choose other “Letters” or another “Par”");
  }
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
