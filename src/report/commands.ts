// The shell commands that a report suggests, to repeat a run or replay its games.

import type { Result, VariantResult } from "../engine/result/result.ts";
import { flagFor, type Shell, wordFor } from "../lib/base/shell.ts";
import { printable } from "../lib/base/words.ts";
import { ranked } from "./findings/ranking.ts";

export interface Command {
  purpose: string;
  command: string;
  /** The end of the command that names a variant, if it has one. */
  variant?: string;
}

export function variantFlag({ label }: VariantResult, shell: Shell): string {
  return flagFor(shell, "variant", printable(label));
}

/** The variant whose games are offered for replay: the best in a comparison or a search, and otherwise the first. */
export function featuredOf({ variants, comparisons, search }: Result): VariantResult {
  if (search) return variants[search.finalists[0].worst];
  return (comparisons.length > 0 ? ranked(variants) : variants)[0];
}

/** The commands that repeat a run and replay its notable games. */
export function commandsOf(result: Result, runJsonPath: string, shell: Shell): Command[] {
  const { program } = shell;
  const { scenario, variants, games } = result;
  const path = wordFor(shell, runJsonPath.replace(/^-/, "./-"));
  if (games === null) return [{ purpose: "Solve it again", command: `${program} exact ${path}` }];
  const featured = featuredOf(result);
  const variant = scenario.combinations.length > 1 || variants.length > 1 ? ` ${variantFlag(featured, shell)}` : "";
  const notable = ["best", "worst", "longest"].filter((name) => name in featured.notable);
  return [
    ...(result.search
      ? [
          { purpose: "Repeat the search", command: `${program} search ${path}` },
          { purpose: "Run the winner", command: `${program} run ${path.replace(/run\.json(?=\W?$)/, "best.yaml")}` },
        ]
      : [{ purpose: "Repeat the run", command: `${program} run ${path}` }]),
    ...notable.map((name) => ({
      purpose: `Replay the ${name} ${featured.model.outline.noun}`,
      command: `${program} replay ${path} --game ${name}${variant}`,
      variant,
    })),
  ];
}
