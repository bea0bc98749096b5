// What leaves the page: links, pictures and the handout.

import { copied } from "../tests/e2e/support/share.ts";
import { button, figure, GAMES, inTurns, median, open, paste, report, test, timed } from "./support/index.ts";

test("sharing", async ({ page }) => {
  const rows = [];
  for (const { name, text } of [GAMES.plain(), GAMES.annotated(), GAMES.repertoire()]) {
    await open(page);
    await paste(page, text);
    const link = await copied(page, "Copy link");

    const click = async (name: string, done: () => Promise<unknown>) => {
      const target = await button(page, name).elementHandle();
      return timed(page, () => Promise.all([done(), target?.dispatchEvent("click")]));
    };
    const save = (format: string) => click(`Download ${format}`, () => page.waitForEvent("download"));
    const steps = {
      "Open the link": async () => {
        await page.evaluate(() => history.pushState(null, "", "#"));
        return timed(page, () => page.evaluate((link) => location.assign(link), link));
      },
      "Make the link": () => click("Share", () => page.waitForSelector(".copyable:enabled")),
      PGN: () => save("PGN"),
      PNG: () => save("PNG"),
      GIF: () => save("GIF"),
      Handout: () => timed(page, () => page.evaluate(() => dispatchEvent(new Event("beforeprint")))),
    };
    const results = await inTurns(Object.values(steps));
    const cells = results.map((runs) =>
      [runs.map((run) => run.elapsed), runs.map((run) => run.longest)].map(median).map(figure).join(" / "),
    );
    const columns = Object.fromEntries(Object.keys(steps).map((step, index) => [step, cells[index]]));
    rows.push({ Game: name, "Link length": link.length, ...columns });
  }
  report("Sharing, in ms: in all / longest task (0 is under 50)", rows);
});
