/** Work in progress is shown, and can be cancelled and tried again. Downloads are held back to make it last. */

import { expect } from "@playwright/test";
import { ANIMALS, button, ENGINE, holdBack, marked, openList, rows, savedPicture, tallies, test } from "./site.ts";

const ANSWERS = { race: ".map", explore: ".box", play: ".tile" };

for (const [screen, answer] of Object.entries(ANSWERS)) {
  test(`a failed download of the engine can be tried again in ${screen}`, async ({ page, context }) => {
    await context.route(ENGINE, (route) => route.abort());
    await page.goto(`/#/${screen}?from=cat&to=dog`);
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await context.unroute(ENGINE);
    await button(page, "Try again").click();
    await expect(page.locator(answer).first()).toBeVisible();
  });
}

test("so can that of a worker, and another screen needs no reload", async ({ page, context }) => {
  const worker = /engine.*\.js$/;
  await context.route(worker, (route) => route.abort());
  await page.goto("/#/race");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await context.unroute(worker);
  await page.getByRole("link", { name: "Play" }).click();
  await expect(rows(page)).toHaveCount(1);
});

test("Cancel while a list loads stands until Race is pressed", async ({ page }) => {
  const release = await holdBack(page, ENGINE);
  await page.goto("/#/race?solvers=bfs");
  await openList(page, "mine.txt", ANIMALS);
  await expect(page.locator(".list-name")).toHaveText("mine.txt");
  await button(page, "Cancel").click();
  await expect(button(page, "Start again")).toBeFocused();
  release();
  // Once the worker has ended or gone quiet, nothing is left that could start a race.
  await page.waitForTimeout(1500);
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await expect(page.getByRole("article")).toHaveCount(0);
  await button(page, "Race").click();
  await expect(page.getByRole("article")).toHaveCount(1);
});

test("a race can be cancelled, and asked for again", async ({ page }) => {
  const release = await holdBack(page, /layout.*\.js$/);
  await page.goto("/#/race?from=cat&to=dog&solvers=bfs");
  await expect(page.getByRole("status")).toContainText("Searching");
  await button(page, "Cancel").click();
  await expect(page.getByText("Cancelled.")).toBeVisible();
  release();
  await button(page, "Race").click();
  await expect(tallies(page)).toHaveText([/[1-9]/]);
});

test("no picture is saved until the new one is drawn", async ({ page }) => {
  await page.goto("/#/explore?from=cold&to=cord");
  await expect(button(page, "Save picture")).toBeEnabled();
  // The layout's worker is made to keep its answers back.
  const worker = page.workers().find((worker) => worker.url().includes("layout"));
  await worker?.evaluate(() => {
    const post = self.postMessage.bind(self);
    self.postMessage = (answer: unknown) => Object.assign(self, { release: () => post(answer) });
  });
  await page.goto("/#/explore?from=cat&to=cot");
  await expect(marked(page)).toHaveText(["cat", "cot"]);
  await expect(button(page, "Save picture")).toBeDisabled();
  await expect.poll(() => worker?.evaluate(() => "release" in self)).toBe(true);
  await worker?.evaluate("release()");
  expect(await savedPicture(page)).toEqual({ name: "cat-cot.svg", text: expect.stringContaining(">cot</text>") });
});
