import { expect, test } from "vitest";
import { expectSolved } from "../../../support/engines.ts";
import { modelOf } from "../../../support/lab.ts";
import { NAME_CASES } from "../../../support/names.ts";

/** These have few values. Of a count that can grow without end, the solver may know no more than the edges. */
const SOLVED_IN_FULL = ["unit", "point", "last", "seven_out", "comes", "dont_comes", "on", "won", "lost"];

// On the reference engine, which takes none of the solver's shortcuts.
test.each(NAME_CASES)("a bet sized by $name at a $table table is solved as it is played", ({ name, settings }) => {
  const solved = expectSolved(modelOf(settings), "reference", 10_000);
  expect(solved).toContain(SOLVED_IN_FULL.includes(name) ? "wagered" : "house_edge_by_bet");
});
