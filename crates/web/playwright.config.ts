import { defineConfig } from "@playwright/test";

const PORT = 4183;

export default defineConfig({
  testDir: "tests",
  outputDir: "../../target/web/test-results",
  forbidOnly: true,
  reporter: "list",
  // Generous, since a busy machine must not fail a test.
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: `http://localhost:${PORT}`,
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
  webServer: { command: `npm run serve -- --port ${PORT} --strictPort`, port: PORT },
});
