import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { looksSaved } from "../../../src/games/lcr/play/save-format.ts";
import { dicelab, scratch } from "../../support/cli.ts";

/** Written by version 1.0.0. Every later release must go on opening it, so it is never written again. */
const SAVE = readFileSync(new URL("../../fixtures/save-1.txt", import.meta.url), "utf8");
const SETUP = "f,m,3,n,h,Ada,c,c,q";

function folderWith(text?: string) {
  const cwd = scratch();
  if (text !== undefined) writeFileSync(join(cwd, "game.txt"), text);
  return {
    cwd,
    play: (answers: string, ...flags: string[]) =>
      dicelab(["play", "lcr", "--seed", "6", ...flags], { cwd, input: `${answers.replaceAll(",", "\n")}\n` }),
    read: (file = "game.txt") => readFileSync(join(cwd, file), "utf8"),
  };
}

test("a match saved in its second set goes on screen for screen as it would have", () => {
  const whole = folderWith().play(SETUP + ",n".repeat(200)).stdout;
  const folder = folderWith();
  const choices = whole.slice(0, whole.indexOf("Set: 2/3")).split("[N]ormal").length - 1;
  expect(folder.play(`${SETUP}${",n".repeat(choices)},q,y`).stdout).toContain("Saved in game.txt");
  const [, rest] = folder.play(`y${",n".repeat(200)}`).stdout.split("[N]o? y\n");
  expect(rest).toMatch(/^\n=.*\nSet: 2\/3[^]*Overall winner/);
  expect(whole.slice(-rest.length)).toBe(rest);
});

test("a save of format 1 still opens, ends as it always did, and is then not offered again", () => {
  const folder = folderWith(SAVE);
  const { stdout } = folder.play(`y${",n,2,3".repeat(100)}`);
  expect(stdout).toContain("Ada, Computer 1 and Computer 2, in round 1 of set 2/3");
  expect(stdout).toContain("Overall winner: Computer 1, with 2 sets and 24 chips.");
  expect(JSON.parse(folder.read())).toEqual({ ...JSON.parse(SAVE), format: 2, finished: true });
  expect(folder.play("c").stdout).toMatch(/has been played to its end[^]*Which game.* c\nClassic LCR/);
});

test("a bad save is left untouched", () => {
  const file = JSON.parse(SAVE);
  const text = JSON.stringify({ ...file, pot: file.pot + 1 }, null, 2);
  const folder = folderWith(text);
  expect(folder.play("y")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/game\.txt:\d+:\d+: the chips do not add up/),
  });
  expect(folder.read()).toBe(text);
});

describe("saving loses nothing", () => {
  test("someone else's game.txt is only overwritten after a yes", () => {
    const folder = folderWith("my high scores");
    const { stdout } = folder.play(`${SETUP},q,y,n,other.txt`);
    expect(stdout).toContain("game.txt is not a saved game");
    expect(folder.read()).toBe("my high scores");
    expect(looksSaved(folder.read("other.txt"))).toBe(true);
    folder.play(`${SETUP},q,y,y`);
    expect(folder.read()).toBe(folder.read("other.txt"));
  });

  test("nor is the save of another unfinished game", () => {
    const folder = folderWith(SAVE);
    expect(folder.play(`n,${SETUP},q,y,n,other.txt`).stdout).toMatch(/in round 1 of set 2\/3[^]*Overwrite it/);
    expect([folder.read(), looksSaved(folder.read("other.txt"))]).toEqual([SAVE, true]);
  });

  test("a game goes back to the save that it came from without a question", () => {
    const folder = folderWith(SAVE);
    expect(folder.play("y,q,y").stdout).toMatch(/Save it in game.txt.*\nSaved in game.txt/);
  });

  test("after a failed save the game goes on", () => {
    const folder = folderWith();
    const { status, stdout } = folder.play(`${SETUP},q,y,,b,n`, "--save", "nowhere/game.txt");
    expect(status).toBe(0);
    expect(stdout).toMatch(/could not be saved in nowhere\/game.txt: no such file or folder[^]*Ada throws/);
    expect(existsSync(join(folder.cwd, "game.txt"))).toBe(false);
  });
});
