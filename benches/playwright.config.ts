import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

export default defineConfig({
  testMatch: "*.bench.ts",
  outputDir: "../test-results",
  workers: 1,
  reporter: "line",
  timeout: 30 * 60_000,
  expect: { timeout: 120_000 },
  use: { ...tests.use, actionTimeout: 120_000, viewport: { width: 1280, height: 800 } },
});
