// `play` and `replay` on a real terminal.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { dicelab, scratch } from "../../support/cli.ts";
import { diceIn, releasedScreens } from "../../support/released.ts";
import { hasTmux, inTmux } from "../../support/tmux.ts";

describe.skipIf(!hasTmux)("on a terminal", () => {
  test("Craps takes single keys, redraws in place and in colour, and leaves its score", async () => {
    const game = inTmux(["play", "craps", "--seed", "1"]);
    await game.sees("( OFF )");
    await game.press("r", "You win!");
    const shown = await game.press("Enter", "( ON )");
    expect(shown.match(/C R A P S/g)).toHaveLength(1);
    expect(game.screen("-e")).toContain("\x1b[");
    await game.press("x", "Please answer Enter, R, Q or E.");
    await game.press("E", "Score: 1 after 1 decision");
    expect(await game.ends(0)).not.toContain("C R A P S");
  });

  test("NO_COLOR leaves out the colour, and Ctrl-C puts the terminal back", async () => {
    const game = inTmux(["play", "craps"], { env: "NO_COLOR=1" });
    await game.sees("[R]oll");
    expect(game.screen("-e")).not.toContain("\x1b[");
    await game.press("C-c", "status");
    await game.ends(130);
  });

  test("SIGTERM puts the terminal back", async () => {
    const game = inTmux(["play"]);
    await game.sees("Play [C]raps, [L]CR or [Q]uit?");
    game.signal("SIGTERM");
    expect(await game.ends(143)).not.toContain("D I C E L A B");
  });

  test("a refusal puts the terminal back, and stays to be read", async () => {
    const cwd = scratch();
    writeFileSync(join(cwd, "game.txt"), '{ "dicelab": "saved LCR game", "format": 3 }');
    const game = inTmux(["play", "lcr"], { cwd });
    await game.sees("***********");
    await game.press("Space Space", "Restore it");
    await game.press("y", "newer version");
    await game.ends(2);
  });

  test("LCR is set up, played, saved and left with single keys", async () => {
    const game = inTmux(["play", "lcr", "--seed", "2"]);
    await game.sees("***********");
    await game.press("x x f s 3 y h A d 中 BSpace a Enter c c q", "Ada, it is your turn");
    await game.press("r", "Whom does the wild rob?");
    await game.press("3", "Wild: takes a chip from Computer 2.");
    await game.press("q b", "Wild: takes a chip from Computer 2.");
    await game.press("q y", "Saved in game.txt");
    await game.ends(0);
    expect(JSON.parse(readFileSync(join(game.cwd, "game.txt"), "utf8")).dice).toEqual({ seed: "2", game: 1, turns: 1 });
  });

  test("ten players in a match fit, with wide names aligned, also after a resize; Ctrl-D leaves", async () => {
    const players = "[Ada, 山田太郎, Zoë, José María de la Cruz y Fernández, E, F, G, H, I, Jo]";
    const game = inTmux(["play", "lcr", "--seed", "5", "--set", "match=true", "--set", `players=${players}`]);
    await game.sees("***********");
    await game.press("Space Space", "Computers play every seat");
    const shown = await game.press("Enter", "[P]lay on");
    await expect(shown).toMatchFileSnapshot("transcripts/ten-players.txt");
    expect(diceIn(shown)).toEqual(diceIn(releasedScreens("ten-players")));
    game.resize(60, 19);
    expect(await game.sees(/Ada.* 6 F/)).toContain("Set: 1/10");
    await game.press("C-d", "left without saving");
    await game.ends(0);
  });

  test.each([[["--set", "strategy=iron-cross"]], [["--game", "2"]]])(
    "a replay that is left early tells the true end: %j",
    async (flags) => {
      const args = ["replay", "craps", "--seed", "1", ...flags];
      const replay = inTmux(args);
      await replay.sees("[N]ext");
      await replay.press("e", "The end.");
      await replay.press("b", "[N]ext");
      await replay.press("q", "status");
      expect(await replay.ends(0)).toContain(dicelab(args).stdout.trim().split("\n").at(-1));
    },
  );

  test("a replay steps on and back, plays on, jumps to the end, and hands over a seat", async () => {
    const replay = inTmux(["replay", "lcr", "--seed", "1", "--set", "players=3"]);
    await replay.sees("starts.");
    await replay.press("n n", "Turn: 2 ");
    await replay.press("b", "Turn: 1 ");
    await replay.press("c", "Each player's chance to win");
    await replay.press("Space t", "it is your turn");
    await replay.press("r", "reverses, and pays 3 chips");
    await replay.press("q p", "Turn: 3 ");
    const end = await replay.press("Space e", "The end.");
    await replay.press("t n", "Without you");
    await replay.press("Enter q", "That took");
    expect(await replay.ends(0)).toContain(/Player \d wins.*/.exec(end)?.[0]);
  });
});
