// The keys of LCR that only a real terminal has.
import { describe, expect, test } from "vitest";
import { hasTmux, inTmux } from "../../support/tmux.ts";

describe.skipIf(!hasTmux)("LCR on a terminal", () => {
  test("a person takes a seat, and at a wild sees the chances, saves and comes back to it", async () => {
    const args = ["play", "lcr", "--seed", "2", "--set", "wilds=true", "--set", "players=3"];
    const game = inTmux(args);
    await game.sees("Press any key to begin.");
    await game.press("Space", "Computers play every seat");
    await game.press("1 A d a Enter Enter", "Ada, it is your turn");
    await game.press("r c", "by the seat that Ada's wild robs");
    await game.press("Space q y", "Saved in game.txt");

    const again = inTmux(args, { cwd: game.cwd });
    await again.sees("Press any key to begin.");
    expect(await again.press("Space y", "Whom does the wild rob?")).toContain("Ada reverses");
    expect(await again.press("3", "takes a chip from Player 3.")).toMatch(/Player 3 +2 +-1/);
  });

  test("playing on changes its speed, and resumes after a person's turn", async () => {
    const game = inTmux(["play", "lcr", "--seed", "2"]);
    await game.sees("Press any key to begin.");
    await game.press("Space c s 5 h A Enter c c q", "[T]hrow (Enter)");
    await game.press("Enter p -", "speed 2 of 5");
    await game.press("+ + +", /Turn: 4 [^]*Turn 1: A threw[^]*it is your turn/);
    await game.press("Enter", /Turn: 7 [^]*it is your turn/);
  });

  test("a replay jumps to a turn and to the next reverse", async () => {
    const replay = inTmux(["replay", "lcr-strategies", "--variant", "always", "--game", "8105336"]);
    expect(await replay.sees("Variant: always")).toMatch(/Player 1 .*"always"\n.*Player 2 .*"never"/);
    await replay.press("r r", /Turn: 6 [^]*Player 1 reverses/);
    await replay.press("r", "No one reverses after this turn.");
    await replay.press("j 9 0 Enter", "Please give a turn from 1 to 89.");
    await replay.press("3 0 Enter", "Turn: 30 ");
    await replay.press("j 1 Enter r", "Turn: 2 ");
  });
});
