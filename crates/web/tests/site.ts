import { readFileSync } from "node:fs";
import { test as base, expect, type Page } from "@playwright/test";

/** A test that also fails if the page throws, logs an error, or asks anything of another host. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      // The browser itself logs a download that a test has made to fail.
      if (message.type() === "error" && !message.text().includes("net::ERR_FAILED")) faults.push(message.text());
    });
    page.on("request", (request) => new URL(request.url()).origin !== baseURL && faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export async function openFiles(page: Page, contents: Record<string, string | Buffer>) {
  const files = Object.entries(contents).map(([name, it]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(it),
  }));
  await page.getByLabel("Open a list").setInputFiles(files);
}

export const openList = (page: Page, name: string, content: string | Buffer) => openFiles(page, { [name]: content });

export const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

export const tallies = (page: Page) => page.locator(".tally b");
export const marked = (page: Page) => page.locator(".route.commonest li");
export const rows = (page: Page) => page.getByRole("list", { name: "Your ladder" }).getByRole("listitem");
export const play = (page: Page, ...words: string[]) => page.keyboard.type(`${words.join("\n")}\n`);

/** Two ways from cat to dog, by cot and cog or by bat, bag and bog. */
export const ANIMALS = "cat\ncot\ncog\ndog\nbat\nbag\nbog\n";

export async function setListOption(page: Page, label: string, value: string | true) {
  const control = page.getByLabel(label);
  await control.waitFor({ state: "attached" });
  if (!(await control.isVisible())) await page.getByText("How to read the list").first().click();
  if (value === true) await control.check();
  else if (await control.evaluate((it) => it.matches("select"))) await control.selectOption(value);
  else await control.fill(value).then(() => control.press("Enter"));
}

export async function savedPicture(page: Page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save picture").click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** Holds back the files whose addresses match, until the returned function is called. */
export async function holdBack(page: Page, files: RegExp) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.context().route(files, (route) => released.then(() => route.continue()).catch(() => undefined));
  return release;
}

export const ENGINE = /engine.*\.packed$/;

/** Stores a game as a release would have, and opens its address. */
export async function openStored(page: Page, id: string, record: string, link = "/#/play") {
  // This screen only waits for a file, so it starts no engine.
  await page.goto("/#/race?list=none");
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [`word-ladder/game/${id}`, record] as const);
  await page.goto(link);
  await expect(rows(page).first()).toBeVisible();
}
