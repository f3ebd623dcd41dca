import type { Chances } from "../../../dice/chances.ts";
/** What a plain pass-line decision is played with. */
export interface DecisionTerms {
  chances: Chances;
  crapless: boolean;
}
