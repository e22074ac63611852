import { devices, expect, type Page } from "@playwright/test";
import { answer } from "./command.ts";
import { button, clipboard, test } from "./site.ts";

const KEY = "word-ladder/game/daily/2027-03-01";
/** Stored by the first release of the site. Never edit it: every later release must open it. */
const VERSION_1 = '{"version":1,"start":"cold","end":"warm","par":4,"played":["cord"],"hints":2}';

const rows = (page: Page) => page.getByRole("list", { name: "Your ladder" }).getByRole("listitem");
const stored = (page: Page) => page.evaluate((key) => localStorage.getItem(key), KEY);

async function openWith(page: Page, record: string) {
  await page.goto("/#/play");
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, record] as const);
  await page.reload();
  await expect(rows(page).first()).toBeVisible();
}

const play = (page: Page, ...words: string[]) => page.keyboard.type(`${words.join("\n")}\n`);

test.beforeEach(({ page }) => page.clock.setFixedTime("2027-03-01T23:30:00Z"));
// It is already the next day there, and the puzzle is the same.
test.use({ timezoneId: "Pacific/Auckland" });

test("today's puzzle is the command's, survives a reload, and gives a result to copy", async ({ page }) => {
  const { ladder } = answer("puzzle --letters 4 --steps 4 --seed 20270301");
  await page.goto("/#/play");
  await expect(rows(page)).toHaveText(ladder.slice(0, 1));
  await play(page, ...ladder.slice(1, 3));
  await expect(rows(page)).toHaveText(ladder.slice(0, 3));
  await page.reload();
  await expect(rows(page)).toHaveText(ladder.slice(0, 3));
  await play(page, ...ladder.slice(3));
  await button(page, "Copy result").click();
  expect(await clipboard(page)).toContain("4 steps, on par, with no hints");
  expect(await clipboard(page)).not.toContain(ladder[1]);
});

test("a game stored as version 1 opens whole", async ({ page }) => {
  await openWith(page, VERSION_1);
  await expect(rows(page)).toHaveText(["cold", "cord"]);
  await play(page, "card", "ward", "warm");
  await expect(page.getByRole("alert")).toContainText("4 steps, on par, with 2 hints");
});

test("a damaged record starts afresh, and a later version's is left alone", async ({ page }) => {
  await openWith(page, '{"version":1,"start":"cold","played":7');
  await expect(rows(page)).toHaveCount(1);
  await openWith(page, '{"version":99}');
  await button(page, "Hint").click();
  await expect(page.getByText("could not store your progress")).toBeVisible();
  expect(await stored(page)).toBe('{"version":99}');
});

test("each refusal has its reason", async ({ page }) => {
  await openWith(page, VERSION_1);
  const reasons = {
    cor: "needs 4 letters",
    cord: "still “cord”",
    ward: "changes 2 letters",
    cold: "already in your ladder",
    corx: "not in the word list",
  };
  for (const [word, reason] of Object.entries(reasons)) {
    await play(page, word);
    await expect(page.getByRole("status")).toContainText(reason);
    for (const _ of word) await page.keyboard.press("Backspace");
  }
  await expect(rows(page)).toHaveCount(2);
});

test("a hint marks a letter and then gives the word, and undo takes it back", async ({ page }) => {
  await openWith(page, VERSION_1);
  const [best] = answer("hint cord warm").next;
  await button(page, "Hint").click();
  await expect(page.getByRole("status")).toContainText("3 steps away");
  await button(page, "Hint").click();
  await expect(page.getByRole("textbox")).toHaveText(best);
  await page.keyboard.press("Enter");
  await expect(rows(page)).toHaveText(["cold", "cord", best]);
  await button(page, "Undo").click();
  await expect(rows(page)).toHaveText(["cold", "cord"]);
  expect(JSON.parse((await stored(page)) ?? "")).toMatchObject({ played: ["cord"], hints: 4 });
});

test.describe("on a phone", () => {
  test.use({ viewport: devices["iPhone SE"].viewport, hasTouch: true });

  test("a practice puzzle is played by touch", async ({ page }) => {
    const { ladder } = answer("puzzle --letters 3 --steps 3 --seed 5");
    await page.goto("/#/play?practice=5&letters=3&steps=3");
    for (const word of ladder.slice(1)) {
      for (const key of [...word, "Enter"]) await button(page, key).tap();
    }
    await expect(page.getByRole("alert")).toContainText("A shortest ladder!");
  });

  test("no screen is wider than the phone", async ({ page }) => {
    for (const [screen, part] of Object.entries({ race: ".map", explore: ".box", play: ".tile" })) {
      await page.goto(`/#/${screen}`);
      await expect(page.locator(part).first()).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), screen).toBe(0);
    }
  });
});
