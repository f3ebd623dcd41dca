import { expect, test } from "vitest";
import { BROWSERS, textsOf } from "../support/browsers.ts";
import { announced, chipsShown, flat, focused, playSet, withFiles } from "../support/lab-lcr.ts";
import { click, expectAccessible, openLab, PHONE, sees } from "../support/lab-page.ts";

const WILD = "game: lcr\nwilds: true\nstrategy: random\nplayers: [Ada, '</script><b>', __proto__]\n";
const watch = (scenario: string, more = {}, options = {}) =>
  openLab({ view: "watch", scenario, seed: "4", ...more }, options);
const replay = (scenario: string, ...flags: string[]) =>
  withFiles({ "own.yaml": scenario }, ["replay", "own.yaml", "--seed=4", ...flags]);
const eventsOf = (scenario: string) =>
  replay(scenario, "--json")
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test.each(BROWSERS)("in %s, each throw and the ending are the command line's", async (browser) => {
  const { page, troubles } = await watch(WILD, {}, { browser });
  const [events, told] = [eventsOf(WILD), flat(replay(WILD).stdout)];
  const { turns } = events.at(-1);
  await sees(page, `Turn 0 of ${turns}`);
  for (let turn = 1; turn <= turns; turn++) {
    await page.keyboard.press("ArrowRight");
    await sees(page, `after turn ${turn}\n`);
    const thrown = events.find((event) => event.turn === turn);
    if (thrown) expect(await chipsShown(page)).toEqual({ chips: thrown.chips, pot: thrown.pot });
    const words = [
      ...(await textsOf(page, ".lcr-throw h2")),
      ...(await textsOf(page, ".lcr-dice li")).map((line) => line.replace(/^[LCRW](?=[A-Z])/, "")),
    ].join(" ");
    expect(told).toContain(`Turn ${turn}: ${words}`);
    await expect.poll(() => announced(page)).toContain(words);
  }
  const ending = await textsOf(page, ".lcr-ending p");
  expect(ending).toHaveLength(2);
  expect(told).toContain(ending.join(" "));
  expect(troubles).toEqual([]);
});

test("the chances are the exact ones, and are drawn for every turn", async () => {
  const scenario = `${WILD}first: 1\n`;
  const { page, troubles } = await watch(scenario);
  await page.waitForSelector(".lcr-chart[aria-busy=false]");
  const exact = withFiles({ "own.yaml": scenario }, ["exact", "own.yaml"]).stdout;
  const chances = await textsOf(page, ".lcr-key b");
  expect(chances).toHaveLength(3);
  expect(chances).toEqual([...exact.matchAll(/^ +- .*: ([\d.]+)%$/gm)].map(([, own]) => `${Number(own).toFixed(2)}%`));
  const points = await page.$$eval(".lcr-chart polyline", (lines) => lines.map((line) => line.points.length));
  expect(points).toEqual(Array(3).fill(eventsOf(scenario).at(-1).turns + 1));
  await click(page, "Should the next player reverse?");
  await sees(page, "by what Ada chooses on this turn");
  await click(page, "Next reverse");
  await sees(page, `after turn ${eventsOf(scenario).find(({ reverse }) => reverse).turn}\n`);
  await expectAccessible(page);
  await page.setViewport(PHONE);
  await expectAccessible(page);
  expect(troubles).toEqual([]);
});

test("a seat's left neighbour sits on its left, and a passed chip has an arrow and a count", async () => {
  const { page } = await watch("game: lcr", { dice: "L L C\n", step: "1" });
  await sees(page, "Recorded dice cannot be taken over");
  await sees(page, "The recorded dice ran out");
  const [first, second, third] = await page.$$eval(".lcr-seat", (seats) =>
    seats.map((seat) => seat.getBoundingClientRect().toJSON()),
  );
  expect([first.y > third.y, second.x < first.x]).toEqual([true, true]);
  expect(await textsOf(page, ".lcr-circle .lcr-change")).toEqual(["+1", "-3", "+2"]);
  expect([(await page.$$(".lcr-arrow")).length, await textsOf(page, ".lcr-count")]).toEqual([2, ["2"]]);
});

test("taking over keeps the dice, and leads back to the same turn", async () => {
  const scenario = "game: lcr\nplayers: 3";
  const { page, troubles } = await watch(scenario, { step: "3" });
  await sees(page, "from turn 3");
  await page.focus("[title='Take over (T)']");
  await page.keyboard.press("Enter");
  await sees(page, "it is your turn");
  await expect.poll(() => focused(page)).toBe("Throw");
  await playSet(page);
  const { winner, turns } = eventsOf(scenario).at(-1);
  await sees(page, `Player ${winner} wins`);
  await sees(page, `Without you, Player ${winner} won on turn ${turns}.`);
  await click(page, "← Back to the replay");
  await sees(page, `Turn 3 of ${turns}`);
  expect(troubles).toEqual([]);
});

test.each(BROWSERS)("in %s, a comeback is two clicks away", async (browser) => {
  const scenario = "game: lcr\nplayers: 6";
  const events = eventsOf(scenario);
  const { winner } = events.at(-1);
  const { page } = await watch(scenario, {}, { browser });
  await sees(page, "The comeback:");
  for (const [index, label] of (await textsOf(page, "[aria-label='The comeback'] button")).entries()) {
    await click(page, label);
    await sees(page, `Turn ${label.split(" ").at(-1)} of`);
    await expect.poll(async () => (await chipsShown(page)).chips[winner - 1] > 0).toBe(index === 1);
  }
});

test("the largest table can be followed on a phone, and says why it has no chances", async () => {
  const scenario = "game: lcr\nplayers: 100\nchips: 20";
  const { page, troubles } = await watch(scenario, { step: "1e9" }, { ...PHONE, dark: true });
  const [last, end] = eventsOf(scenario).slice(-2);
  await sees(page, `Player ${end.winner} wins`);
  await sees(page, "This table is too large to work out the chances");
  expect((await textsOf(page, ".lcr-roster b")).map(Number)).toEqual(last.chips);
  await expectAccessible(page);
  expect(troubles).toEqual([]);
});

test("a game that never ends gets the command line's message", async () => {
  const scenario = "game: lcr\nfaces: CCCCCC\nstrategy: always";
  const { page } = await watch(scenario);
  await sees(page, "still not over");
  expect(flat(replay(scenario).stderr)).toContain((await textsOf(page, ".faults"))[0]);
});
