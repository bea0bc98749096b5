export { expect, type Locator, type Page } from "@playwright/test";
export * from "./corpus.ts";
export * from "./fixtures.ts";
export * from "./page.ts";
