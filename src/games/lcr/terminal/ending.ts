// The last screen of a game or a match, with the winner in a frame.
import { banner, beside, framed, FULL_WIDTH } from "../../../node/terminal/layout.ts";
import { page } from "../../../node/terminal/pager.ts";
import { good } from "../../../node/terminal/style.ts";
import { type Terminal, untilInputEnds } from "../../../node/terminal/terminal.ts";
import { type PlayState, setsWon } from "../play/play.ts";
import { canReview } from "../play/review.ts";
import { describeChampions, describeMoney, describeWin, nameOfWinner } from "../play/words/ending.ts";
import { type Scene, TITLE } from "./board.ts";
import { shortNames } from "./players.ts";
import { offerReview } from "./review.ts";

function drawEnding({ seating }: Scene, end: PlayState, columns: number): string[] {
  const [names, { table }, results] = [shortNames(seating), seating, setsWon(end)];
  const frame = (lines: string[]): string[] => framed(lines, Math.min(columns, FULL_WIDTH)).map(good);
  if (!end.lineUp.match) return frame(describeWin(seating.names, table, end.position.state));
  const sets = [
    ["Set", ...results.map((_, set) => String(set + 1).padStart(3))],
    ["Winner", ...results.map(({ winner }) => nameOfWinner(names, winner))],
    ["Chips", ...results.map(({ chips }) => String(chips).padStart(5))],
  ];
  return [
    ...beside(sets, 3),
    "",
    ...frame([describeChampions(names, results), ...describeMoney(names, table, results)]),
  ];
}

/** Resolves to the lines that stay afterwards. A pipe needs none, since it keeps them all. */
export async function showEnding(terminal: Terminal, scene: Scene, end: PlayState): Promise<string[]> {
  const heading = (columns: number): string => banner(TITLE, end.lineUp.match ? "the match" : "the game", columns);
  const lines = drawEnding(scene, end, terminal.columns);
  await untilInputEnds(async () => {
    await terminal.key("Press any key.");
    const reviewable = canReview(scene.forecaster, end.choices);
    await page(terminal, heading, ["", ...lines], reviewable ? undefined : "Press any key.");
    if (reviewable) await offerReview(terminal, scene, end.choices);
  });
  return terminal.interactive ? lines : [];
}
