import { summaryOf } from "../../src/report/words/summary.ts";
import { runText } from "./in-thread.ts";

/** A whole run, with its exact values and its findings. */
export async function answered(settings: object) {
  const result = await runText(JSON.stringify({ games: 5000, ...settings }), "42", "auto");
  const summary = summaryOf(result);
  return { result, ...summary, first: summary.answer[0], all: [...summary.answer, ...summary.more].join("\n") };
}
