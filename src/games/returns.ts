// The return tables of bets, for `dicelab returns` and the library. Only Craps has bets.

export { askedReturns } from "./craps/report/asked-returns.ts";
export { onPayoutSweep, returnRecordOf, returnRows, sheetsOf } from "./craps/report/returns.ts";
