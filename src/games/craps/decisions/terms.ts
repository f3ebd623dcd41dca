import type { Shooter } from "../rules/shooter.ts";
/** What a plain pass-line decision is played with. */
export interface DecisionTerms {
  shooter: Shooter;
  crapless: boolean;
}
