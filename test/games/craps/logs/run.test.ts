import { describe, expect, test } from "vitest";
import { find } from "../../../../src/engine/contract/figures.ts";
import { playLog } from "../../../../src/games/logs.ts";
import { sum, times } from "../../../../src/lib/base/lists.ts";
import { summaryOf } from "../../../../src/report/words/summary.ts";
import { warningsOf } from "../../../../src/report/words/warnings.ts";
import { load, refusalOf } from "../../../support/lab.ts";
import { logOf, roller, textOf } from "../../../support/logs.ts";
import { replayEvents } from "../../../support/play.ts";

function night(settings: object, text: string, nights = 0) {
  const rows: string[] = [];
  const add = (bytes: Uint8Array) => void rows.push(...new TextDecoder().decode(bytes).trim().split("\n"));
  const result = playLog(load({ game: "craps", ...settings }), logOf(text), {
    nights,
    perGame: { rowStart: () => "", add },
  });
  const sessions = rows.map((row) => row.split(",").map(Number)).map(([, net, , rolls]) => ({ net, rolls }));
  const [variant] = result.variants;
  return { result, sessions, variant, figure: (metric: string) => find(variant, metric)?.estimate ?? Number.NaN };
}

describe("a scenario over a log", () => {
  test("is one session after another, and the last counts at cost", () => {
    const { sessions, figure, variant } = night(
      { strategy: "pass", bankroll: 50, stop: { shooters: 1 } },
      "7 6 6 5 7 4 7 11 8 9",
    );
    expect(sessions).toEqual([
      { net: 10, rolls: 5 },
      { net: -10, rolls: 2 },
      { net: 10, rolls: 3 },
    ]);
    expect(figure("net")).toBeCloseTo(10 / 3);
    expect(["night_net", "night_low", "night_high"].map(figure)).toEqual([10, 0, 20]);
    // Six pass bets were made, each at an edge of 7/495.
    expect(figure("night_expected_net")).toBeCloseTo((-6 * 10 * 7) / 495, 6);
    expect(variant.night?.unfinished).toBe(true);
    expect(variant.night?.moments.map(({ bankroll }) => bankroll)).toEqual([
      50, 60, 60, 70, 70, 60, 50, 40, 60, 60, 60,
    ]);
  });

  test("waits for the next come-out between sessions", () => {
    // The first session leaves with the point on 4; the 9 and the 7 go by.
    const { sessions } = night({ strategy: "field $10", stop: { rolls: 2 } }, "4 9 9 7 3 5");
    expect(sessions.map(({ net }) => net)).toEqual([20, 0]);
  });

  test("counts a goal that the last roll meets, and starts no session after it", () => {
    const { figure, variant } = night({ strategy: "pass", stop: { win: 20 } }, "7\n11");
    expect([variant.games, figure("goal_rate"), variant.night?.unfinished]).toEqual([1, 1, false]);
  });

  test("pays no commission for a roll that never comes", () => {
    const settings = { strategy: { bet: "buy 4", amount: 20, working: true }, table: { commission: "up-front" } };
    expect(night(settings, "4").figure("night_net")).toBe(39);
  });

  test("ends at once for a bankroll that covers no bet", () => {
    const { result, sessions } = night({ strategy: "pass $10", bankroll: 5 }, "7 8 9", 20);
    expect(sessions).toEqual([{ net: 0, rolls: 0 }]);
    expect(summaryOf(result).more).toContain("The bankroll does not cover the first bet.");
  });

  test.each([
    { strategy: "iron-cross", stop: { rolls: 25 } },
    { strategy: "three-point-molly", bankroll: 100 },
  ])("replays each session as it was counted: %j", (settings) => {
    const text = textOf(times(300, roller("replay")));
    const { sessions, figure } = night(settings, text);
    const ends = sessions.map((_, index) =>
      replayEvents({ game: "craps", ...settings }, { file: "log", text, coins: "0", session: index + 1 }).at(-1),
    );
    expect(ends).toMatchObject(sessions);
    expect(figure("night_net")).toBeCloseTo(sum(sessions.map(({ net }) => net)));
  });

  test("ranks a night as the dice's own chances say", () => {
    // One roll of the field loses in 20 ways, and wins even money in 14.
    const { figure } = night({ strategy: "field $10" }, "9", 5000);
    expect(Math.abs(figure("night_rank") - (20 + 14 / 2) / 36)).toBeLessThan(0.015);
  });

  test("ranks it, and rates its bets, by the dice that the scenario assumes", () => {
    const { figure, result } = night({ strategy: "any 7 $10", dice: { srr: 4 } }, "8", 4000);
    expect(figure("night_expected_net")).toBeCloseTo(40 / 4 - 10 * (3 / 4), 6);
    expect(Math.abs(figure("night_rank") - 3 / 8)).toBeLessThan(0.02);
    expect(summaryOf(result).answer[1]).toContain("the dice that the scenario assumes");
  });

  test("names no winner and raises no alarm, however the dice fell", () => {
    const { result } = night({ compare: ["pass", "dont-pass"], stop: { decisions: 1 } }, "7\n".repeat(1500));
    const { answer, more } = summaryOf(result);
    expect([warningsOf(result), result.comparisons]).toEqual([[], []]);
    expect(answer.join(" ")).not.toMatch(/best|wins|beats/);
    expect(more.at(-1)).toContain("One log cannot show that a system wins");
  });

  test("is refused without sessions, or without the faces that a bet needs", () => {
    expect(refusalOf(() => night({}, "7"))).toContain("--set strategy=pass");
    expect(refusalOf(() => night({ game: "lcr" }, "7"))).toContain("dicelab replay");
    expect(refusalOf(() => night({ strategy: "hard 8 $5" }, "8"))).toContain("it takes the faces");
  });
});

test("loaded dice are not called luck, and fair ones are", () => {
  const answerOver = (rolls: string) => summaryOf(night({ strategy: "place 6" }, rolls).result).answer.join(" ");
  expect(answerOver("6 8 6 8 6 8 6 8 6 8 6 8 7\n".repeat(30))).toMatch(/and not luck.*do not look like fair dice/);
  expect(answerOver("6 8 5 7 9 4 7 10 3 11 6 7 8\n")).toMatch(/is (good|bad) luck\.$/);
});
