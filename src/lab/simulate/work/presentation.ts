// Holds a result in the worker that made it. The page is sent its text, and requests its charts and files on demand.

import { meets, type SearchResult } from "../../../engine/result/search-result.ts";
import type { Swept } from "../../../engine/scenario/sweep.ts";
import { canBeSearched } from "../../../games/replays.ts";
import type { Spec } from "../../../report/charts/marks.ts";
import { featuredOf } from "../../../report/commands.ts";
import { chartsOfAll, chartsOfOne, type Drawable } from "../../../report/in-page.ts";
import { namedSummaryOf } from "../../../report/named-summary.ts";
import { leadOf } from "../../../report/page/exhibits.ts";
import { figuresOf } from "../../../report/page/figures.ts";
import type { Host } from "../../../report/page/host.ts";
import type { Html } from "../../../report/page/html.ts";
import { methodOf, sizeOf } from "../../../report/page/method.ts";
import { answerOf, pageOf, remarksOf } from "../../../report/page/page.ts";
import { isRolls, type Reported } from "../../../report/reported.ts";
import { bestYamlOf, type ReportFile, rollsFiles, tableFiles } from "../../../report/tables.ts";

export interface ShownVariant {
  label: string;
  /** What one game of this variant is called, such as "session". */
  noun: string;
  notable: Record<string, number>;
  hasComebacks: boolean;
}

export interface ShownResult {
  name: string;
  title: string;
  description: string | undefined;
  seed: string | undefined;
  answer: Html;
  remarks: Html;
  /** Chart names: `lead` shows the answer, `across` compare the variants, and `each` show every variant by itself. */
  lead: string | undefined;
  across: string[];
  each: string[];
  variants: ShownVariant[];
  /** The variant whose games are offered first. */
  featured: number;
  /** The winner of a search: its values by swept key, and the text of best.yaml. */
  best?: { values: Record<string, Swept>; scenario: string; meets: boolean };
  /** Present only once the run has ended. */
  ending?: { isStopped: boolean; said: string; figures: Html; method: Html; files: { name: string; size: string }[] };
}

/** String.fromCharCode accepts a limited number of arguments. */
const CHUNK = 0x8000;

function base64(content: string | Uint8Array): string {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  let binary = "";
  for (let at = 0; at < bytes.length; at += CHUNK) binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return btoa(binary);
}

async function gzip(text: string): Promise<Uint8Array> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

function winnerOf({ keys, winner, finalists, best }: SearchResult): ShownResult["best"] {
  return {
    values: Object.fromEntries(keys.map(({ name, labels }, key) => [name, labels[winner[key]]])),
    scenario: bestYamlOf(best),
    meets: meets(finalists[0]),
  };
}

export class Presentation {
  readonly #result: Reported;
  readonly #files: ReportFile[] | undefined;
  /** A cache of charts by variant index. The key undefined holds those of the whole result. */
  readonly #charts = new Map<number | undefined, Drawable[]>();

  constructor(result: Reported) {
    this.#result = result;
    if (isRolls(result)) this.#files = rollsFiles(result);
    else if (result.unfinished !== "running") this.#files = tableFiles(result);
  }

  shown(): ShownResult {
    const result = this.#result;
    const told = namedSummaryOf(result);
    const lead = leadOf(result, this.charts());
    const others = this.charts().filter((chart) => chart !== lead);
    const played = isRolls(result) ? undefined : result;
    return {
      name: told.name,
      title: told.title,
      description: told.description,
      seed: played?.scenario.seed,
      answer: answerOf(result, told),
      remarks: remarksOf(told),
      lead: lead?.name,
      across: others.filter(({ across }) => across).map(({ name }) => name),
      each: others.filter(({ across }) => !across).map(({ name }) => name),
      variants:
        played?.variants.map(({ label, model, notable }) => ({
          label,
          noun: model.outline.noun,
          notable,
          hasComebacks: canBeSearched(model),
        })) ?? [],
      featured: played?.variants.indexOf(featuredOf(played)) ?? 0,
      best: played?.search && winnerOf(played.search),
      ending: this.#files && {
        isStopped: played?.complete === false,
        said: told.answer.join(" "),
        figures: figuresOf(result),
        method: methodOf(result, told),
        files: this.#files.map((file) => ({ name: file.name, size: sizeOf(file) })),
      },
    };
  }

  charts(variant?: number): Drawable[] {
    const result = this.#result;
    if (variant !== undefined && (isRolls(result) || variant >= result.variants.length)) return [];
    const charts =
      this.#charts.get(variant) ??
      (variant === undefined || isRolls(result) ? chartsOfAll(result) : chartsOfOne(result, variant));
    this.#charts.set(variant, charts);
    return charts;
  }

  spec(name: string, width: number, variant?: number): Spec | undefined {
    return this.charts(variant)
      .find((chart) => chart.name === name)
      ?.specAt(width);
  }

  file(name: string): ReportFile | undefined {
    return this.#files?.find((file) => file.name === name);
  }

  /** Builds report.html. `svgs` are the pictures of `charts()`, which only the main thread can draw. */
  page(svgs: readonly string[], { assets, shell }: Pick<Host, "assets" | "shell">): Promise<string> {
    const exhibits = this.charts().map((chart, index) => ({ ...chart, svg: svgs[index] }));
    return pageOf(this.#result, exhibits, this.#files ?? [], { assets, shell, runJsonPath: "run.json", base64, gzip });
  }
}
