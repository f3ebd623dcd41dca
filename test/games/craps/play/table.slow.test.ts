import { describe, expect, test } from "vitest";
import { stepsOf } from "../../../../src/engine/play/machine.ts";
import { edgeAt } from "../../../../src/games/craps/exact/returns.ts";
import { rollOf } from "../../../../src/games/craps/logs/notation.ts";
import { playDecisions } from "../../../../src/games/craps/play/decisions.ts";
import { ROLL } from "../../../../src/games/craps/play/rolls.ts";
import { betsUp, sessionMachine } from "../../../../src/games/craps/play/session.ts";
import { resumed } from "../../../../src/games/craps/play/table/kept.ts";
import { priceList, priceOf } from "../../../../src/games/craps/play/table/prices.ts";
import { gameOf, type TableAction } from "../../../../src/games/craps/play/table/state.ts";
import { type TableDice, TableMachine } from "../../../../src/games/craps/play/table/table.ts";
import { OWN_SYSTEM, termsOf } from "../../../../src/games/craps/play/table/terms.ts";
import { watched } from "../../../../src/games/craps/play/watched.ts";
import {
  describePrice,
  describeRefusal,
  describeClosing,
  describeTableCall,
} from "../../../../src/games/craps/play/words/table.ts";
import { PRESETS } from "../../../../src/games/craps/strategy/presets.ts";
import { times } from "../../../../src/lib/base/lists.ts";
import { modelOf } from "../../../support/lab.ts";

const SEEDED = { seed: "7", game: 3 };
const craps = (settings: object = {}) => modelOf({ game: "craps", ...settings });
const sessionOf = (settings: object) =>
  [...stepsOf(sessionMachine(craps(settings).playing as never, SEEDED), ROLL)].map(({ state }) => state);

function sitAt(machine: TableMachine) {
  const person = {
    machine,
    state: machine.start.state,
    get layout() {
      return machine.layoutOf(person.state);
    },
    act(action: TableAction) {
      person.state = machine.act(person.state, action).state;
      return person.state.refusal && describeRefusal(person.state.refusal);
    },
    add: (bet: string, dollars: number) => person.act({ type: "add", bet, cents: 100 * dollars }),
    remove: (bet: string, dollars: number) => person.act({ type: "remove", bet, cents: 100 * dollars }),
    roll: (count = 1) => times(count, () => person.act(ROLL)),
    up: () => Object.fromEntries(betsUp(person.layout, person.state.table).map(({ bet, stake }) => [bet, stake / 100])),
  };
  return person;
}

/** By hand, with $200 at a table from $5 to $100. `rolls` are pairs of faces; one more follows them. */
function byHand(rolls: string | TableDice, settings: object = {}) {
  const model = craps({ strategy: "pass", bankroll: 200, table: { min: 5, max: 100 }, ...settings });
  const dice =
    typeof rolls === "string" ? `${rolls} 11`.split(" ").map((pair) => rollOf(pair.split("").map(Number))) : rolls;
  const person = sitAt(new TableMachine(termsOf(model), dice));
  person.act({ type: "system" });
  person.act({ type: "take back" });
  return person;
}

describe("a person's bets", () => {
  test("are refused with the reason, and change nothing", () => {
    const person = byHand("22");
    expect(person.add("pass", 1)).toBe("Pass $1 is below the table's minimum of $5.");
    expect(person.add("pass", 101)).toBe("Pass $101 is above the table's limit, which for this bet is $100.");
    expect(person.add("come", 5)).toBe("Come can be made only while a point is on.");
    expect(person.add("come 6", 5)).toContain("the dice move such a bet");
    expect(person.add("odds pass", 5)).toContain("only behind its bet");
    expect(person.remove("field", 5)).toBe("Field has no chips to take off.");
    expect(person.up()).toEqual({});
    person.add("pass", 10);
    person.roll();
    expect(person.add("dont-pass", 5)).toContain("only on the come-out");
    expect(person.add("fire", 1)).toContain("before a shooter's first roll");
    expect(person.add("all", 1)).toContain("just after a 7");
    expect(person.add("odds pass", 31)).toContain("which for this bet is $30");
    person.add("field", 100);
    expect(person.add("place 6", 96)).toBe("Place 6 needs $96, and the rail has $90.");
    expect(person.up()).toEqual({ pass: 10, field: 100 });
  });

  test("bind as contracts only once the dice are thrown, and then change only in the house's favour", () => {
    const person = byHand("22");
    person.add("pass", 10);
    expect([person.add("pass", 5), person.remove("pass", 5), person.add("dont-pass", 10)]).toEqual(
      times(3, () => undefined),
    );
    person.roll();
    expect(person.remove("pass", 5)).toBe("Pass is a contract: it can be raised, but not lowered.");
    expect(person.add("dont-pass", 5)).toContain("can be lowered, but not raised");
    expect(person.add("pass", 91)).toContain("above the table's limit");
    person.add("pass", 5);
    person.add("odds dont-pass", 60);
    person.remove("dont-pass", 5);
    expect(person.up()).toEqual({ pass: 15, "dont-pass": 5, "odds dont-pass": 30 });
    person.remove("dont-pass", 1);
    expect(person.up()).toEqual({ pass: 15 });
  });

  test("lose the odds that a smaller put bet no longer allows", () => {
    const person = byHand("22");
    person.add("put 6", 10);
    person.add("odds put 6", 50);
    person.remove("put 6", 5);
    expect(person.up()).toEqual({ "put 6": 5, "odds put 6": 25 });
  });

  test("travel, and their odds are off on the come-out unless they are called on", () => {
    const nets = [false, true].map((working) => {
      const person = byHand("22 33 22 34");
      person.roll();
      person.add("come", 10);
      person.roll();
      person.add("odds come 6", 20);
      person.act({ type: "call", bet: "odds come 6", working });
      expect(person.up()).toEqual({ "come 6": 10, "odds come 6": 20 });
      person.roll(2);
      return person.state.table.net;
    });
    expect(nets).toEqual([-1000, -3000]);
  });

  test("pay a commission up front, which the rail must cover, and which comes back", () => {
    const person = byHand("22", { table: { commission: "up-front" } });
    expect(person.add("buy 4", 200)).toBe("Buy 4 needs $210, and the rail has $200.");
    person.add("buy 4", 100);
    expect(person.state.table.net).toBe(-500);
    person.act({ type: "clear" });
    expect(person.state.table).toMatchObject({ net: 0, onTable: 0 });
  });

  test("stay up when they win, and can be repeated and cleared", () => {
    const person = byHand("22 33 34 22");
    person.add("pass", 10);
    person.add("place 6", 12);
    person.roll(2);
    expect([person.state.table.net, person.up()]).toEqual([1400, { pass: 10, "place 6": 12 }]);
    person.add("odds pass", 10);
    person.roll();
    expect(person.up()).toEqual({});
    expect(person.act({ type: "repeat" })).toBeUndefined();
    expect(person.up()).toEqual({ pass: 10, "place 6": 12 });
    person.roll();
    person.act({ type: "clear" });
    expect(person.up()).toEqual({ pass: 10 });
  });

  test("need the faces, if a total cannot settle them", () => {
    const person = byHand([{ total: 8 }, { total: 7 }]);
    expect(person.add("hard 8", 1)).toContain("only totals");
    expect(person.add("yo", 1)).toBeUndefined();
    person.roll(2);
    expect(describeClosing(person.layout, person.state)[0]).toBe("The recorded dice ran out.");
  });

  test("can break the bank of the player, who is not told of a win on the wrong side", () => {
    const person = byHand("34", { bankroll: 12 });
    person.add("dont-pass", 10);
    person.roll();
    expect(describeTableCall(person.state, false)).toBe("7 is a natural.");
    expect(describeClosing(person.layout, person.state)).toEqual(["The rail cannot cover the table's minimum of $5."]);
  });
});

test.each([
  ["34", "7 is a natural."],
  ["11", "2 is craps."],
])("nobody is told of a win or a loss with no bet up: %s", (roll, call) => {
  const person = byHand(roll);
  person.roll();
  expect(describeTableCall(person.state, false)).toBe(call);
});

describe("the dice", () => {
  test("of plain Craps are those of the terminal, a game to each decision", () => {
    const plain = playDecisions(craps().playing as never, SEEDED);
    const person = sitAt(new TableMachine(termsOf(craps()), SEEDED));
    let { state } = plain.start;
    for (let roll = 0; roll < 100; roll++) {
      person.add("pass", 5);
      person.roll();
      state = plain.act(state, ROLL).state;
      expect(person.state).toMatchObject({ wins: state.wins, losses: state.losses, latest: state.latest });
    }
    expect(gameOf(SEEDED, person.state).game).toBeGreaterThan(20);
  });
});

describe("a system", () => {
  function expectSession(person: ReturnType<typeof sitAt>, settings: object) {
    const states = sessionOf(settings);
    for (const { latest } of states.slice(1)) {
      expect(person.state.systemOn).toBe(true);
      person.roll();
      expect(person.state.latest).toEqual(latest);
    }
    const { table, rolls, wagered, ending } = states[states.length - 1];
    expect(person.state).toMatchObject({
      systemOn: false,
      table: { net: table.net },
      rolls,
      wagered,
      clock: { ending },
    });
  }

  test.each(Object.keys(PRESETS))("%s plays the session of replay, even if another was tried first", (name) => {
    const person = sitAt(new TableMachine(termsOf(craps()), SEEDED));
    for (const tried of ["dont-pass", undefined, name]) person.act({ type: "system", name: tried });
    expectSession(person, { strategy: name, bankroll: 1000, table: { min: 5 } });
  });

  test.each([
    { strategy: ["fire $1", "all $1", "buy 4 $20", "hard 6 $2"], table: { commission: "up-front" } },
    { strategy: { bet: "pass", amount: "min(rail, 25)" }, bankroll: 53, table: { min: 5 }, stop: { rolls: 5000 } },
    { strategy: "optimal", bankroll: 20, stop: { win: 20 }, table: { min: 5, chip: 1 } },
    { strategy: "three-point-molly", table: { crapless: true }, dice: { srr: 7 } },
  ])("of the scenario does so too: %j", (settings) => {
    expectSession(sitAt(new TableMachine(termsOf(craps(settings)), SEEDED)), settings);
  });

  test("leaves up a person's bet that wins", () => {
    const person = byHand("22 33 23");
    person.act({ type: "system", name: "pass" });
    person.roll();
    person.add("place 6", 12);
    person.roll();
    expect([person.state.table.net, person.up()]).toEqual([1400, { pass: 10, "place 6": 12 }]);
  });

  test("leaves alone the bets that it has no rule for, and is not offered where it cannot play", () => {
    const person = byHand("22 23");
    person.add("hard 8", 1);
    person.act({ type: "system", name: "pass-odds" });
    person.roll();
    expect(person.up()).toEqual({ pass: 10, "odds pass": 30, "hard 8": 1 });
    person.act({ type: "system" });
    expect(person.up()).toEqual({ pass: 10, "odds pass": 30, "hard 8": 1 });
    person.act({ type: "take back" });
    expect(person.up()).toEqual({ pass: 10, "hard 8": 1 });
    const { systems } = new TableMachine(termsOf(craps({ table: { crapless: true } })), SEEDED);
    expect([systems.has("pass"), systems.has("dont-pass")]).toEqual([true, false]);
  });
});

describe("prices", () => {
  test.each([{}, { table: { crapless: true, commission: "up-front" }, dice: { faces: [1, 1, 2, 1, 1, 1] } }])(
    "are the edges of the return tables: %j",
    (settings) => {
      const { layout, state } = byHand("22", { table: {}, ...settings });
      const list = priceList(layout.plan);
      for (const [index, { name, opens, backs }] of layout.spots.entries()) {
        if (backs || opens === "never" || ["all", "hot-roller", "replay"].includes(name)) continue;
        const edge = edgeAt(layout.plan, name, 1_320_000);
        expect(priceOf(list, layout, state.table, index)?.edge, name).toBeCloseTo(edge, 9);
      }
    },
  );

  test("tell what rounding costs", () => {
    const person = byHand("22 22 11", { table: { chip: 1 } });
    person.add("place 6", 5);
    const { layout, state } = person;
    const spot = layout.indexOf("place 6");
    expect(describePrice(layout.offered[spot], priceOf(priceList(layout.plan), layout, state.table, spot))).toBe(
      "Pays 7 to 6: $5 wins $5. House edge 9.09% at this stake, as the table rounds; 1.52% without rounding.",
    );
  });
});

describe("a replay", () => {
  const settings = { strategy: "three-point-molly", stop: { rolls: 3000 } };

  test("winds to any roll, and its thinned course keeps the highs and lows", () => {
    const [states, replay] = [sessionOf(settings), watched(craps(settings), SEEDED)];
    expect(replay.walk(1500)).toMatchObject({ last: 1500, done: false });
    const { last, done, marks } = replay.walk(5000);
    expect([last, done]).toEqual([states.length - 1, true]);
    for (const step of [0, 1, 249, 250, 2001, last])
      expect(replay.frameAt(step)).toMatchObject({
        table: { net: states[step].table.net },
        session: { latest: states[step].latest },
      });
    const [nets, levels] = [states.map(({ table }) => table.net), marks.map(([, level]) => level)];
    expect(marks.length).toBeLessThanOrEqual(1003);
    expect([Math.min(...levels), Math.max(...levels)]).toEqual([Math.min(...nets), Math.max(...nets)]);
  });

  test("taken over, and handed back to its system, ends as it would have", () => {
    const [states, replay] = [sessionOf(settings), watched(craps(settings), SEEDED)];
    replay.walk(5000);
    const { dice, state } = replay.seatAt(2900);
    const person = sitAt(new TableMachine(replay.terms, dice, state));
    person.act({ type: "system", name: OWN_SYSTEM });
    while (person.state.systemOn) person.roll();
    expect([person.state.rolls, person.state.table.net]).toEqual([states.length - 1, states.at(-1)?.table.net]);
  });

  test("of recorded decisions hands over a unit on the point, and the rolls to come", () => {
    const replay = watched(craps(), { file: "log.txt", text: "7\n5\n8\n5\n", coins: "1" });
    replay.walk(10);
    const { dice, state } = replay.seatAt(2);
    const person = sitAt(new TableMachine(replay.terms, dice, state));
    expect(person.up()).toEqual({ pass: 10 });
    person.roll(2);
    expect(person.state).toMatchObject({ wins: 2, table: { net: 1000 }, over: true });
  });
});

test("a kept game comes back as far as it can be followed", () => {
  const actions = [{ type: "add", bet: "pass", cents: 500 }, ROLL, { type: "add", bet: "__proto__", cents: 1 }, ROLL];
  const back = resumed(new TableMachine(termsOf(craps()), SEEDED), {
    house: undefined,
    actions: actions as TableAction[],
  });
  expect([back.state.rolls, back.actions.length]).toEqual([1, 2]);
});
