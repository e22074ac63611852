/** What matters is on the screen, and within the keyboard's reach. */

import { expect, type Locator } from "@playwright/test";
import { answer } from "./command.ts";
import { button, openList, openStored, rows, test } from "./site.ts";

/** Wholly on the screen, with nothing over its middle. */
async function expectInView(target: Locator) {
  await expect(target).toBeInViewport({ ratio: 0.99 });
  const isOnTop = (element: Element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  await expect.poll(() => target.evaluate(isOnTop)).toBe(true);
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a phone shows the winner without scrolling", async ({ page }) => {
  const [fewest, most] = ["bidirectional", "bfs"].map(
    (name) => answer(`solve cold warm --trace --solver ${name}`).expanded,
  );
  await page.setViewportSize({ width: 375, height: 553 });
  await page.goto("/#/race?from=cold&to=warm&solvers=bfs,bidirectional");
  await expect(page.locator(".verdict")).toHaveText(
    `Bidirectional wins, with ${fewest} words expanded, against ${most.toLocaleString("en")} for the last.`,
  );
  await expectInView(page.locator(".verdict"));
});

test("a laptop shows four lanes together", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto("/#/race?from=cold&to=warm&solvers=bfs,bidirectional,astar,buckets");
  await expect(page.locator(".map")).toHaveCount(4);
  for (const part of await page.locator(".map, .lane .report, .ideas li").all()) await expectInView(part);
});

for (const [width, height] of [
  [375, 553],
  [454, 320],
  [568, 320],
  [844, 340],
  [1280, 800],
] as const) {
  test(`the last word, the next, the end and the keys all fit in ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const played of [[], ["slack", "stack", "stalk", "stale", "shale", "share", "shore", "store", "stare"]]) {
      const game = { version: 1, start: "black", end: "white", par: 6, played, hints: 0 };
      await openStored(page, "practice/5-6-1", JSON.stringify(game), "/#/play?practice=1&letters=5&steps=6");
      const parts = [rows(page).last(), page.getByRole("textbox"), page.getByRole("img", { name: "The end" })];
      // A row's label stands to its left, and needs this much.
      const [row, frame] = [await rows(page).last().boundingBox(), await page.locator(".so-far").boundingBox()];
      expect((row?.x ?? 0) - (frame?.x ?? 0)).toBeGreaterThanOrEqual(40);
      for (const part of [...parts, button(page, "Hint"), button(page, "Enter")]) await expectInView(part);
    }
  });
}

test("a phone shows a long file name's count on one line, and the whole of its error", async ({ page }) => {
  const name = "a_very_long_name_for_a_list_of_words_from_somewhere_else";
  await page.setViewportSize({ width: 375, height: 553 });
  await page.goto("/#/race");
  await button(page, "Settings").click();
  await openList(page, `${name}.txt`, "cat\ncot\n");
  expect((await page.getByText("2 words", { exact: true }).boundingBox())?.height).toBeLessThan(25);
  await openList(page, `${name}.zip`, `PK\x03\x04${"\0".repeat(60)}`);
  await expect(page.getByRole("alert")).toContainText("unpack it, and open the list inside");
  await expectInView(page.getByRole("alert"));
});

for (const size of ["100%", "200%"]) {
  test(`no screen is wider than a phone, with text at ${size}`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto("/#/race?from=cold&to=warm");
    await page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), size);
    for (const [screen, part] of Object.entries({ Race: ".map", Explore: ".box", Play: ".tile" })) {
      await page.getByRole("link", { name: screen, exact: true }).click();
      await expect(page.locator(part).first()).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), screen).toBe(0);
    }
  });
}

test("the focus stays in the answer when the button that had it goes", async ({ page }) => {
  const ladders = page.getByRole("region", { name: "Ladders" });
  const panel = page.getByRole("region", { name: "Chosen word" });
  await page.goto("/#/explore?from=cold&to=warm");
  await button(page, "cord").press("Enter");
  await button(page, "Avoid this word").press("Enter");
  await expect(button(page, "cord")).toHaveCount(0);
  await expect(ladders).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(ladders).toBeFocused();

  await button(page, "cord").press("Enter");
  await panel.getByRole("button", { name: "cold" }).press("Enter");
  await expect(panel).toBeFocused();
  await button(page, "Close").press("Enter");
  await expect(button(page, "cold")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(panel).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(panel).toHaveCount(0);
});
