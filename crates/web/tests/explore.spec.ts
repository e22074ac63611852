import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { answer, answers } from "./command.ts";
import { button, openList, test } from "./site.ts";

test("the diagram holds the command's ladders, with the commonest marked", async ({ page }) => {
  const { count, ladders } = answer("all head tail --limit all");
  await page.goto("/#/explore?from=head&to=tail");
  await expect(page.getByRole("heading", { name: `${count} shortest ladders` })).toBeVisible();
  await expect(page.locator(".box")).toHaveCount(new Set(ladders.flat()).size);
  expect((await page.locator(".box.commonest").allTextContents()).sort()).toEqual(
    answer("solve head tail").ladder.sort(),
  );
});

test("a word shows its neighbours, and can be avoided and allowed again", async ({ page }) => {
  await page.goto("/#/explore?from=cold&to=warm");
  await button(page, "cord").click();
  const neighbours = answers("from cord --within 1").map(({ word }) => word);
  await expect(page.getByRole("region", { name: "Chosen word" }).getByRole("listitem")).toHaveText(neighbours);
  await button(page, "Avoid this word").click();
  await expect(page).toHaveURL(/avoid=cord/);
  await expect(page.locator(".route.commonest li")).toHaveText(answer("solve cold warm --avoid cord").ladder);
  await button(page, "Allow cord again").click();
  await expect(button(page, "cord")).toBeVisible();
});

test("the arrow keys move through the diagram", async ({ page }) => {
  await page.goto("/#/explore?from=cold&to=cord");
  await button(page, "cold").press("ArrowRight");
  await expect(page.locator(".box", { hasText: "cord" })).toBeFocused();
});

test("extra steps add a ladder in commoner words", async ({ page }) => {
  await page.goto("/#/explore?from=head&to=tail");
  await page.getByRole("radio", { name: "Two" }).check();
  await expect(page.locator(".route.longer li")).toHaveText(answer("solve head tail --slack 2").ladder);
  await expect(page.locator(".box.longer").first()).toBeVisible();
});

test("words from a list stay text, on the page and in the saved picture", async ({ page }) => {
  await page.goto("/#/explore?from=<a>&to=<b/&list=tags.txt");
  await openList(page, "tags.txt", "<a>\n<b>\n<b/\n");
  await page.getByText("How to read the list").click();
  await page.getByLabel("--any-symbols").check();
  await page.getByLabel("--format").selectOption("lines");
  await expect(page.locator(".box")).toHaveText(["<a>", "<b>", "<b/"]);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save picture").click()]);
  const picture = readFileSync(await download.path(), "utf8");
  expect(picture).toContain(">&lt;b&gt;</text>");
  expect(picture).toContain('xmlns="http://www.w3.org/2000/svg"');
});
