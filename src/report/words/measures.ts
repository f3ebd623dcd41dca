// Puts a user's own measures into sentences.

import { find } from "../../engine/contract/figures.ts";
import type { VariantResult } from "../../engine/result/result.ts";
import { byHost } from "../../lib/base/host.ts";
import { percent } from "../../lib/base/numbers.ts";
import { shorten } from "../../lib/base/words.ts";
import { withSimulated } from "./figures.ts";
import type { Finding } from "./game-wording.ts";

export function onMeasures(variant: VariantResult): Finding[] {
  const { job, outline } = variant.model;
  return (job.measures ?? []).map(({ name, text, format }) => {
    const row = find(variant, "measure", name);
    const value = !row
      ? "has no exact value here; a run estimates it"
      : format === "percent"
        ? `holds in ${withSimulated(row, format, ` of ${outline.noun}s`)}`
        : `averages ${withSimulated(row, format, ` a ${outline.noun}`)}`;
    return {
      on: `measure ${name}`,
      text: byHost(`Your measure "${name}", ${shorten(text, 80)}, ${value}.`, `"${name}" ${value}.`),
    };
  });
}

export function doubtsOnMeasures({ rows, model: { outline } }: VariantResult): string[] {
  return rows.flatMap(({ metric, subject, doubt, exact }) => {
    if (metric !== "measure" || !doubt || exact !== null) return [];
    const cause =
      typeof doubt === "string"
        ? `was the same in every ${outline.noun}`
        : `gets ${percent(doubt.shareOfOneGame, 0)} of its variance from one ${outline.noun}`;
    return [`the measure "${subject}" ${cause}, so a rare result could lie far outside its interval`];
  });
}
