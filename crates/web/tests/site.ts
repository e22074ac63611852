import { test as base, expect, type Page } from "@playwright/test";

/** A test that also fails if the page throws, logs an error, or asks anything of another host. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => new URL(request.url()).origin !== baseURL && faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export async function openList(page: Page, name: string, content: string | Buffer) {
  await page.getByLabel("Open a list").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

export const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());
