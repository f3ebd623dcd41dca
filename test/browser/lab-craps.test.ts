// Craps in the lab, as a player would use it, beside what the command line says of the same dice.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "puppeteer-core";
import { describe, expect, test } from "vitest";
import { urlStateAt } from "../../src/app/url-state.ts";
import { spotsOf } from "../../src/games/craps/rules/bets.ts";
import { STANDARD_TABLE } from "../../src/games/craps/rules/options.ts";
import { BROWSERS, textsOf } from "../support/browsers.ts";
import { dicelab, scratch } from "../support/cli.ts";
import { click, expectAccessible, openLab, PHONE, press, put, sees, spot } from "../support/lab-page.ts";

const PLAIN = { view: "play", scenario: "game: craps", seed: "1" } as const;
const NIGHT = "game: craps\nstrategy: iron-cross\nbankroll: 500\nstop: { shooters: 2 }";

function terminal(command: string, scenario: string, flags: string[], more: { input?: string; log?: string } = {}) {
  const cwd = scratch();
  writeFileSync(join(cwd, "scenario.yaml"), scenario);
  writeFileSync(join(cwd, "dice.txt"), more.log ?? "");
  const { stdout, stderr } = dicelab([command, "scenario.yaml", ...flags], { cwd, input: more.input });
  return stdout + stderr;
}

const endingIn = (told: string) => /^Net .* wagered\.$/m.exec(told)?.[0] ?? `no ending in ${told}`;
const heard = async (page: Page) => (await textsOf(page, "#announcements"))[0];
const labelOf = (page: Page, bet: string) => page.$eval(spot(bet), (own) => own.firstChild?.textContent);
const focused = (page: Page) => page.evaluate(() => document.activeElement?.firstChild?.textContent);

async function tick(page: Page, label: string) {
  await page.locator(`::-p-aria(${label})`).click();
}

describe("Play", () => {
  test.each(["Chromium", "Firefox"] as const)("has the terminal's dice, messages and score in %s", async (browser) => {
    const told = terminal("play", PLAIN.scenario, ["--seed=1"], { input: `${"r\n".repeat(12)}q\n` });
    const { page, troubles } = await openLab(PLAIN, { browser });
    await put(page, "pass");
    const rolls = [...told.matchAll(/Rolled (\d \+ \d = \d+)\n.*\n.*\|  (\S.*)/g)];
    expect(rolls).toHaveLength(12);
    for (const [, roll, message] of rolls) {
      await click(page, "Roll");
      await sees(page, `Rolled ${roll}\n${message}`);
      expect(await heard(page)).toContain(`Rolled ${roll}. ${message}`);
      await click(page, "Repeat");
    }
    for (const line of [/^Score: .* after .*$/m, /^Expected: .*$/m]) await sees(page, line.exec(told)?.[0] ?? told);
    expect(troubles).toEqual([]);
  });

  test.each([{}, { ...PHONE, dark: true }])(
    "takes bets by the rules, and keeps them through a reload: %j",
    async (size) => {
      const { page, troubles } = await openLab(PLAIN, size);
      await put(page, "come");
      await sees(page, "Come can be made only while a point is on.");
      await put(page, "pass", "place 6", "place 6");
      await sees(page, "Pays 7 to 6: $10 wins $11.");
      expect(await labelOf(page, "place 6")).toBe("place 6 $10 (off)");
      await click(page, "Take off");
      await put(page, "place 6");
      await click(page, "Take off");
      await click(page, "Roll");
      expect(await heard(page)).toContain("Pass $5 wins +$5.");
      await click(page, "Roll");
      await page.waitForSelector('[aria-label="The puck is on 5"]');
      await put(page, "odds pass");
      await click(page, "Full odds");
      await put(page, "odds pass");
      await sees(page, "Odds pass $25 is above the table's limit, which for this bet is $20.");
      await expectAccessible(page);

      await page.reload();
      await sees(page, "The point is set to 5.");
      expect(await labelOf(page, "odds pass")).toBe("odds pass $20");
      await click(page, "Clear");
      expect(await heard(page)).toBe("Odds pass $20 taken down. Place 6 $5 taken down.");
      expect(troubles).toEqual([]);
    },
  );

  test("has every spot, and the keyboard alone can reach them", async () => {
    const { page, troubles } = await openLab(PLAIN);
    await sees(page, "House edge 1.41%");
    const drawn = await page.$$eval("[data-bet]", (all) => all.map((own) => own.getAttribute("data-bet")));
    const wanted = spotsOf(STANDARD_TABLE).filter(({ name }) => !/come \d/.test(name));
    expect(new Set(drawn)).toEqual(new Set(wanted.map(({ name }) => name)));

    expect(await focused(page)).toBe("Roll");
    await press(page, "Enter", 2);
    await page.keyboard.down("Shift");
    await press(page, "Tab", 9);
    await page.keyboard.up("Shift");
    expect(await focused(page)).toBe("pass");
    await press(page, "ArrowUp", 2);
    await sees(page, "House edge 2.78%");
    await press(page, "ArrowUp");
    await press(page, "3");
    await press(page, "Enter", 2);
    await press(page, "Delete");
    expect(await focused(page)).toBe("come $25");
    expect(troubles).toEqual([]);
  });

  test("lets a system play the session of replay", async () => {
    const told = terminal("replay", "game: craps\nstrategy: three-point-molly\nbankroll: 1000\ntable: { min: 5 }", [
      "--seed=1",
    ]);
    const { page, troubles } = await openLab(PLAIN);
    await sees(page, "Who bets");
    await page.select("select[name=system]", "three-point-molly");
    await tick(page, "Let this system bet for me");
    await press(page, "r", told.match(/^Roll \d+:/gm)?.length);
    await sees(page, endingIn(told));
    expect(troubles).toEqual([]);
  });

  test("changes the table, refuses a bad one, and starts again when broke", async () => {
    const { page, troubles } = await openLab({ ...PLAIN, game: "2" });
    await click(page, "Change the table");
    await page.locator("input[name=bankroll]").fill("<b>lots");
    await click(page, "Start at this table");
    await sees(page, 'bankroll is "<b>lots"');
    await page.locator("input[name=bankroll]").fill("5");
    await tick(page, "Crapless");
    await click(page, "Start at this table");
    await sees(page, "Crapless craps");
    await put(page, "any-seven");
    await click(page, "Roll");
    await sees(page, "The rail cannot cover the table's minimum of $5.");
    await click(page, "Start again");
    await sees(page, "Rail\n$5\n");
    await sees(page, "Crapless craps");
    expect(await focused(page)).toBe("Roll");
    expect(troubles).toEqual([]);
  });

  test.each(BROWSERS)(
    "in %s, has a casino's contracts, a chip and a commission, and leaves bets up",
    async (browser) => {
      const { page, troubles } = await openLab(PLAIN, { browser });
      await click(page, "Change the table");
      await page.locator("input[name=chip]").fill("0.25");
      await page.select("select[name=when]", "up-front");
      await click(page, "Start at this table");
      await sees(page, "up front");
      await click(page, "Roll");
      await sees(page, "is a natural.\n");
      await put(page, "pass", "dont-pass", "dont-pass", "buy 4");
      await sees(page, "Net\n-$0.25\n");
      await click(page, "Roll");
      await put(page, "pass");
      await page.click(spot("dont-pass"), { button: "right" });
      await page.select("select[name=system]", "iron-cross");
      for (const _ of ["on", "off"]) await page.click(".craps-system label:nth-of-type(2)");
      expect(await Promise.all(["pass", "dont-pass", "field"].map((bet) => labelOf(page, bet)))).toEqual([
        "pass $10",
        "dont-pass $5",
        "field $10",
      ]);
      expect(troubles).toEqual([]);
    },
  );

  test("shows on each spot what was won or lost there, as replay tells it", async () => {
    const told = terminal("replay", NIGHT, ["--seed=1", "--json"]);
    const events = told
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const rollAt = (at: number) => events.slice(0, at).filter(({ event }) => event === "throw").length;
    const decided = events.map((own, at) => ({ ...own, roll: rollAt(at) })).filter(({ event }) => event === "decided");
    const uneven = decided.find(({ net, stake }) => net > 0 && net !== stake);
    const loss = decided.find(({ net }) => net < 0);
    for (const { roll, bet, net } of [uneven, loss]) {
      const { page } = await openLab({ view: "watch", scenario: NIGHT, seed: "1", step: String(roll) });
      await sees(page, `Roll ${roll} of`);
      expect(await textsOf(page, `${spot(bet)} .craps-outcome`)).toEqual([net > 0 ? `+$${net}` : `-$${-net}`]);
      expect(await labelOf(page, bet)).toContain(`$${Math.abs(net)}`);
    }
  });

  test("goes on without storage", async () => {
    const { page, troubles } = await openLab({ ...PLAIN, scenario: NIGHT });
    await page.evaluateOnNewDocument(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new Error("denied");
        },
      }),
    );
    await page.reload();
    await click(page, "Roll");
    await sees(page, "a reload would lose it");
    expect(await heard(page)).toContain("Pass $10 wins +$10.");
    expect(troubles).toEqual([]);
  });
});

describe("Watch", () => {
  test.each([{}, { ...PHONE, dark: true }])(
    "tells a session as replay does, and can be taken over: %j",
    async (size) => {
      const told = terminal("replay", NIGHT, ["--seed=1"]);
      const rolled = (roll: number) => `Rolled ${new RegExp(`^Roll ${roll}: (.*?)\\.`, "m").exec(told)?.[1]}`;
      const { page, troubles } = await openLab({ view: "watch", scenario: NIGHT, seed: "1", step: "2" }, size);
      await sees(page, rolled(2));
      await click(page, "Next");
      await expect.poll(() => heard(page)).toContain(rolled(3));
      const settled = await textsOf(page, ".craps-entries li");
      expect(settled.length).toBeGreaterThan(3);
      for (const line of settled) expect(told.slice(told.indexOf("Roll 3:"), told.indexOf("Roll 4:"))).toContain(line);
      await expectAccessible(page);

      await click(page, "Take over");
      await click(page, "Clear");
      await click(page, "Roll");
      await sees(page, rolled(4));
      await click(page, "← Back to the replay");
      await sees(page, rolled(3));
      await click(page, "To the end");
      await sees(page, endingIn(told));
      expect(troubles).toEqual([]);
    },
  );

  test.each(BROWSERS)(
    "in %s, lists the rolls, and goes to one that is clicked there or on the chart",
    async (browser) => {
      const totals = [...terminal("replay", NIGHT, ["--seed=1"]).matchAll(/^Roll \d+: .*? = (\d+)/gm)].map(
        ([, own]) => own,
      );
      const url = { view: "watch", scenario: NIGHT, seed: "1", called: "worst" } as const;
      const { page, troubles } = await openLab(url, { browser });
      await sees(page, "Watch the worst session: seed 1, game 1");
      await sees(page, "Roll 0 of");
      expect(await textsOf(page, ".craps-rolls button")).toEqual(totals);
      await page.click(".craps-rolls li:nth-child(4) button");
      await sees(page, "Roll 4 of");
      await expect.poll(() => textsOf(page, ".craps-dice b")).toEqual([totals[3]]);
      const { x, y, width } = await page.$eval(".craps-course svg", (own) => own.getBoundingClientRect().toJSON());
      await page.mouse.click(Math.round(x + width - 2), Math.round(y + 20));
      await sees(page, `Roll ${totals.length} of`);
      await page.evaluate(() => {
        navigator.clipboard.writeText = async (link) => void (document.body.dataset.copied = link);
      });
      await click(page, "Copy link");
      await sees(page, "Copied");
      const link = new URL(await page.$eval("body", ({ dataset }) => String(dataset.copied)));
      expect(urlStateAt(link.hash)).toEqual({ ...url, step: String(totals.length) });
      expect(troubles).toEqual([]);
    },
  );

  test("plays recorded totals, with or without a strategy", async () => {
    const log = "7\n5\n8\n5\n6\n";
    const { page, troubles } = await openLab({ view: "watch", scenario: PLAIN.scenario, dice: log, step: "99" });
    await sees(page, /^Score: .*$/m.exec(terminal("replay", PLAIN.scenario, ["--dice=dice.txt"], { log }))?.[0] ?? "?");
    await sees(page, "Rolled a total of 6");
    await click(page, "Back");
    await sees(page, "Rolled a total of 5");
    await click(page, "Take over");
    await put(page, "hard 6");
    await sees(page, "the recorded dice hold only totals");
    expect(troubles).toEqual([]);

    const scenario = "game: craps\nstrategy: hard 6 $1";
    const refused = await openLab({ view: "watch", scenario, dice: log });
    await sees(
      refused.page,
      /dice\.txt: .*/.exec(terminal("replay", scenario, ["--dice=dice.txt"], { log }))?.[0] ?? "?",
    );
  });

  test("reaches the end of a long session, and shows a fault where it falls", async () => {
    const scenario = 'game: craps\nstrategy: { bet: pass, amount: "10 / (points_made < 8)" }\nstop: { rolls: 100000 }';
    const told = terminal("replay", scenario, ["--seed=1"]);
    const { page, troubles } = await openLab({ view: "watch", scenario, seed: "1", step: "1000000" });
    await sees(page, /game 1: .*/.exec(told)?.[0] ?? told.slice(-200));
    const last = [...told.matchAll(/^Roll (\d+): (.*?)\./gm)].at(-1);
    await sees(page, `Rolled ${last?.[2]}`);
    expect(Number(last?.[1])).toBeGreaterThan(5000);
    expect(troubles).toEqual([]);
  });
});
