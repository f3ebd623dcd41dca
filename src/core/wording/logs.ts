// The words for a report on recorded rolls.
export { rollsSummaryOf } from "./craps/rolls/findings.ts";
export { facesTable, figuresTable } from "./craps/rolls/tables.ts";
