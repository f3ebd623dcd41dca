// Report text and tables for recorded rolls, alone or with systems played over them. Only Craps has such logs.
export { onNight } from "./craps/report/night.ts";
export { rollsSummaryOf } from "./craps/report/rolls-findings.ts";
export { facesTable, figuresTable } from "./craps/report/rolls-tables.ts";
