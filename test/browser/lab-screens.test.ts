// On small screens, the dice, the message and the next control are in view together, and nothing is cut off.
import type { Page } from "puppeteer-core";
import { describe, expect, test } from "vitest";
import { BROWSERS, open, report, textsOf } from "../support/browsers.ts";
import { click, openLab, press, put, sees, spot } from "../support/lab-page.ts";

const SIZES = [
  { width: 390, height: 720 },
  { width: 360, height: 640 },
  { width: 844, height: 340 },
  { width: 1366, height: 650 },
];
const NAMES = ["Grandmother", "Grandfather", "Cousin Bartholomew"].flatMap((start) =>
  ["Wilhelmina", "Wilma", "Smith-Jones", "Smith-Brown"].map((end) => `${start} ${end}`),
);
const twelve = (human: boolean) =>
  JSON.stringify({ game: "lcr", wilds: true, players: NAMES.map((name) => ({ name, human })) });

/** Those that are missing, off the screen, scrolled away or covered, at their top or their bottom. */
function outOfSight(page: Page, selectors: string[]) {
  return page.evaluate(
    (all) =>
      all.filter((selector) => {
        const found = [...document.querySelectorAll(selector)];
        const isSeen = (own: Element) => {
          const { x, width, top, bottom } = own.getBoundingClientRect();
          return [top + 2, bottom - 2].every((y) => own.contains(document.elementFromPoint(x + width / 2, y)));
        };
        return found.length === 0 || !found.every(isSeen);
      }),
    selectors,
  );
}

const expectInSight = (page: Page, ...selectors: string[]) =>
  expect.poll(() => outOfSight(page, selectors), { timeout: 5000 }).toEqual([]);

describe.each(BROWSERS.flatMap((browser) => SIZES.map((size) => ({ browser, ...size }))))("%j", (screen) => {
  test("Craps shows the dice, the pass line, a refusal and Roll, and holds still", async () => {
    const { page } = await openLab({ view: "play", scenario: "game: craps", seed: "7" }, screen);
    await put(page, "come");
    const needed = [".craps-dice", ".craps-call", spot("pass"), ".craps-chips", ".craps-roll"];
    await expectInSight(page, ...needed, ".craps-refusal");
    const tops = () =>
      page.$$eval(`${spot("pass")}, ${spot("place 6")}, .craps-roll`, (all) =>
        all.map((own) => own.getBoundingClientRect().top),
      );
    const before = await tops();
    for (let roll = 1; roll <= 10; roll++) {
      await put(page, "pass", "come", "dont-come", "field");
      await press(page, "r");
      await sees(page, `Roll ${roll}`);
      expect(await tops()).toEqual(before);
    }
    await expectInSight(page, ...needed);

    const watch = await openLab({ view: "watch", scenario: "game: craps\nstrategy: iron-cross", step: "2" }, screen);
    await sees(watch.page, "Roll 2 of");
    await expectInSight(
      watch.page,
      ".craps-dice",
      ".craps-call",
      spot("pass"),
      ".transport button",
      "[aria-current=step]",
    );
  });

  test("LCR shows the dice, twelve names that differ and all eleven victims", async () => {
    const { page } = await openLab({ view: "play", scenario: twelve(true), seed: "7" }, screen);
    await click(page, "Start the game");
    await expectInSight(page, ".lcr-circle", ".lcr-throw", ".lcr-throwing button");
    await press(page, "t");
    await expectInSight(page, ".lcr-circle", ".lcr-dice li", ".lcr-prompt", ".lcr-victims button");
    expect(new Set(await textsOf(page, ".lcr-victims button")).size).toBe(11);
    expect(new Set(await textsOf(page, ".lcr-seat .lcr-name")).size).toBe(12);

    const watch = await openLab({ view: "watch", scenario: twelve(false), seed: "7", step: "1" }, screen);
    await sees(watch.page, "Turn 1 of");
    await expectInSight(watch.page, ".lcr-circle", ".lcr-dice li", ".transport button");
  });
});

test.each(BROWSERS)(
  "in %s, the table of systems is whole at every width, in the lab and in the report",
  async (browser) => {
    const systems = { game: "craps", games: 200, bankroll: 300, compare: ["pass", "three-point-molly", "iron-cross"] };
    const expectWhole = async (page: Page) => {
      await page.waitForSelector("details .overview");
      await page.$$eval("details:has(.overview)", (all) => all.map((own) => (own.open = true)));
      for (const size of SIZES) {
        await page.setViewport(size);
        const widths = () =>
          page.$$eval(".scroll:has(.overview), html", (all) => all.map((own) => own.scrollWidth - own.clientWidth));
        await expect.poll(async () => Math.max(...(await widths())), { timeout: 20_000 }).toBeLessThanOrEqual(1);
      }
      expect(await textsOf(page, ".overview thead th")).toContain("Loses nearly all");
    };
    await expectWhole((await openLab({ view: "simulate", scenario: JSON.stringify(systems) }, { browser })).page);
    await expectWhole((await open(report(systems), browser)).page);
  },
);
