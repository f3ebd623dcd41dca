import { printable } from "../../core/base/words.ts";
import { ranked } from "../../core/findings/ranking.ts";
import type { Result } from "../../core/result/result.ts";
import { shellFlag, shellWord } from "../system/shell.ts";

export interface Command {
  purpose: string;
  command: string;
}

/** The commands that repeat a run and replay its notable games. */
export function commandsOf(
  { scenario, variants, comparisons, games }: Result,
  runJsonPath: string,
  program = "dicelab",
): Command[] {
  const path = shellWord(runJsonPath.replace(/^-/, "./-"));
  if (games === null) return [{ purpose: "Solve it again", command: `${program} exact ${path}` }];
  const [{ label, notable: numbers, model }] = comparisons.length > 0 ? ranked(variants) : variants;
  const variant =
    scenario.combinations.length > 1 || variants.length > 1 ? ` ${shellFlag("variant", printable(label))}` : "";
  const notable = ["best", "worst", "longest"].filter((name) => name in numbers);
  return [
    { purpose: "Repeat the run", command: `${program} run ${path}` },
    ...notable.map((name) => ({
      purpose: `Replay the ${name} ${model.outline.noun}`,
      command: `${program} replay ${path} --game ${name}${variant}`,
    })),
  ];
}
