// Reads a search's requirements, such as `ruin_rate < 10%` or `hours >= 1`.

import { InputError } from "../../lib/base/errors.ts";
import { briefPercent, parseNumber } from "../../lib/base/numbers.ts";
import { quoted } from "../../lib/base/words.ts";
import type { Model } from "../contract/game.ts";
import { type Headline, headlineFor, metricOf } from "../contract/outline.ts";
import { isCost, readFigure } from "./headline.ts";

export interface Requirement {
  /** As it was written. */
  text: string;
  figure: Headline;
  /** 1 if the figure must be above the bound, and −1 if below. Both are as summary.csv has them: a cost is negative. */
  sign: number;
  bound: number;
  isStrict: boolean;
  /** For a length that was given in hours: how many of the figure's units make one. */
  perHour?: number;
}

const ABOVE = [">=", "≥", "at least", ">", "over", "above"];
const BELOW = ["<=", "≤", "at most", "<", "under", "below"];
const COMPARISON = new RegExp(
  `^(.+?)\\s*(?:\\bis )?(${[...ABOVE, ...BELOW].map((own) => (/^\w/.test(own) ? `\\b${own}\\b` : own)).join("|")})\\s*([^a-z<>=]+)$`,
  "i",
);

export function readRequirement(text: string, models: readonly Model[]): Requirement {
  const [, name, written = "", amount = ""] = COMPARISON.exec(text.trim()) ?? [];
  const [operator, isPercent] = [written.toLowerCase(), amount.trim().endsWith("%")];
  const value = parseNumber(amount.replace(/[$%]/g, "").trim(), isPercent ? -2 : 0);
  if (/[<>≤≥]/.test(name ?? ""))
    throw new InputError(`require has ${quoted(text)}; write each by itself, as in [hours >= 1, ruin_rate < 5%]`);
  if (!name || value === undefined)
    throw new InputError(
      `require has ${quoted(text)}; each requirement is a figure, one of <, <=, > and >=, and a number, as in "ruin_rate < 10%"`,
    );

  const [{ outline, job }] = models;
  const isMeasure = job.measures?.some((measure) => measure.name === name);
  const perHour = /^hours?$/i.test(name) && !isMeasure ? outline.perHour : undefined;
  const rate = `${name.toLowerCase()}_rate`;
  const figure = perHour
    ? headlineFor(outline.metrics, outline.lengthUnits[0])
    : readFigure(rate in outline.metrics && !isMeasure ? rate : name, models, "require")(models[0]);
  const { format, asCost } = metricOf(outline.metrics, figure);
  if (format === "percent" && !isPercent && value !== 0)
    throw new InputError(
      `require: ${name} is a share; write ${value}%${value > 1 ? "" : ` or ${briefPercent(value)}`}`,
    );
  if (format !== "percent" && isPercent) throw new InputError(`require: ${name} is no share; remove the %`);
  const lacks = models.map((model) => model.outline.moot?.[figure.metric]);
  if (lacks.every(Boolean))
    throw new InputError(`require: ${figure.metric} can only be 0 without ${lacks[0]}; add that`);

  const turn = asCost && isCost(name) ? -1 : 1;
  if (asCost && turn === 1 && BELOW.includes(operator))
    throw new InputError(
      `require: ${name} is negative for a loss; to limit what a session costs, write "cost ${written} ${Math.abs(value)}"`,
    );
  const isStrict = ![ABOVE, BELOW].some((own) => own.slice(0, 3).includes(operator));
  return {
    text,
    figure,
    sign: turn * (ABOVE.includes(operator) ? 1 : -1),
    bound: turn * value * (perHour ?? 1),
    isStrict,
    perHour,
  };
}
