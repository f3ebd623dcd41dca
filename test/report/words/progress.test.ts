import { expect, test } from "vitest";
import { chartsOfAll } from "../../../src/report/in-page.ts";
import { ProgressMeter } from "../../../src/report/words/progress.ts";
import { warningsOf } from "../../../src/report/words/warnings.ts";
import { runText } from "../../support/in-thread.ts";

test("a rate is told once it has settled, and starts again with each stage", () => {
  const pace = new ProgressMeter();
  expect(pace.progressText({ stage: "playing", done: 100, total: 1000 }, 5).text).toBe("10%");
  expect(pace.progressText({ stage: "playing", done: 500, total: 1000 }, 7)).toMatchObject({ share: 0.5, left: 2.5 });
  expect(pace.progressText({ stage: "solving", done: 1, total: 4 }, 8)).toMatchObject({
    doing: "Solving",
    text: "25%",
  });
});

test("a result that is not complete says why, and speaks of --resume only where there is a checkpoint", async () => {
  const whole = await runText("game: lcr\ngames: 5000\nsweep: { players: [3, 4] }", "1");
  const [interrupted, stopped, running] = ([undefined, "stopped", "running"] as const).map((unfinished) => {
    const result = { ...whole, variants: whole.variants.slice(0, 1), complete: false, unfinished };
    return `${warningsOf(result)[0]} | ${chartsOfAll(result)[0].description}`;
  });
  expect(interrupted).toMatch(/--resume goes on from there \|.*\(interrupted\)/);
  expect(stopped).toMatch(/stopped after 5,000 games, and 1 of 2 variants had not begun \|.*\(stopped\)/);
  expect(running).toMatch(/only 1 of the 2 variants \|.*5,000 games so far/);
});
