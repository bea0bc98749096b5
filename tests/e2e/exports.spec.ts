import { button, expect, expectAccessible, moves, open, type Page, test } from "./support";
import { AFTER_C6, byHand, copied, downloaded, GAME, share } from "./support/share.ts";

const MARKUP = `<img src=x onerror=alert(1)></svg><script>alert('&')</script>`;

/** The size of a picture, and the colours at some points of the 800 by 860 drawing, in each of its frames. */
function inspect(page: Page, bytes: Buffer, type: string, points: [number, number][]) {
  return page.evaluate(
    async ([base64, type, points]) => {
      const decoder = new ImageDecoder({ data: Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)), type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames: string[][] = [];
      const context = new OffscreenCanvas(800, 860).getContext("2d", { willReadFrequently: true });
      while (context && frames.length < (decoder.tracks.selectedTrack?.frameCount ?? 0)) {
        const { image } = await decoder.decode({ frameIndex: frames.length });
        context.drawImage(image, 0, 0, 800, 860);
        image.close();
        frames.push(points.map(([x, y]) => context.getImageData(x, y, 1, 1).data.slice(0, 3).join()));
      }
      return frames;
    },
    [bytes.toString("base64"), type, points] as const,
  );
}

const [WHITE_PIECE, LIGHT_SQUARE, BLACK_DISC] = ["255,253,248", "238,223,196", "18,16,15"];

async function print(page: Page) {
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  return page.getByRole("article");
}

test("the dialog is accessible, and names each copy button once", async ({ page }) => {
  await open(page, `${byHand(GAME)}&move=2`);
  expect(await copied(page, "Copy FEN")).toBe(AFTER_C6);
  for (const name of ["Copy FEN", "Copy PGN", "Copy link"]) await expect(button(page, name)).toHaveCount(1);
  await expect(page.getByRole("link", { name: /Lichess/ })).toHaveAttribute(
    "href",
    `https://lichess.org/analysis/standard/${AFTER_C6.replaceAll(" ", "_")}?color=white`,
  );
  await expectAccessible(page);
});

test("PGN leaves whole or filtered, under the players' names @desktop", async ({ page }) => {
  await open(page, byHand(GAME));
  const { name, bytes } = await downloaded(page, "Download PGN");
  expect(name).toBe("Réti-vs-Tartakower-1910.pgn");
  for (const [filter, text] of Object.entries({ Clocks: "%clk", Variations: "f4", Comments: "Solid" })) {
    expect(bytes.toString()).toContain(text);
    expect(await copied(page, "Copy PGN")).toContain(text);
    await page.getByRole("checkbox", { name: filter }).uncheck();
    expect(await copied(page, "Copy PGN")).not.toContain(text);
  }
});

test("pictures show the pieces, the arrows and the side to move @desktop", async ({ page }) => {
  await open(page, `${byHand(GAME)}&move=2`);
  const svg = (await downloaded(page, "Download SVG")).bytes.toString();
  expect(svg).toContain("White to move");
  expect(await copied(page, "Copy SVG")).toBe(svg);

  const { bytes } = await downloaded(page, "Download PNG");
  const [colours] = await inspect(page, bytes, "image/png", [
    [447, 433],
    [150, 350],
    [30, 830],
    [350, 250],
  ]);
  expect(colours?.slice(0, 3)).toEqual([WHITE_PIECE, LIGHT_SQUARE, WHITE_PIECE]);
  expect(colours?.[3]).toMatch(/^1[789]\d,[5-9]\d,[4-7]\d$/);

  await button(page, "Copy PNG").click();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.clipboard.read())[0]?.types))
    .toEqual(["image/png"]);
});

test("a GIF has a frame for each position of the main line @desktop", async ({ page }) => {
  await open(page, byHand(GAME));
  const { name, bytes } = await downloaded(page, "Download GIF");
  expect(name).toBe("Réti-vs-Tartakower-1910.gif");
  expect(
    await inspect(page, bytes, "image/gif", [
      [447, 433],
      [30, 830],
    ]),
  ).toEqual([
    [LIGHT_SQUARE, WHITE_PIECE],
    [WHITE_PIECE, BLACK_DISC],
    [WHITE_PIECE, WHITE_PIECE],
    [WHITE_PIECE, BLACK_DISC],
  ]);
});

test("a long GIF shows progress and can be cancelled @desktop", async ({ page }) => {
  await open(page, byHand("Nf3 Nf6 Ng1 Ng8 ".repeat(400)));
  await share(page);
  await button(page, "Download GIF").click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^[1-9]/);
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes("gif"))).toEqual([]);
});

test("printing gives the handout alone @desktop", async ({ page }) => {
  await open(page, byHand(GAME));
  await share(page);
  const handout = await print(page);
  await expect(handout.getByRole("heading")).toHaveText("Réti, Richard – Tartakower, Savielly");
  await expect(handout).toContainText("[1... e5 2. Nf3 (2. f4)]");
  await expect(handout.locator("figcaption")).toHaveText([/After 1\.\.\. c6/, /After 2\. d4/]);
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("markup in a link's game stays text in the page and in all that leaves it @desktop", async ({ page }) => {
  await open(page, byHand(`[White "${MARKUP}"] [Event "${MARKUP}"] 1. e4 {${MARKUP}} *`));
  await expect(moves(page)).toContainText(MARKUP);
  const { name, bytes } = await downloaded(page, "Download SVG");
  expect(name).toMatch(/^[\w-]+\.svg$/);

  const found = await page.evaluate(
    ([svg, snippet]) => {
      const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
      const { body } = new DOMParser().parseFromString(snippet.replace(/ style="[^"]*"/, ""), "text/html");
      return {
        titles: [picture.querySelector("title")?.textContent, body.querySelector("iframe")?.title],
        strays:
          picture.querySelectorAll("script, img, parsererror").length + body.querySelectorAll(":not(iframe)").length,
      };
    },
    [bytes.toString(), await copied(page, "Copy embed code")] as const,
  );
  expect(found).toEqual({ titles: [expect.stringContaining(MARKUP), expect.stringContaining(MARKUP)], strays: 0 });

  const handout = await print(page);
  await expect(handout.getByText(MARKUP)).toHaveCount(3);
  await expect(handout.locator("img, script")).toHaveCount(0);
});

test("one click leads to the shown position on Lichess", async ({ page }) => {
  await open(page, `${byHand(GAME)}&move=1`);
  await button(page, "Next move").click();
  await button(page, "Flip board").click();
  await expect(page.getByRole("link", { name: "Analyse on Lichess" })).toHaveAttribute(
    "href",
    `https://lichess.org/analysis/standard/${AFTER_C6.replaceAll(" ", "_")}?color=black`,
  );
});
