export * from "../../tests/e2e/support/index.ts";
export * from "./games.ts";
export * from "./measure.ts";
export * from "./peers.ts";
export * from "./report.ts";
export { test } from "./visitor.ts";
