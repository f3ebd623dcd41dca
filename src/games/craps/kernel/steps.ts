// Assembles the compiled steps of a session (betting.ts and rolling.ts), which kernel.ts and memo.ts call.

import { copy } from "../../../lib/wasm/cells.ts";
import { i64 } from "../../../lib/wasm/instructions.ts";
import type { FunctionCall } from "../../../lib/wasm/program.ts";
import { Amounts } from "./amounts.ts";
import { BettingCode } from "./betting.ts";
import { Context } from "./context.ts";
import { ZERO } from "./money.ts";
import { Rolling } from "./rolling.ts";
/** The compiled steps of one strategy. They read and write the context's cells. */
export interface Steps extends Pick<BettingCode, "placeBets" | "takeDown">, Pick<Rolling, "rollDice"> {
  /** Loads the table state at an address, sets the net, and empties the books. */
  begin: FunctionCall;
}

export function stepsOf(context: Context): Steps {
  const { program, cells } = context;
  const { table, net } = cells.state;
  const amounts = new Amounts(context);
  const { placeBets, takeDown } = new BettingCode(context, amounts);
  const { rollDice } = new Rolling(context, amounts);
  const empty = program.reserve(cells.size);

  const begin = context.define(["i32", "i64"], (f, from, cents) => {
    copy(f, cells.address, empty, cells.size);
    copy(f, table.address, from, table.size);
    net.set(f, cents);
    cells.funds.set(f, context.variant.bankroll.value);
    cells.lowestRail.set(f, i64.sub(ZERO, cells.funds.value));
    f.if(i64.ne(table.onTable.value, ZERO), () => {
      for (const [spot, stake] of table.stakes.entries()) context.rateAhead(f, spot, stake.value);
    });
    return 0;
  });
  return { placeBets, takeDown, rollDice, begin };
}
