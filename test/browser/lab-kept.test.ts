// Nothing that people do in the lab is lost.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "puppeteer-core";
import { describe, expect, test } from "vitest";
import { money, signedMoney } from "../../src/lib/base/numbers.ts";
import { BROWSERS, textsOf } from "../support/browsers.ts";
import { ROOT } from "../support/cli.ts";
import { chipsShown, openFile, playSet, retype, savedFile } from "../support/lab-lcr.ts";
import { click, expectAccessible, openLab, PHONE, press, put, sees, spot, yourGames } from "../support/lab-page.ts";
import { answered, choose, drop, folderWith, urlStateOf, reportOf, saved } from "../support/lab-simulate.ts";

const CRAPS = { view: "play", scenario: "game: craps", seed: "1" } as const;
const RELEASED = JSON.parse(readFileSync(join(ROOT, "test/fixtures/browser-1.json"), "utf8"));

const stick = async (page: Page) => (await textsOf(page, ".view-play .craps-stick"))[0];

async function withStorage(page: Page, items: Record<string, string>) {
  await page.evaluate((own) => void Object.assign(localStorage, own), items);
  await page.reload();
}

/** Of a run that was stopped. */
async function gamesPlayed(page: Page) {
  await sees(page, "the run was stopped after");
  await answered(page);
  const [text] = await textsOf(page, ".sim-outcome");
  return Number(/stopped after ([\d,]+)/.exec(text)?.[1].replaceAll(",", ""));
}

describe.each(BROWSERS)("in %s", (browser) => {
  test("a replay of Craps that is taken over outlasts a reload, Esc and another variant", async () => {
    const scenario = "game: craps\ncompare: [pass, iron-cross]";
    const { page, troubles } = await openLab({ view: "watch", scenario, seed: "1", step: "2" }, { browser });
    await click(page, "Take over");
    await put(page, "field");
    await press(page, "r", 2);
    await sees(page, "Roll 4");
    const before = await stick(page);
    await page.reload();
    await sees(page, "You took over after roll 2");
    expect(await stick(page)).toBe(before);
    await press(page, "Escape");
    await sees(page, "Roll 2 of");
    await page.select("select[name=variant]", "iron-cross");
    expect(await yourGames(page)).toEqual([expect.stringMatching(/taken over after roll 2 \| Net .* after 4 rolls/)]);
    await click(page, "Go on");
    await expect.poll(() => stick(page), { timeout: 20_000 }).toBe(before);
    expect(troubles).toEqual([]);
  });

  test("starting again loses no game, and a deleted one can be brought back", async () => {
    const { page, troubles } = await openLab(CRAPS, { browser, ...PHONE });
    for (const [index, again] of ["Same dice again", ...Array(6).fill("Start again")].entries()) {
      await sees(page, "Pick a chip");
      await click(page, "Roll");
      await press(page, "r", index);
      await click(page, again);
    }
    const all = await yourGames(page);
    expect(all.map((row) => /after (\d)/.exec(row)?.[1]).join("")).toBe("7654321");
    await click(page, "Delete: Craps");
    await expectAccessible(page);
    await click(page, "Undo: Craps");
    expect(await yourGames(page)).toEqual(all);
    await click(page, "Delete: Craps");
    await page.reload();
    expect(await yourGames(page)).toEqual(all.slice(1));
    await click(page, "Play");
    await click(page, "Go on");
    await sees(page, "Rolled");
    await click(page, "Roll");
    expect((await yourGames(page)).map((row) => /after (\d)/.exec(row)?.[1]).join("")).toBe("754321");
    expect(troubles).toEqual([]);
  });

  test("two tabs with one game each keep their own", async () => {
    const first = (await openLab(CRAPS, { browser })).page;
    await click(first, "Roll");
    await expect.poll(async () => (await urlStateOf(first))?.kept).toBeDefined();
    const second = (await openLab(await urlStateOf(first), { browser })).page;
    await sees(second, "Rolled");
    await click(second, "Roll");
    await press(second, "r", 2);
    await first.bringToFront();
    await first.waitForFunction(() => Object.values(localStorage).join().includes("after 4 rolls"));
    await click(first, "Roll");
    expect(await yourGames(first)).toEqual(["Craps | Net $0 after 2 rolls", "Craps | Net $0 after 4 rolls"]);
  });

  test("a game of LCR keeps its party, its result and its whole review, and the next has new dice", async () => {
    const { page, troubles, downloads } = await openLab(
      { view: "play", scenario: "game: lcr", seed: "2" },
      { browser },
    );
    await page.locator("[value=full]").click();
    await retype(page, "[aria-label='Name in seat 1']", "Ada");
    await page.keyboard.press("Enter");
    await sees(page, "Ada, it is your turn");
    const save = await savedFile(page, downloads);
    await playSet(page);
    const review = async () => {
      await click(page, "Review the choices");
      await sees(page, "Ada chose best in");
      return textsOf(page, ".lcr-ending p, .lcr-review p");
    };
    const before = await review();
    await page.reload();
    expect(await review()).toEqual(before);
    await click(page, "New game");
    await sees(page, "seed 2, game 2");
    expect(await page.$eval("input[aria-label='Name in seat 1']", ({ value }) => value)).toBe("Ada");
    await page.locator(".lcr button.primary").click();
    await page.waitForSelector(".lcr-game");
    expect((await yourGames(page)).map((row) => row.split(" | ")[1])).toEqual([
      expect.stringMatching(/^In round 1, after \d turn/),
      before[0],
    ]);
    await openFile(page, save);
    await sees(page, "Ada, it is your turn");
    await sees(page, "seed 2, game 1");
    expect(troubles).toEqual([]);
  });

  test("a replay of LCR that is taken over outlasts a reload and Esc", async () => {
    const { page } = await openLab({ view: "watch", scenario: "game: lcr", seed: "4", step: "2" }, { browser });
    await page.locator("[title='Take over (T)']").click();
    await playSet(page);
    const [ending] = await textsOf(page, ".lcr-game .lcr-ending");
    await page.reload();
    await sees(page, "Without you");
    expect(await textsOf(page, ".lcr-game .lcr-ending")).toEqual([ending]);
    await press(page, "Escape");
    await sees(page, "Turn 2 of");
    expect(await yourGames(page)).toEqual([expect.stringMatching(/^LCR, taken over: .* wins/)]);
  });

  test("a stopped run outlasts a reload and a dropped file, and goes on, from its run.json too", async () => {
    const scenario = "game: craps\nseed: 3\ngames: 1e13\n";
    const { page, troubles, downloads } = await openLab({ view: "simulate", scenario }, { browser });
    await sees(page, "so far.");
    await click(page, "Stop");
    const played = await gamesPlayed(page);
    const record = await saved(page, downloads, "run.json");
    await page.reload();
    expect(await gamesPlayed(page)).toBe(played);
    await drop(page, "footer", "own.json", '{"game": "lcr", "games": 100, "description": "Dropped"}');
    await sees(page, "Dropped");
    expect(await yourGames(page)).toEqual([expect.stringContaining(`stopped after ${played.toLocaleString("en")}`)]);
    await choose(page, join(folderWith({ "run.json": record }), "run.json"));
    expect(await gamesPlayed(page)).toBe(played);
    await click(page, "Go on");
    await sees(page, "so far.");
    await click(page, "Stop");
    expect(await gamesPlayed(page)).toBeGreaterThan(played);
    expect(troubles).toEqual([]);
  });

  test("what the first release kept opens whole, from its links too", async () => {
    const { page, troubles } = await openLab({ view: "games" }, { browser });
    await withStorage(page, RELEASED.storage);
    expect(await yourGames(page)).toHaveLength(RELEASED.ends.length + 1);
    const follow = (parts: Record<string, string>) =>
      page.evaluate((hash) => void (location.hash = hash), String(new URLSearchParams({ view: "play", ...parts })));
    for (const [index, { id }] of JSON.parse(RELEASED.storage["dicelab.craps"]).games.entries()) {
      const [[seed, , scenario, variant], { net, up }] = [JSON.parse(id), RELEASED.ends[index]];
      await follow({ scenario, seed, ...(variant && { variant }) });
      await sees(page, `seed ${seed}, game`);
      await expect.poll(() => stick(page), { timeout: 20_000 }).toContain(`Net${signedMoney(net)}`);
      for (const [bet, cents] of Object.entries<number>(up))
        expect(await textsOf(page, `${spot(bet)} .unseen`)).toEqual([
          expect.stringContaining(`${bet} ${money(cents)}`),
        ]);
    }
    await follow({ scenario: "game: lcr", seed: "9" });
    await sees(page, "Set 2 of 3");
    expect((await chipsShown(page)).chips).toHaveLength(3);
    await page.reload();
    expect(await yourGames(page)).toHaveLength(RELEASED.ends.length + 1);
    expect(troubles).toEqual([]);
  });
});

test("a run that is stopped and goes on ends with the figures of one that never stopped", async () => {
  const scenario = "game: craps\nseed: 3\ngames: 3M\nstrategy: three-point-molly\n";
  const { page, downloads } = await openLab({ view: "simulate", scenario, file: "s.yaml" });
  await sees(page, "so far.");
  await click(page, "Stop");
  await gamesPlayed(page);
  await page.reload();
  await click(page, "Go on");
  await page.waitForSelector(".sim-progress");
  await answered(page);
  const report = reportOf(["run", "s.yaml"], folderWith({ "s.yaml": scenario }));
  expect(await saved(page, downloads, "summary.csv")).toBe(report.read("summary.csv"));
});

test("what this version cannot read is listed, and can be copied to a file", async () => {
  const newer = RELEASED.storage["dicelab.lcr.game"].replace('"format": 2', '"format": 3');
  const { page, downloads } = await openLab({ view: "games" });
  await withStorage(page, { "dicelab.lcr.game": newer, "dicelab.kept.new": '{"format":99}' });
  expect(await saved(page, downloads, "kept.json", "Copy it to a file")).toBe('{"format":99}');
  await click(page, "Look again");
  await sees(page, "cannot be restored");
  expect(await savedFile(page, downloads, "Copy it to a file")).toBe(newer);
});
