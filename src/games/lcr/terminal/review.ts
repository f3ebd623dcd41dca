// After a game: the choices that cost most.
import { banner } from "../../../node/terminal/layout.ts";
import type { Terminal } from "../../../node/terminal/terminal.ts";
import { page } from "../../../node/terminal/viewer.ts";
import type { Choice } from "../play/moves.ts";
import { judge, type Judged } from "../play/review.ts";
import { describeNoChances, describeReview } from "../play/words/chances.ts";
import { type Scene, TITLE } from "./board.ts";
import { awaitForecast } from "./chances.ts";
import { shortNames } from "./players.ts";

async function reviewOf(terminal: Terminal, scene: Scene, choices: readonly Choice[]): Promise<string[]> {
  const judged: Judged[] = [];
  for (const choice of choices) {
    if (judged.length === 0 || scene.forecaster.isSlow(choice.fork)) {
      awaitForecast(terminal, scene, choice.fork, "Working out the review…");
    }
    const verdict = judge(scene.forecaster, choice);
    if ("why" in verdict) return [describeNoChances(verdict)];
    judged.push(verdict);
    if (await terminal.key(`${judged.length} of ${choices.length} choices done. Press any key to stop.`, 1)) break;
  }
  return describeReview(shortNames(scene.seating), scene.results !== undefined, judged, choices.length);
}

export async function showReview(terminal: Terminal, scene: Scene, choices: readonly Choice[]): Promise<void> {
  const lines = await reviewOf(terminal, scene, choices);
  await page(terminal, (columns) => banner(TITLE, "the review", columns), ["", ...lines], "Press any key.");
}

export async function offerReview(terminal: Terminal, scene: Scene, choices: readonly Choice[]): Promise<void> {
  const answer = await terminal.choose("Review the choices that cost most:", ["yes", "no"], { enter: "no" });
  if (answer === "yes") await showReview(terminal, scene, choices);
}
