import { expect } from "@playwright/test";
import { answer, answers } from "./command.ts";
import { button, marked, openList, savedPicture, setListOption, test } from "./site.ts";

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
  await expect(marked(page)).toHaveText(answer("solve cold warm --avoid cord").ladder);
  await button(page, "Allow cord again").click();
  await expect(button(page, "cord")).toBeVisible();
});

test("the arrow keys move through the diagram", async ({ page }) => {
  await page.goto("/#/explore?from=cold&to=cord");
  await button(page, "cold").press("ArrowRight");
  await expect(page.locator(".box", { hasText: "cord" })).toBeFocused();
});

test("extra steps add a ladder in commoner words, and no two words overlap", async ({ page }) => {
  await page.goto("/#/explore?from=cat&to=dog&list=counts.csv");
  await openList(page, "counts.csv", "word,count\ncat,90\ncot,2\ncog,1\ndog,80\nbat,70\nbag,60\nbog,50\n");
  await page.getByRole("radio", { name: "Two" }).check();
  await expect(page.locator(".route.longer li")).toHaveText(["cat", "bat", "bag", "bog", "dog"]);
  await expect(page.locator(".box.longer")).toHaveCount(3);
  const boxes = await page.locator(".box").evaluateAll((all) => all.map((box) => box.getBoundingClientRect()));
  const meet = (a: DOMRect, b: DOMRect) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(boxes.filter((a) => boxes.some((b) => a !== b && meet(a, b)))).toEqual([]);
});

test("the 362,880 ladders among 512 words are drawn", async ({ page }) => {
  const spell = (number: number) => number.toString(2).padStart(9, "0").replaceAll("0", "a").replaceAll("1", "b");
  await page.goto("/#/explore?from=aaaaaaaaa&to=bbbbbbbbb&list=cube.txt");
  await openList(page, "cube.txt", Array.from({ length: 512 }, (_, number) => spell(number)).join("\n"));
  await expect(page.locator(".box")).toHaveCount(512);
  await expect(page.locator(".link")).toHaveCount((512 * 9) / 2);
});

test("the saved picture has a key, and no trace of the chosen word", async ({ page }) => {
  await page.goto("/#/explore?from=cold&to=warm");
  const plain = await savedPicture(page);
  expect(plain.text).toContain(">In the commonest words</text>");
  expect(plain.text).toContain(">Other shortest ladders</text>");
  await button(page, "cord").click();
  expect(await savedPicture(page)).toEqual(plain);
});

test("words from a list stay text, on the page and in the saved picture", async ({ page }) => {
  await page.goto("/#/explore?from=<a>&to=<b/&list=tags.txt");
  await openList(page, "tags.txt", "<a>\n<b>\n<b/\n");
  await setListOption(page, "Allow any symbols", true);
  await setListOption(page, "Layout", "lines");
  await expect(page.locator(".box")).toHaveText(["<a>", "<b>", "<b/"]);
  const picture = (await savedPicture(page)).text;
  expect(picture).toContain(">&lt;b&gt;</text>");
  expect(picture).toContain('xmlns="http://www.w3.org/2000/svg"');
});
