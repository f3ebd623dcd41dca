import { expect, test } from "vitest";
import { answered } from "../../support/answers.ts";
import { expectAgreement } from "../../support/engines.ts";
import { errorsFrom, load, modelOf, playGames, reference, refusalOf, simulated, solved } from "../../support/lab.ts";

const tables = JSON.parse(reference("lcr-house-rules.json")).map(
  ({ chips, strategies, win, nobody, turns, ...rules }) => ({
    settings: {
      game: "lcr",
      first: 1,
      players: chips.map((own, seat) => ({ chips: own, strategy: strategies[seat] })),
      ...rules,
    },
    truth: { win, nobody, turns },
  }),
);

test.each<{ settings: object; truth: { win: number[]; nobody: number; turns: number } }>(tables)(
  "reference table %#: solved, played, and alike on both engines",
  ({ settings, truth }) => {
    const exact = solved(settings);
    expect(exact.all("win_rate_by_player")).toEqual(truth.win.map((chance) => expect.closeTo(chance, 9)));
    expect(exact.one("no_winner_rate")).toBeCloseTo(truth.nobody, 9);
    expect(exact.one("turns")).toBeCloseTo(truth.turns, 7);
    const { one } = simulated(settings, 50_000);
    expect(errorsFrom(one("win_rate_by_player"), truth.win[0])).toBeLessThan(4);
    expect(errorsFrom(one("turns"), truth.turns)).toBeLessThan(4);
    expect(one("no_winner_rate").estimate).toBeCloseTo(truth.nobody, 1.7);
    expect(expectAgreement(modelOf(settings).job, "1", 1, 400).handedOver).toBeLessThan(3);
  },
);

test("with reverse: false, every strategy plays the classic game", () => {
  const rows = (settings: object) => playGames({ game: "lcr", ...settings }, "1", "simd", 1, 200).rows;
  expect(rows({ reverse: false, strategy: "always" })).toEqual(rows({}));
  expect(modelOf({ game: "lcr", reverse: false, strategy: "always" }).caveats).toEqual([
    expect.stringContaining("no one may reverse"),
  ]);
});

test("a game that nobody wins has no winner in games.csv, and is nobody's win in a comparison", () => {
  const settings = { game: "lcr", players: 2, chips: 1, lastRoll: true };
  const { rows } = playGames(settings, "1", "simd", 1, 500);
  expect(rows.filter((row) => /^\d,,,/.test(row)).length / 500).toBe(
    simulated(settings, 500, "1").one("no_winner_rate").estimate,
  );
  const { comparisons, variants } = simulated(
    { game: "lcr", lastRoll: true, compare: ["never", "always"] },
    2000,
  ).result;
  const [a, b] = variants.map(
    ({ rows }) => rows.filter(({ metric }) => metric === "win_rate_by_player")[0].estimate ?? 0,
  );
  expect(comparisons[0].estimate).toBeCloseTo(a - b, 12);
});

test("a pot too large for a byte lane is handed over when three wilds take it", () => {
  const { job } = modelOf({ game: "lcr", wilds: true, threeWilds: "pot", pot: 260, players: 3 });
  expect(expectAgreement(job, "1", 1, 100).handedOver).toBeGreaterThan(0);
});

test("with a stake, the winner takes every chip", () => {
  const settings = { game: "lcr", players: [{ name: "Ada", chips: 5 }, "Bo"], first: 1, stake: 2, lastRoll: true };
  const exact = solved(settings);
  const [ada, bo] = exact.all("win_rate_by_player");
  expect(exact.all("net_by_player")).toEqual([
    expect.closeTo(6 * ada - 10 * bo, 10),
    expect.closeTo(10 * bo - 6 * ada, 10),
  ]);
  expect(errorsFrom(simulated(settings, 20_000).one("net_by_player"), 6 * ada - 10 * bo)).toBeLessThan(4);
});

test("findings give the length in throws and minutes, and each named player's chance and dollars", async () => {
  const { all, result } = await answered({
    game: "lcr",
    players: ["Ada", "Bo", "Cy"],
    first: 1,
    stake: 1,
    secondsPerThrow: 60,
  });
  const throws = playGames({ game: "lcr", players: 3, first: 1 }, "42", "simd", 1, result.games ?? 0)
    .rows.map((row) => Number(row.split(",")[4]))
    .sort((a, b) => a - b);
  const [typical, most] = [throws[2499], throws[4499]];
  expect(all).toContain(
    `takes ${typical} throws, or ${typical} minutes at 60 s a throw; nine in ten are over within ${most} throws, or ${most} minutes`,
  );
  expect(all).toMatch(/- Ada: 30\.68% \(exact; .*\), and -\$0\.24 a game \(exact; /);
});

test.each<[object, string]>([
  [{ players: 1 }, "from 2 to 100"],
  [{ chips: 21 }, "from 1 to 20"],
  [{ reversePrice: 2 }, "from 3 to 10"],
  [{ players: [{ chips: 0 }, "Bo"] }, "only one player has chips"],
  [{ players: [{ chips: 0 }, { chips: 0 }], lastRoll: true }, "no one has chips"],
])("%j is refused", (settings, why) => expect(refusalOf(() => load({ game: "lcr", ...settings }))).toContain(why));
