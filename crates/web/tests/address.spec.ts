/** The address is the whole state, so a link and the screen always agree. */

import { expect, type Page } from "@playwright/test";
import { ANIMALS, button, clipboard, marked, openList, setListOption, test } from "./site.ts";

const BY_COT = ["cat", "cot", "cog", "dog"];
const BY_BAT = ["cat", "bat", "bag", "bog", "dog"];

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });

test("the link names the list and its options, by whatever way the reader comes back", async ({ page }) => {
  await page.goto("/#/race?from=cat&to=dog&solvers=bfs");
  await openList(page, "mine.txt", ANIMALS.replace("cot", "côt"));
  await setListOption(page, "Fold accents", true);
  await expect(page.getByText("The dots are the 7 words")).toBeVisible();
  for (const comeBack of [
    () => link(page, "Race").click(),
    () => link(page, "Word Ladder").click(),
    () => page.goBack(),
  ]) {
    await link(page, "Play").click();
    await expect(page.locator(".board")).toBeVisible();
    await comeBack();
    await button(page, "Copy link").click();
    await expect(button(page, "Copied")).toBeVisible();
    expect(await clipboard(page)).toMatch(/list=mine.txt&list-crc=\w+&fold-accents=yes/);
  }

  const reader = await page.context().newPage();
  await reader.goto((await clipboard(page)).replace("#/race", "#/explore"));
  await openList(reader, "mine.txt", ANIMALS.replace("cot", "côt"));
  await expect(marked(reader)).toHaveText(BY_COT);
});

test("a link is answered from the list that it names, or not at all", async ({ page }) => {
  await page.goto("/#/explore?from=cat&to=dog");
  await openList(page, "mine.txt", ANIMALS);
  await expect(marked(page)).toHaveText(BY_COT);
  await page.goto("/#/explore?from=cat&to=dog&list=other.txt");
  await expect(page.getByText("needs the file “other.txt”")).toBeVisible();
  await expect(marked(page)).toHaveCount(0);
  await openList(page, "other.txt", ANIMALS.replace("cot\n", ""));
  await expect(marked(page)).toHaveText(BY_BAT);
  await page.goBack();
  await expect(marked(page)).toHaveText(BY_COT);
  await page.goto("/#/explore?from=cat&to=dog");
  await expect(page.locator(".list-name")).toContainText("English");
});

test("avoided words stay until the pair is another", async ({ page }) => {
  await page.goto("/#/explore?from=cat&to=dog&list=mine.txt&avoid=cot");
  await openList(page, "mine.txt", ANIMALS);
  await expect(marked(page)).toHaveText(BY_BAT);
  await button(page, "Explore").click();
  await setListOption(page, "Fold accents", true);
  await button(page, "Exchange the two words").click();
  await expect(marked(page)).toHaveText(BY_BAT.toReversed());
  await field(page, "From").fill("Dóg");
  await field(page, "To").fill("Cat");
  await button(page, "Explore").click();
  await expect(page).toHaveURL(/to=Cat.*avoid=cot/);
  await expect(marked(page)).toHaveText(BY_BAT.toReversed());
  await field(page, "From").fill("cog");
  await button(page, "Explore").click();
  await expect(marked(page)).toHaveText(["cog", "cot", "cat"]);
});

test("a word that holds a comma can be avoided", async ({ page }) => {
  await page.goto("/#/explore?from=cat&to=dog&list=mine.json&any-symbols=yes");
  await openList(page, "mine.json", JSON.stringify(["c,t", "c,g", "d,g", ...BY_BAT]));
  await button(page, "c,t").click();
  await button(page, "Avoid this word").click();
  await expect(button(page, "Allow c,t again")).toBeVisible();
  await expect(page.locator(".box", { hasText: "c,t" })).toHaveCount(0);
  await expect(page.locator(".box", { hasText: "bat" })).toBeVisible();
});

test("a setting is applied to the ends that the fields show", async ({ page }) => {
  await page.goto("/#/race?from=cold&to=warm&solvers=bfs");
  await field(page, "To").fill("cord");
  await page.getByRole("checkbox", { name: "A*" }).check();
  await expect(page.locator(".pin.end")).toHaveText(["cord", "cord"]);
  await link(page, "Explore").click();
  await expect(marked(page)).toHaveText(["cold", "cord"]);
  await field(page, "To").fill("bold");
  await page.getByRole("radio", { name: "One", exact: true }).check();
  await expect(marked(page)).toHaveText(["cold", "bold"]);
});

test("Race runs an unchanged pair again", async ({ page }) => {
  await page.goto("/#/race?from=cold&to=warm&solvers=bfs");
  await page.getByRole("slider").press("End");
  await expect(button(page, "Play again")).toBeVisible();
  await button(page, "Race").click();
  await expect(button(page, "Pause")).toBeVisible();
});

test("a link's unknown values can be cleared", async ({ page }) => {
  await page.goto("/#/race?from=cold&to=warm&moves=foo&solvers=dijkstra");
  await expect(page.getByRole("alert")).toContainText("foo");
  await page.getByRole("checkbox", { name: "foo" }).click();
  await expect(page.getByRole("alert")).toContainText("dijkstra");
  await page.getByRole("checkbox", { name: "dijkstra" }).click();
  await expect(page.getByRole("article")).toHaveCount(3);

  await page.goto("/#/explore?from=cat&to=dog&list=mine.txt&format=foo");
  await openList(page, "mine.txt", ANIMALS);
  await expect(page.getByRole("alert")).toContainText("foo");
  await setListOption(page, "Layout", "default");
  await expect(marked(page)).toHaveText(BY_COT);
});
