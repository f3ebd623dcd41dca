// Each figure in a sentence is that of the row which the sentence tells of.
import { expect, test } from "vitest";
import { answered } from "../../support/answers.ts";

type Answer = Awaited<ReturnType<typeof answered>>;
const NUMBER = String.raw`-?\$?[\d,]*\d(?:\.\d+)?%?`;

function expectRounded(shown: string, value: number | null, what: string) {
  const digits = shown.replace(/[$,%]/g, "");
  const gap = Math.abs(Number(digits) - (value ?? Number.NaN) * (shown.endsWith("%") ? 100 : 1));
  expect(gap, `${what} is told as ${shown}, and is ${value}`).toBeLessThan(
    0.51 / 10 ** (digits.split(".")[1]?.length ?? 0),
  );
}

/**
 * In a template, `{net_quantile 0.5}` is that row's best value, with any margin, and `{-net}` is its negative.
 * `{~net}` is the estimate, `(net)` the aside after an exact value, and `{pass: net}` the row of that variant.
 */
function expectTold({ all, result }: Answer, template: string) {
  const slots: string[] = [];
  const pattern = template
    .split(/(\{.*?\}|\(-?(?:[\w-]+: -?)?[a-z_]+(?: \S+)?\))/)
    .map((part, index) => {
      if (index % 2 === 0) return part.replace(/[$().]/g, "\\$&");
      slots.push(part);
      return part[0] === "{" ? `(${NUMBER})(?: ± (${NUMBER}))?` : `\\(exact; simulated: (${NUMBER}) ± (${NUMBER})\\)`;
    })
    .join("");
  expect(all).toMatch(new RegExp(pattern));
  const [, ...shown] = new RegExp(pattern).exec(all) ?? [];
  slots.forEach((slot, index) => {
    const [, label, signs, metric, subject = null] = /^.(?:([\w-]+): )?([~-]*)(\w+)(?: (.+))?.$/.exec(slot) ?? [];
    const { rows } = result.variants.find((own) => own.label === label) ?? result.variants[0];
    const row = rows.find((own) => own.metric === metric && own.subject === subject);
    const value = slot[0] === "(" || signs.includes("~") ? row.estimate : (row.exact ?? row.estimate);
    expectRounded(shown[2 * index], signs.includes("-") ? -Number(value) : value, slot);
    if (shown[2 * index + 1]) expectRounded(shown[2 * index + 1], (row.high - row.low) / 2, `the margin of ${slot}`);
  });
}

test.each([
  [
    { game: "craps" },
    [
      "The house keeps {house_edge} of each pass bet (house_edge).",
      "The pass line wins {win_rate} of the time (win_rate).",
      "A decision takes {rolls} rolls on average (rolls).",
    ],
  ],
  [
    { game: "craps", strategy: "three-point-molly" },
    [
      "A session costs {-expected_net} on average (-expected_net)",
      "The house keeps {expected_edge} of the {wagered} wagered in a session (expected_edge).",
      "As the dice fell, a session lost {~-net} on average.",
      "You leave ahead in {ahead_rate} of sessions.",
      "ends {-net_quantile 0.05} down, a typical one {-net_quantile 0.5} down,",
      "is better) {net_quantile 0.95} up.",
      "in 9 sessions of 10, bring {bankroll_needed 0.9}; in 99 of 100, {bankroll_needed 0.99}; in half of them, {bankroll_needed 0.5}.",
    ],
  ],
  [
    { game: "craps", strategy: "iron-cross", bankroll: 200, stop: { win: 100, loss: 170, shooters: 20 } },
    [
      "goal of $100 up in {goal_kept_rate} of sessions (goal_kept_rate). You reach it in {goal_rate},",
      "loss limit of $170 in {loss_limit_rate} of sessions (loss_limit_rate).",
      "a tenth of your $200 or less in {bust_rate} of sessions (bust_rate).",
      "cannot cover the next bet in {ruin_rate} of sessions (ruin_rate).",
      "In {short_rate_by_bet field: not covered} of sessions, field is not made",
    ],
  ],
  [
    { game: "craps", bankroll: 300, compare: ["pass", "iron-cross", "three-point-molly"] },
    [
      '"pass" costs least: {pass: -expected_net} a session (pass: -expected_net)',
      'keeps {pass: expected_edge} with "pass", and {three-point-molly: expected_edge} with "three-point-molly".',
      'Next is "three-point-molly", at {three-point-molly: -expected_net} a session, and last is "iron-cross", at {iron-cross: -expected_net}',
      '"three-point-molly" is likeliest to leave ahead ({three-point-molly: ahead_rate}).',
      '"iron-cross" is likeliest to lose nearly all ({iron-cross: bust_rate}).',
    ],
  ],
  [
    { game: "lcr", wilds: true, stake: 1, lastRoll: true, players: [{ name: "Al", strategy: "finisher" }, "Bo", "Cy"] },
    [
      "Al wins most often: {win_rate_by_player Al} (win_rate_by_player Al). Cy wins least often: {win_rate_by_player Cy}",
      "Starting 3rd wins most often: {win_rate_by_position 3} (win_rate_by_position 3). Starting 1st wins least often: {win_rate_by_position 1}",
      "A typical game takes {throws_quantile 0.5} throws,",
      "nine in ten are over within {throws_quantile 0.9} throws,",
      "a game has {turns} turns (turns), of which {throws} (throws) are throws.",
      "Nobody wins {no_winner_rate} of games (no_winner_rate).",
      "Three wilds end {jackpot_rate} of games (jackpot_rate).",
      "Bo: {win_rate_by_player Bo} (win_rate_by_player Bo), and {net_by_player Bo} a game (net_by_player Bo)",
    ],
  ],
  [
    { game: "lcr", compare: ["never", "finisher", "always"] },
    [
      '"always" wins most often: {always: win_rate_by_player Player 1}',
      'Next is "finisher", at {finisher: win_rate_by_player Player 1}',
      'last is "never", at {never: win_rate_by_player Player 1}',
    ],
  ],
])("%j", async (settings, templates) => {
  const answer = await answered(settings);
  for (const template of templates) expectTold(answer, template);
});

test("the cost an hour is that of a session, at the table's pace", async () => {
  const { all, result } = await answered({ game: "craps", strategy: "pass", table: { rollsPerHour: 60 } });
  const [net, rolls] = ["net", "rolls"].map(
    (name) => result.variants[0].rows.find(({ metric }) => metric === name).exact,
  );
  expectRounded(/or (\S+) an hour/.exec(all)[1], (-Number(net) * 60) / rolls, "the cost an hour");
});
