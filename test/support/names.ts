// Craps strategies made from the table of names, so that a new name is tested as soon as it is there.

import fc from "fast-check";
import { aboutOf, meaningOf, NAMES } from "../../src/games/craps/strategy/names.ts";

/** The bet that a name needs on the table to have anything to tell. */
function betBehind(name: string) {
  const about = aboutOf(name);
  return typeof about === "object" ? about.bet : "pass";
}

const asked = (name: string, bet: string) => (aboutOf(name) === "quoted" ? `${name}("${bet}")` : name);
/** The names of phases are in the random sessions of arbitraries.ts. */
const namesAt = (crapless: boolean) =>
  Object.keys(NAMES).filter((name) => !name.startsWith("phase_") && !(crapless && betBehind(name).startsWith("dont")));
const moneyFor = (...names: string[]) =>
  names.some((name) => meaningOf(name)?.reads === "money") ? { bankroll: 200 } : {};

/** For each name, at each kind of table, a scenario whose field bet is sized by it; and the same with 0 in its place. */
export const NAME_CASES = [false, true].flatMap((crapless) =>
  namesAt(crapless).map((name) => {
    const sizedBy = (value: string) => ({
      game: "craps",
      strategy: [
        { bet: `${betBehind(name)} $10`, when: `on("${betBehind(name)}") == 0` },
        { bet: "field", amount: `5 + 20 * (floor(${value}) % 3)` },
      ],
      table: { crapless, max: 100 },
      stop: { shooters: 2 },
      ...moneyFor(name),
    });
    return {
      name,
      table: crapless ? "crapless" : "standard",
      settings: sizedBy(asked(name, "pass")),
      without: sizedBy("0"),
    };
  }),
);

/** Sessions in which several names decide whether, and how much, to bet. */
export const namedSessions = fc.boolean().chain((crapless) => {
  const bets = [
    "pass",
    "come",
    "place 6",
    "hard 8",
    "field",
    "small",
    ...(crapless ? ["buy 12"] : ["dont-come", "fire"]),
  ];
  const reading = fc.record({ name: fc.constantFrom(...namesAt(crapless)), about: fc.nat(2) });
  return fc
    .record({
      own: fc.shuffledSubarray(bets, { minLength: 3, maxLength: 3 }),
      readings: fc.array(reading, { minLength: 6, maxLength: 6 }),
      reset: fc.constantFrom(undefined, "shooter"),
    })
    .map(({ own, readings, reset }) => {
      const value = (at: number) => {
        const { name, about } = readings[at];
        // An amount may not read on() of its own bet.
        return `floor(${asked(name, own[name === "on" ? (at + 1) % 3 : about])})`;
      };
      const rules = own.map((bet, at) => ({
        bet,
        when: `${value(at)} % 3 != 2`,
        amount: `6 + 6 * (${value(at + 3)} % 2)`,
      }));
      const names = readings.map(({ name }) => name);
      const streaky = (at: number) => [at, at + 3].some((each) => aboutOf(names[each]) === "its rule");
      return {
        game: "craps",
        strategy: rules.map((rule, at) => (streaky(at) ? { ...rule, reset } : rule)),
        table: { crapless, max: 100 },
        stop: { shooters: 2 },
        ...moneyFor(...names),
      };
    });
});
