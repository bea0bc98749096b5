import type { Page } from "@playwright/test";

/** Resolves just after the next frame is painted. */
export const nextPaint = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => scheduler.postTask(() => done(null)))));

/** All of the main thread's work, and the parts of it that the browser counts. Most of the rest is painting. */
export const KINDS = {
  Step: "TaskDuration",
  "of it script": "ScriptDuration",
  "of it style": "RecalcStyleDuration",
  "of it layout": "LayoutDuration",
};

/** The browser's own instruments for one page. */
export async function instruments(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const metrics = async () =>
    Object.fromEntries((await session.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));

  return {
    /** Slows the main thread `rate` times, as on a phone. */
    throttle: (rate: number) => session.send("Emulation.setCPUThrottlingRate", { rate }),

    /** The milliseconds that the main thread works for each of the frames that `act` runs and counts, by `KINDS`. */
    async busy(act: () => Promise<number>) {
      const before = await metrics();
      const frames = await act();
      const after = await metrics();
      return Object.values(KINDS).map((kind) => ((after[kind] - before[kind]) * 1000) / frames);
    },

    /** What is still held after garbage collection. */
    async held() {
      await session.send("HeapProfiler.collectGarbage");
      const { JSHeapUsedSize, Nodes, JSEventListeners } = await metrics();
      return { heap: JSHeapUsedSize, nodes: Nodes, listeners: JSEventListeners };
    },
  };
}

/** Runs in the page, whose record of long tasks goes back to its start. */
function longestTask(since: number) {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "longtask", buffered: true });
  const tasks = observer.takeRecords().filter(({ startTime }) => performance.timeOrigin + startTime >= since);
  observer.disconnect();
  return Math.max(0, ...tasks.map(({ duration }) => duration));
}

/**
 * Times `act` up to the frame after it, in milliseconds. `longest` is its longest task, or 0 if none took 50 ms.
 * Finding by role runs in the page and is slow there, so find what `act` needs beforehand.
 */
export async function timed(page: Page, act: () => Promise<unknown>) {
  const since = await page.evaluate(() => performance.timeOrigin + performance.now());
  const start = performance.now();
  await act();
  await nextPaint(page);
  const elapsed = performance.now() - start;
  // What is put off until later, such as saving, may block the page too.
  await page.waitForTimeout(600);
  return { elapsed, longest: await page.evaluate(longestTask, since) };
}
