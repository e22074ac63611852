/**
 * Times the frames of a large race in Chromium, as it plays and as it is scrubbed backwards.
 * Usage: npm run measure:frames, after `cargo xtask web --build`. CHROMIUM may name the browser.
 */

import { fileURLToPath } from "node:url";
import { chromium, expect } from "@playwright/test";
import { preview } from "vite";

const LIST = fileURLToPath(new URL("../../../data/large.txt", import.meta.url));
const RACE = "#/race?from=charge&to=comedo&list=large.txt";

/**
 * In the page: the milliseconds between frames, until the race ends or is scrubbed to its start.
 * @param {HTMLInputElement} slider
 * @param {boolean} isScrubbed
 */
async function frameGaps(slider, isScrubbed) {
  const gaps = [];
  let last = await new Promise(requestAnimationFrame);
  while (slider.valueAsNumber !== (isScrubbed ? 0 : 1)) {
    if (isScrubbed) {
      slider.valueAsNumber -= 1 / 200;
      slider.dispatchEvent(new Event("input"));
    }
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}

/** @type {(name: string, gaps: number[]) => void} */
function report(name, gaps) {
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  const slow = gaps.toSorted((a, b) => a - b)[Math.floor(gaps.length * 0.95)];
  console.log(`${name}: ${rate.toFixed(0)} frames a second; 95% of frames within ${slow?.toFixed(0)} ms`);
}

const server = await preview({ logLevel: "warn" });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
try {
  const page = await browser.newPage({ viewport: { width: 1366, height: 900 } });
  await page.goto(`${server.resolvedUrls?.local[0]}${RACE}`);
  await page.getByLabel("Open a list").setInputFiles(LIST);
  const size = page.getByText(/The dots are the \d\d,\d{3} words/);
  await expect(size).toBeVisible({ timeout: 120_000 });
  console.log(`drawn: ${/[\d,]+ words/.exec(await size.innerText())}`);

  const slider = page.getByRole("slider");
  await slider.press("Home");
  await slider.press("Space");
  report("playing", await slider.evaluate(frameGaps, false));
  console.log(`words expanded: ${(await page.locator(".tally b").allInnerTexts()).join("; ")}`);
  report("scrubbing backwards", await slider.evaluate(frameGaps, true));
} finally {
  await browser.close();
  await server.close();
}
