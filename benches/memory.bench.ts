// Whether memory stays flat over a thousand pastes and a hundred thousand steps.

import {
  currentMove,
  expect,
  generatedGame,
  instruments,
  open,
  type Page,
  paste,
  report,
  test,
} from "./support/index.ts";

/** Runs in the page. Asked again, the start-up function gives the running program. */
async function wasmBytes(): Promise<number> {
  const script = await import(document.querySelector<HTMLLinkElement>("link[rel=modulepreload]")?.href ?? "");
  return (await script.default()).memory.buffer.byteLength;
}

/** Does `part` of the work five times, and reports what is held after each. */
async function watch(page: Page, unit: string, size: number, part: (from: number) => Promise<unknown>) {
  const { held } = await instruments(page);
  const rows = [];
  for (let done = 0; done < 5 * size; done += size) {
    await part(done);
    await page.waitForTimeout(1500);
    const { heap, nodes, listeners } = await held();
    const wasm = await page.evaluate(wasmBytes);
    rows.push({
      [unit]: done + size,
      "Wasm, MB": wasm / 1e6,
      "Script, MB": heap / 1e6,
      Nodes: nodes,
      Listeners: listeners,
    });
  }
  report(`Memory over ${unit.toLowerCase()}`, rows);
}

test.beforeEach(({ page }) => open(page));

test("memory over pastes", async ({ page }) => {
  const game = generatedGame({ plies: 60, moves: 300, comments: 30 });
  await watch(page, "Pastes", 200, async (from) => {
    for (let number = from; number < from + 200; number++) await paste(page, `[Annotator "${number}"]\n${game}`);
  });
  await expect(page.locator("#paste-box")).toHaveValue(/^\[Annotator "999"/);
});

test("memory over steps", async ({ page }) => {
  await paste(page, generatedGame({ plies: 200, moves: 400, comments: 40 }));
  await page.keyboard.press("ArrowRight");
  const first = await currentMove(page).innerText();
  // To and fro between the first move and the 101st, with a frame after every twentieth step.
  const steps = async () => {
    let distinct = 0;
    for (let step = 0; step < 20_000; step++) {
      const before = document.querySelector("[aria-current]");
      const key = step % 200 < 100 ? "ArrowRight" : "ArrowLeft";
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await (step % 20 ? scheduler.postTask(() => {}) : new Promise(requestAnimationFrame));
      distinct += Number(before !== document.querySelector("[aria-current]"));
    }
    return distinct;
  };
  await watch(page, "Steps", 20_000, async () => expect(await page.evaluate(steps)).toBe(20_000));
  await expect(currentMove(page)).toHaveText(first, { useInnerText: true });
});
