import { devices, expect, type Page } from "@playwright/test";
import { answer } from "./command.ts";
import { button, clipboard, ENGINE, holdBack, openStored, play, rows, test } from "./site.ts";

const KEY = "word-ladder/game/daily/2027-03-01";
/** Stored by the first release of the site. Never edit it: every later release must open it. */
const VERSION_1 = '{"version":1,"start":"cold","end":"warm","par":4,"played":["cord"],"hints":2}';

const stored = (page: Page) => page.evaluate((key) => localStorage.getItem(key), KEY);

const openWith = (page: Page, record: string) => openStored(page, "daily/2027-03-01", record);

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
  expect(await clipboard(page)).toContain("#/play?day=2027-03-01");
  expect((await clipboard(page)).split("\n").slice(2, -1).join("")).toMatch(/^[🟧⬜]{16}$/u);
});

test("a game stored as version 1 opens whole", async ({ page }) => {
  await openWith(page, VERSION_1);
  await expect(rows(page)).toHaveText(["cold", "cord"]);
  await play(page, "card", "ward", "warm");
  await expect(page.getByRole("alert")).toContainText("4 steps, on par, with 2 hints");
});

test("a version 1 game goes on though its words have left the list, and the day's puzzle is another", async ({
  page,
}) => {
  expect(answer("puzzle --letters 4 --steps 4 --seed 20270301").start).not.toBe("zolq");
  await openWith(page, '{"version":1,"start":"zolq","end":"warq","par":6,"played":["colq","corq"],"hints":1}');
  await expect(rows(page)).toHaveText(["zolq", "colq", "corq"]);
  await button(page, "Hint").click();
  await expect(page.getByRole("status")).toContainText(`${answer("hint corq warq").steps} steps away`);
  await play(page, "cord", "card", "ward", "warq");
  await expect(page.getByRole("alert")).toContainText("6 steps, on par, with 2 hints");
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
    cards: "needs 4 letters",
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
  const best = answer("solve cord warm").ladder[1];
  await button(page, "Hint").click();
  await expect(page.getByRole("status")).toContainText("3 steps away");
  await button(page, "Hint").click();
  await expect(page.getByRole("textbox")).toHaveText(best);
  await page.keyboard.press("Enter");
  await expect(rows(page)).toHaveText(["cold", "cord", best]);
  await button(page, "Undo").click();
  await expect(rows(page)).toHaveText(["cold", "cord"]);
  for (const text of ["3 steps away", "Try"]) {
    await button(page, "Hint").click();
    await expect(page.getByRole("status")).toContainText(text);
    await page.reload();
  }
  expect(JSON.parse((await stored(page)) ?? "")).toMatchObject({ played: ["cord"], hints: 4 });
});

test("taps on Hint while the engine loads are answered, and cost one hint", async ({ page }) => {
  const release = await holdBack(page, ENGINE);
  await openWith(page, VERSION_1);
  await button(page, "Hint").click();
  await expect(page.getByRole("status")).toHaveText("Looking for a hint…");
  await button(page, "Hint").click({ clickCount: 3 });
  release();
  await page.keyboard.type("x");
  await expect(page.getByRole("textbox")).toHaveText("x");
  await expect(page.getByRole("status")).toContainText("3 steps away");
  expect(JSON.parse((await stored(page)) ?? "").hints).toBe(3);
});

test("while a word is checked, every tap is answered at once or ignored", async ({ page }) => {
  const release = await holdBack(page, ENGINE);
  await openWith(page, VERSION_1);
  await play(page, "card", "cart");
  await expect(page.getByRole("status")).toHaveText("Checking the word…");
  await button(page, "Undo").click();
  await expect(page.locator(".unchecked")).toHaveText(["card"]);
  await button(page, "Hint").click({ clickCount: 2 });
  await expect(page.getByRole("status")).toHaveText("Looking for a hint…");
  release();
  await expect(page.getByRole("status")).toContainText("2 steps away");
  expect(JSON.parse((await stored(page)) ?? "")).toMatchObject({ played: ["cord", "card"], hints: 3 });
});

test("a hint that comes late leaves the moves of another tab", async ({ page, context }) => {
  const release = await holdBack(page, ENGINE);
  await openWith(page, VERSION_1);
  await button(page, "Hint").click();
  // Undo needs no engine.
  const other = await context.newPage();
  await other.goto("/#/play");
  await button(other, "Undo").click();
  await expect(rows(page)).toHaveText(["cold"]);
  release();
  // The engine answers in turn, so the hint has come by the time that this word is refused.
  await play(page, "colx");
  await expect(page.getByRole("status")).toContainText("not in the word list");
  expect(JSON.parse((await stored(page)) ?? "")).toMatchObject({ played: [], hints: 2 });
});

test("a word typed over a hint's word is the one played", async ({ page }) => {
  await openWith(page, VERSION_1.replace("}", ',"hint":{"word":"card","steps":3,"isRevealed":true}}'));
  await expect(page.getByRole("textbox")).toHaveText("card");
  await play(page, "corn");
  await expect(rows(page)).toHaveText(["cold", "cord", "corn"]);
});

test("the next game takes the focus from the button that began it", async ({ page }) => {
  await openStored(page, "practice/4-4-7", VERSION_1, "/#/play?practice=7");
  await play(page, "card", "ward", "warm");
  await button(page, "Another").press("Enter");
  await expect(page.getByRole("textbox")).toBeFocused();
});

test("a hint outlasts a reload, and is counted once", async ({ page }) => {
  await openWith(page, VERSION_1);
  for (const text of ["3 steps away", "Try", "Try"]) {
    await button(page, "Hint").click();
    await expect(page.getByRole("status")).toContainText(text);
    await page.reload();
    await expect(page.getByRole("status")).toContainText(text);
    await expect(page.locator(".hinted")).toHaveCount(1);
  }
  expect(JSON.parse((await stored(page)) ?? "")).toMatchObject({ version: 1, hints: 4 });
});

test("Enter after a click on Hint plays the word that was typed", async ({ page }) => {
  await openWith(page, VERSION_1);
  await page.keyboard.type("card");
  await button(page, "Hint").click();
  await expect(page.getByRole("status")).toContainText("3 steps away");
  await page.keyboard.press("Enter");
  await expect(rows(page)).toHaveText(["cold", "cord", "card"]);
  expect(JSON.parse((await stored(page)) ?? "").hints).toBe(3);
});

test("midnight brings the next puzzle to an open page", async ({ page }) => {
  await page.goto("/#/play");
  await expect(page.getByRole("heading")).toHaveText("Today’s ladder 1 March 2027");
  await page.clock.setFixedTime("2027-03-02T00:00:01Z");
  await expect(page.getByRole("heading")).toHaveText("Today’s ladder 2 March 2027");
  await expect(rows(page)).toHaveText([answer("puzzle --letters 4 --steps 4 --seed 20270302").start]);
});

test("midnight leaves a game under way, and no longer calls it today's", async ({ page }) => {
  await openWith(page, VERSION_1);
  await page.clock.setFixedTime("2027-03-02T00:00:01Z");
  await expect(page.getByRole("heading")).toHaveText("An earlier ladder 1 March 2027");
  await page.reload();
  await expect(rows(page)).toHaveText(["cold", "cord"]);
  await page.getByRole("link", { name: "Today’s" }).click();
  await expect(page.getByRole("heading")).toHaveText("Today’s ladder 2 March 2027");
});

test("an unfinished practice game can be found again", async ({ page }) => {
  await openStored(page, "practice/4-4-7", VERSION_1);
  await page.getByText("Unfinished (1)").click();
  await page.getByRole("link", { name: "cold to warm" }).click();
  await expect(page).toHaveURL(/practice=7/);
  await expect(rows(page)).toHaveText(["cold", "cord"]);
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
});
