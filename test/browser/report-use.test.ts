// What a reader does with the page: picks, sorts, taps, copies, saves and prints.
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { BROWSERS, countVisible, drawn, middleOf, open, report, textsOf } from "../support/browsers.ts";

const folders = {};
beforeAll(() => {
  folders.edge = report("craps-house-edge");
  folders.systems = report("craps-systems");
  folders.tables = report({ game: "lcr", sweep: { players: [3, 4, 5, 6, 7, 8, 10, 12], chips: [3, 4, 5] } });
});

async function press(page, selector, key = "Enter") {
  await page.focus(selector);
  await page.keyboard.press(key);
}

/** The contrast of an element's text against the nearest background behind it, as WCAG reckons it. */
function contrastsOf(page, selector) {
  return page.$$eval(selector, (all) => {
    const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
    const lightOf = (colour) => {
      const [red, green, blue] = channels(colour).map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    const behind = (element) => {
      const { backgroundColor } = getComputedStyle(element);
      return channels(backgroundColor)[3] === 0 ? behind(element.parentElement) : backgroundColor;
    };
    return all.map((element) => {
      const { color, fill } = getComputedStyle(element);
      const lights = [element instanceof SVGElement ? fill : color, behind(element)].map(lightOf);
      return Math.max(...lights) / Math.min(...lights);
    });
  });
}

describe.each(BROWSERS)("in %s, the page", (browser) => {
  test("gives the answer, its table and its chart, and then the rest", async () => {
    const { page } = await open(folders.systems, browser);
    const opening = await page.$$eval("header :is(.answer, table, figure)", (all) =>
      all.map((part) => part.dataset.chart ?? part.className),
    );
    expect(opening).toEqual(["answer", "overview", "outcomes"]);
    expect(await textsOf(page, "h2")).toEqual(["More charts", "Figures", "How it was made", "Data"]);
    expect((await textsOf(page, "dd pre"))[0]).toBe("dicelab run run.json");
    expect((await textsOf(page, "footer p"))[0]).toContain("can be sent as it is");
  });

  test("draws the variant that is picked, and offers to replay it", async () => {
    const { page, troubles } = await open(folders.systems, browser);
    await page.select("#chart-variant", "4");
    await drawn(page);
    expect(await countVisible(page, "#each figure")).toBe(0);
    expect(await countVisible(page, "[data-chart=comparison] .live")).toBe(1);
    const titles = await textsOf(page, "#picked .role-title-text");
    expect(titles).toEqual(expect.arrayContaining(["martingale: Bankroll over time", "Sessions 1 to 20, one by one"]));
    expect(await textsOf(page, "dd pre")).toContain("dicelab replay run.json --game worst --variant martingale");

    await page.select("#replay-variant", "3");
    expect(await textsOf(page, "dd pre")).toContain("dicelab replay run.json --game best --variant iron-cross");
    await page.select("#chart-variant", "");
    await drawn(page);
    expect(await countVisible(page, "#picked figure")).toBe(0);
    expect(await countVisible(page, "#each .live")).toBeGreaterThan(3);
    expect(troubles).toEqual([]);
  });

  test("sorts a table by its numbers, up, down and back, from the keyboard", async () => {
    const { page } = await open(folders.tables, browser);
    const turns = (await textsOf(page, ".overview thead th")).indexOf("Turns a game") + 1;
    const column = async () =>
      (await textsOf(page, `.overview tbody tr > :nth-child(${turns})`)).map(Number.parseFloat);
    const first = await column();
    // From two digits to three, which text would put out of order.
    expect([Math.min(...first) < 90, Math.max(...first) > 100]).toEqual([true, true]);
    const rising = first.toSorted((a, b) => a - b);
    expect(first).not.toEqual(rising);
    for (const expected of [rising, rising.toReversed(), first]) {
      await press(page, `.overview thead th:nth-child(${turns}) button`);
      expect(await column()).toEqual(expected);
    }
    await press(page, ".overview thead button");
    await press(page, ".overview thead button");
    expect((await textsOf(page, ".overview tbody th"))[0]).toBe("12");
  });

  test.each(["systems", "tables"])("turns the overview of %s into cards on a phone", async (name) => {
    const { page } = await open(folders[name], browser, { width: 320 });
    await page.waitForSelector(".overview.cards");
    const labels = await page.$eval(".overview tbody tr", (row) =>
      [...row.querySelectorAll("td")].map((own) => own.dataset.label),
    );
    const headings = await page.$eval(".overview thead tr", (row) => [...row.children].map((own) => own.textContent));
    expect(headings.slice(-labels.length)).toEqual(labels);
    expect(await page.$eval(".scroll:has(.overview)", (box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });

  test("shows a mark's figures after a tap near it, within the screen", async () => {
    const { page } = await open(folders.edge, browser, { width: 390 });
    const { x, y, label } = await middleOf(page, "[data-chart=win-rates] .live path[role=graphics-symbol]");
    await page.touchscreen.tap(x, y + 14);
    expect(await textsOf(page, "#tip:not([hidden])")).toEqual([label]);
    const { left, right } = await page.$eval("#tip", (tip) => tip.getBoundingClientRect().toJSON());
    expect([left >= 0, right <= 390]).toEqual([true, true]);
    await page.touchscreen.tap(3, y);
    expect(await countVisible(page, "#tip")).toBe(0);
  });

  test("closes a chart's menu on Escape", async () => {
    const { page } = await open(folders.edge, browser);
    await press(page, ".live summary");
    await page.keyboard.press("Tab");
    expect(await countVisible(page, ".vega-actions")).toBe(1);
    await page.keyboard.press("Escape");
    expect(await countVisible(page, ".vega-actions")).toBe(0);
    expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe("Save this chart");
  });

  test("copies a command from the keyboard", async () => {
    const { page } = await open(folders.edge, browser);
    await press(page, "button.copy");
    await vi.waitFor(async () => expect((await textsOf(page, "button.copy"))[0]).toBe("Copied"));
    await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
    await page.keyboard.down("Control");
    await page.keyboard.press("v");
    await page.keyboard.up("Control");
    expect(await page.$eval("textarea", ({ value }) => value)).toBe("dicelab run run.json");
  });

  test("hands over its data and its charts, from the keyboard", async () => {
    const { page, troubles, downloads } = await open(folders.edge, browser);
    const saved = async (name) => {
      const path = join(downloads, name);
      await press(page, `a[download="${name}"]`);
      await vi.waitUntil(() => existsSync(path) && statSync(path).size > 0, { timeout: 20_000 });
      return readFileSync(path);
    };
    expect(await saved("summary.csv")).toEqual(readFileSync(join(folders.edge, "summary.csv")));
    await press(page, "[data-chart=win-rates] summary");
    expect(String(await saved("win-rates.png")).slice(1, 4)).toBe("PNG");
    expect(String(await saved("win-rates.svg"))).toContain("Fair share");
    expect(troubles).toEqual([]);
  });

  test("can be read on a dark screen, and so can a chart that fills it", async () => {
    const { page } = await open(folders.edge, browser, { dark: true });
    expect(await page.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches)).toBe(true);
    await press(page, ".live summary");
    const contrasts = await contrastsOf(page, ".live text, .vega-actions > *, button.copy, th button");
    expect(contrasts.length).toBeGreaterThan(30);
    expect(Math.min(...contrasts)).toBeGreaterThan(4.5);

    await page.click(".vega-fullscreen");
    await page.waitForSelector(".live:fullscreen .vega-fullscreen-close:not([hidden])");
    const filling = await contrastsOf(page, ".live:fullscreen :is(text, .vega-fullscreen-close)");
    expect(Math.min(...filling)).toBeGreaterThan(4.5);
  });

  test("opens every fold for printing, however deep, and shuts them again", async () => {
    const { page } = await open(folders.tables, browser);
    const shut = () => page.$$eval("section details:not([open], .live *)", (all) => all.length);
    expect(await textsOf(page, "details details > summary")).toHaveLength(24);
    const before = await shut();
    await page.evaluate(() =>
      addEventListener("beforeprint", () => {
        document.body.dataset.printed = [...document.querySelectorAll("table.figures")].filter((table) =>
          table.checkVisibility(),
        ).length;
      }),
    );
    await page.pdf({ pageRanges: "1" });
    expect(await page.evaluate(() => document.body.dataset.printed)).toBe("24");
    expect(await shut()).toBe(before);
  });

  test("keeps the labels of a heat map's key apart", async () => {
    const { page } = await open(folders.tables, browser, { width: 390 });
    const boxes = await page.$$eval("[data-chart=sweep] .live .mark-text:not(.role-axis-label) text", (all) =>
      all.map((text) => ({ text: text.textContent, ...text.getBoundingClientRect().toJSON() })),
    );
    const touch = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 2 && b.top < a.bottom - 2;
    expect(boxes.map(({ text }) => text)).toContain("Fair share");
    expect(
      boxes.filter((one) => boxes.some((other) => other !== one && touch(one, other))).map(({ text }) => text),
    ).toEqual([]);
  });
});

// Firefox cannot be told to do either.
test("the page shows pictures without JavaScript, and in print", async () => {
  const showing = (page) => Promise.all(["img.still", ".live", ".copy"].map((what) => countVisible(page, what)));
  const plain = await open(folders.edge, "Chromium", { scripts: false });
  expect(await showing(plain.page)).toEqual([3, 0, 0]);
  expect(await plain.page.$eval("img.still", ({ alt }) => alt)).toContain("Craps, the pass line");
  const { page } = await open(folders.edge, "Chromium");
  expect(await showing(page)).toEqual([0, 3, 2]);
  await page.emulateMediaType("print");
  expect(await showing(page)).toEqual([3, 0, 0]);
  expect(await page.$$eval("img.still", (all) => all.every(({ naturalWidth }) => naturalWidth > 800))).toBe(true);
});
