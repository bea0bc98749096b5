import { defineConfig } from "@playwright/test";
import { chromiumOptions, firefoxOptions } from "./tests/e2e/support/browsers.ts";

export default defineConfig({
  testDir: "tests/e2e",
  forbidOnly: !!process.env.CI,
  workers: process.env.CI ? 2 : 1,
  // Headless browsers now and then crash. A test that needed its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 20_000,
    launchOptions: chromiumOptions(),
    permissions: ["clipboard-read", "clipboard-write"],
  },
  projects: [
    { name: "desktop", grepInvert: /@phone/, use: { viewport: { width: 1280, height: 800 } } },
    {
      name: "phone",
      grepInvert: /@desktop/,
      use: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
    },
    {
      // This channel drives an ordinary Firefox over WebDriver BiDi. Playwright 1.66 sends a command that ESR lacks.
      name: "firefox",
      grep: /@firefox/,
      use: { browserName: "firefox", channel: "moz-firefox", launchOptions: firefoxOptions(), permissions: [] },
    },
  ],
});
