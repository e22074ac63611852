import { writeFileSync } from "node:fs";
import { expect, type Locator } from "@playwright/test";
import { solvers } from "word-ladder";
import { answer, run } from "./command.ts";
import { ANIMALS, button, clipboard, openList, setListOption, tallies, test } from "./site.ts";

const ONE_ROUTE = "cold\ncord\ncard\nward\nwarm\n";

test("it opens running, and ends on the command's counts and ladders", async ({ page }) => {
  await page.goto("/");
  await expect(tallies(page).first()).toHaveText(/[1-9]/);
  await page.getByRole("slider").press("End");
  for (const [lane, solver] of ["bfs", "bidirectional", "astar"].entries()) {
    const { expanded, ladder } = answer(`solve black white --trace --solver ${solver}`);
    await expect(tallies(page).nth(lane)).toHaveText(expanded.toLocaleString("en"));
    await expect(page.getByRole("article").nth(lane).getByRole("listitem")).toHaveText(ladder);
  }
  await expect(page.locator(".pin.meeting")).toHaveCount(1);
});

test("every solver of the engine is offered, and runs", async ({ page }) => {
  const names = (await solvers()).map(({ name }) => name);
  await page.goto(`/#/race?from=cat&to=dog&list=animals.txt&solvers=${names}`);
  await openList(page, "animals.txt", ANIMALS);
  await expect(page.getByRole("article")).toHaveCount(names.length);
  await expect(page.getByRole("group", { name: "Solvers" }).getByRole("checkbox")).toHaveCount(names.length);
});

test("a link holds the race and its moment, which the keyboard steps through", async ({ page }) => {
  await page.goto("/#/race?from=cat&to=stone&moves=edit&solvers=bfs,buckets&at=5");
  await expect(tallies(page)).toHaveText(["5", "5"]);
  await expect(page.getByLabel("Add or remove")).toBeChecked();
  await button(page, "Step forward").press("Enter");
  await page.getByRole("slider").press("ArrowRight");
  await expect(page).toHaveURL(/at=7/);
  await page.reload();
  await expect(tallies(page)).toHaveText(["7", "7"]);
  await page.goto("/#/race?from=cat&to=stone&moves=edit&solvers=bfs,buckets&at=3");
  await expect(tallies(page)).toHaveText(["3", "3"]);
});

test("a link copied at the last step opens there", async ({ page }) => {
  await page.goto("/#/race?from=cold&to=warm&solvers=bfs");
  await page.getByRole("slider").press("End");
  await button(page, "Copy link").click();
  const link = await clipboard(page);
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByRole("slider")).toBeVisible();
  expect(await page.getByRole("slider").inputValue()).toBe("1");
});

test("the speed outlasts a choice of solvers", async ({ page }) => {
  await page.goto("/#/race?from=cold&to=warm&solvers=bfs");
  await page.getByLabel("Speed").selectOption("4");
  await page.getByRole("checkbox", { name: "A*" }).check();
  await expect(page.getByRole("article")).toHaveCount(2);
  await expect(page.getByLabel("Speed")).toHaveValue("4");
});

test("on a list with one route, no search beats another", async ({ page }) => {
  await page.goto("/#/race?from=cold&to=warm&list=one.txt&solvers=bfs,bidirectional,astar,buckets&at=9");
  await openList(page, "one.txt", ONE_ROUTE);
  await expect(page.locator(".verdict")).toContainText("Breadth-first, Bidirectional, A* and Buckets tie");
  await expect(page.locator(".place")).toHaveText(["1st", "1st", "1st", "1st"]);
});

test("a ladder from an index has no meeting, and its words are not called unreached", async ({ page }) => {
  await page.goto("/#/race?from=cold&to=warm&list=one.txt&solvers=contraction,two-ended&at=9");
  await openList(page, "one.txt", ONE_ROUTE);
  const [contraction, twoEnded] = [page.getByRole("article").first(), page.getByRole("article").last()];
  await expect(twoEnded.locator(".pin.meeting")).toHaveText("ward");
  await expect(contraction.locator(".meeting, .marked")).toHaveCount(0);
  const place = await contraction.locator(".pin.rung").first().boundingBox();
  await page.mouse.move(place?.x ?? 0, place?.y ?? 0);
  await expect(contraction.locator(".pin.pointed small")).toHaveText("on the ladder, and not expanded");
});

test("the word under the pointer is named in every lane", async ({ page }) => {
  await page.goto("/#/race?from=cold&to=warm&at=3");
  const place = await page.locator(".pin.start").first().boundingBox();
  await page.mouse.move(place?.x ?? 0, place?.y ?? 0);
  await expect(page.locator(".pin.pointed bdi")).toHaveText(["cold", "cold", "cold"]);
});

test("with reduced motion it opens finished", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/#/race?from=cold&to=xyzq&solvers=bfs");
  await expect(page.getByText("No ladder joins these words.")).toBeVisible();
  await page.goto("/");
  await expect(tallies(page).first()).not.toHaveText("0");
  await expect(button(page, "Play again")).toBeVisible();
});

test("a bad link gets the engine's message", async ({ page }) => {
  await page.goto("/#/race?from=cold&to=warmth");
  await expect(page.getByRole("alert")).toContainText("4 and 6 letters");
  await page.goto("/#/race?solvers=bfs,guess");
  await expect(page.getByRole("alert")).toContainText("guess");
  await expect(page.getByRole("article")).toHaveCount(1);
});

test("a list's errors and notes are shown, and its options mend them", async ({ page }) => {
  await page.goto("/#/race?solvers=bfs");
  await openList(page, "polish.txt", Buffer.from("\xb3za\n\xb3ka\nika\nikr\nokr\nb4d\n", "latin1"));
  await expect(page.getByRole("alert")).toContainText("“Encoding”");
  await setListOption(page, "Encoding", "iso-8859-2");
  await expect(page.getByText(/Note: .*b4d/)).toBeVisible();
  await expect(page.getByText("The dots are the 5 words")).toBeVisible();
});

test("words from a link stay text", async ({ page }) => {
  await page.goto("/#/race?from=<b>x</b>&to=<i>y</i>&solvers=bfs");
  await expect(page.locator(".pin.start")).toHaveText("<b>x</b>");
  await page.goto("/#/race?list=<u>z</u>");
  await expect(page.getByText("the file “<u>z</u>”")).toBeVisible();
});

test("the keyboard alone asks for a race, chooses a solver and steps through it", async ({ page }) => {
  async function tabTo(target: Locator) {
    await expect(target).toBeVisible();
    for (let stops = 0; stops < 40 && !(await target.evaluate((it) => it.matches(":focus"))); stops += 1) {
      await page.keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
  }
  await page.goto("/#/race?solvers=bfs");
  await tabTo(page.getByRole("textbox", { name: "From" }));
  await page.keyboard.type("cold");
  await tabTo(page.getByRole("textbox", { name: "To" }));
  await page.keyboard.type("warm\n");
  await tabTo(page.getByRole("checkbox", { name: "A*" }));
  await page.keyboard.press("Space");
  await expect(page.locator(".pin.end")).toHaveText(["warm", "warm"]);
  await tabTo(page.getByRole("slider"));
  for (const key of ["Home", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(tallies(page)).toHaveText(["2", "2"]);
  await page.keyboard.press("Space");
  await expect(button(page, "Play again")).toBeVisible();
});

test("it races on an index that the command saved", async ({ page }, info) => {
  const [list, index] = [info.outputPath("words.txt"), info.outputPath("words.index")];
  writeFileSync(list, "cat\ncot\ncog\ndog\n");
  expect(run("index --labels --dict", list, index).status).toBe(0);
  await page.goto("/#/race?from=cat&to=dog&solvers=hub-labels&list=words.index");
  await page.getByLabel("Open a list").setInputFiles(index);
  await expect(page.getByText("The dots are the 4 words")).toBeVisible();
  await expect(page.getByRole("article").getByRole("listitem")).toHaveText(["cat", "cot", "cog", "dog"]);
});

test("going back restores the picture", async ({ page }) => {
  const picture = () =>
    page
      .locator("canvas")
      .last()
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await page.goto("/#/race?from=cold&to=warm&solvers=bfs&at=0");
  await page.locator("canvas[width]").last().waitFor();
  const blank = await picture();
  await page.getByRole("slider").press("End");
  await expect.poll(picture).not.toBe(blank);
  await page.getByRole("slider").press("Home");
  await expect.poll(picture).toBe(blank);
});
