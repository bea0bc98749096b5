import { test as base, expect } from "@playwright/test";
import { DIST, type Site, serve } from "./server.ts";

interface Fixtures {
  /** Console errors that a test brings about on purpose: `expectedErrors.push(/404/)`. */
  expectedErrors: RegExp[];
}

/** Playwright's `test`, with `dist/` served. It fails on a console error, a crash or a request to another host. */
export const test = base.extend<Fixtures, { site: Site }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { config }) => {
      const site = await serve(DIST, config.workers === 1 ? Number(process.env.PORT ?? 0) : 0);
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site.url),

  expectedErrors: [
    async ({ context }, use) => {
      const expected: RegExp[] = [];
      const faults: string[] = [];
      context.on("console", (message) => {
        if (message.type() === "error") faults.push(`console: ${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (error) => faults.push(`uncaught: ${error.error().stack || error.error()}`));
      context.on("request", (request) => {
        const { hostname } = new URL(request.url());
        if (hostname && hostname !== "127.0.0.1") faults.push(`request to another host: ${request.url()}`);
      });
      await use(expected);
      expect(faults.filter((fault) => !expected.some((pattern) => pattern.test(fault)))).toEqual([]);
    },
    { auto: true },
  ],
});
