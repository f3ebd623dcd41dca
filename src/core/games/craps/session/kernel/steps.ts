import { times } from "../../../../base/lists.ts";
import { copy } from "../../../../wasm/cells.ts";
import { i32, i64 } from "../../../../wasm/instructions.ts";
import type { Call } from "../../../../wasm/program.ts";
import { Amounts } from "./amounts.ts";
import { Betting } from "./betting.ts";
import { TROUBLE } from "./cells.ts";
import { BEYOND_ALL, ZERO } from "./money.ts";
import { Rolling } from "./rolling.ts";
import { Workbench } from "./workbench.ts";
/** The compiled steps of one strategy. They work on the bench's cells. */
export interface Steps extends Pick<Betting, "placeBets" | "takeDown">, Pick<Rolling, "rollDice"> {
  /** Takes the address of a copy of the table, and a net. The books start empty. */
  begin: Call;
  /** Tries the betting, and leaves no trace of it but trouble. */
  wouldBeRuined: Call;
}

export function stepsOf(bench: Workbench): Steps {
  const { program, cells } = bench;
  const { table, net } = cells.state;
  const amounts = new Amounts(bench);
  const { placeBets, takeDown } = new Betting(bench, amounts);
  const { rollDice } = new Rolling(bench, amounts);
  const [empty, saved] = times(2, () => program.reserve(cells.size));

  const begin = bench.define(["i32", "i64"], (f, from, cents) => {
    copy(f, cells.address, empty, cells.size);
    copy(f, table.address, from, table.size);
    net.set(f, cents);
    cells.lowestRail.set(f, i64.constant(-Math.min(bench.layout.plan.bankroll, BEYOND_ALL)));
    f.if(i64.ne(table.onTable.value, ZERO), () => {
      for (const [spot, stake] of table.stakes.entries()) bench.rateAhead(f, spot, stake.value);
    });
    return 0;
  });
  const wouldBeRuined = bench.define(0, (f) => {
    copy(f, saved, cells.address, cells.size);
    const ruined = f.let("i32", placeBets());
    const trouble = f.let("i32", i32.and(cells.played.shortfalls[0].value, TROUBLE));
    copy(f, cells.address, saved, cells.size);
    bench.mark(f, 0, trouble);
    return ruined;
  });
  return { placeBets, takeDown, rollDice, begin, wouldBeRuined };
}
