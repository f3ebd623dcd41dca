import { expect, test } from "vitest";
import { summaryOf } from "../../../src/report/words/summary.ts";
import { warningsOf } from "../../../src/report/words/warnings.ts";
import { runText } from "../../support/in-thread.ts";
import { simulated } from "../../support/lab.ts";

test("findings do not call noise a difference", () => {
  const said = (settings: object, games: number, seed: string) =>
    summaryOf(simulated({ game: "lcr", ...settings }, games, seed).result);
  expect(said({}, 1e6, "1").answer[0]).toMatch(/^Starting 4th wins most often/);
  expect(said({}, 200, "1").answer[0]).toMatch(/^No starting position wins more/);
  const close = said({ compare: ["threshold", "finisher"] }, 2000, "1");
  expect(close.answer.join(" ")).toMatch(
    /cannot tell "threshold" and "finisher" apart.*about [\d,]+ ?\w* games would settle it/,
  );
  // These two seats play alike under other names, so every claim of a winner would be false.
  const twins = { players: [{ strategy: { when: "0" } }, "b", "c"] };
  const claims = Array.from({ length: 60 }, (_, seed) => said(twins, 1000, String(seed))).filter(
    ({ answer, more }) => ![...answer, ...more].join().includes("No player wins more"),
  );
  expect(claims.length).toBeLessThan(7);
});

test("a strategy that cannot afford a bet is not ranked", () => {
  const { result } = simulated({ game: "craps", bankroll: 100, compare: ["pass $500", "pass"] }, 1000);
  const { answer } = summaryOf(result);
  expect(answer[0]).toMatch(/^"pass" costs least:/);
  expect(answer[1]).toMatch(/^"pass \$500" is not ranked. Nothing was wagered/);
});

test("an estimate too far from its exact value is reported loudly, and a near one is not", () => {
  const { result } = simulated({ game: "craps" }, 1e6);
  const [variant] = result.variants;
  const withExact = (exact: number) =>
    warningsOf({ ...result, variants: [{ ...variant, label: "v", rows: [{ ...variant.rows[0], exact }] }] });
  expect(withExact(244 / 495)).toEqual([]);
  expect(withExact(0.5)[0]).toMatch(/^SIMULATION AND EXACT VALUE DISAGREE: in v, win_rate/);
});

test("a result that hangs on one session is doubted", () => {
  expect(simulated({ game: "craps", strategy: "fire $1" }, 2000).warnings[0]).toContain("not to be trusted yet");
  expect(simulated({ game: "craps", strategy: "pass" }, 2000).warnings).toEqual([]);
});

test("a strategy that has not yet won, or not yet lost, is doubted", () => {
  const warning = (settings: object) => simulated({ game: "craps", ...settings }, 10).warnings[0];
  expect(warning({ strategy: "fire $1", stop: { shooters: 1 } })).toContain("has not won once");
  expect(warning({ strategy: "pass", bankroll: 1e6, stop: { win: 10 } })).toContain("has had only one result");
});

test("the findings say when many games went to the reference engine", async () => {
  const howWith = async (amount: string) =>
    summaryOf(await runText(`{game: craps, games: 200, strategy: field ${amount}, stop: {rolls: 1}}`, "1")).how;
  expect(await howWith("10 ** 8")).toContain("reference engine had to play 100% of them");
  expect(await howWith("10")).not.toContain("reference");
});
