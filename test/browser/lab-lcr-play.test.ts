import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "puppeteer-core";
import { expect, test } from "vitest";
import { BROWSERS, textsOf } from "../support/browsers.ts";
import { ROOT } from "../support/cli.ts";
import {
  announced,
  awaited,
  chipsShown,
  flat,
  focused,
  openFile,
  playSet,
  retype,
  savedFile,
  withFiles,
} from "../support/lab-lcr.ts";
import { click, expectAccessible, openLab, PHONE, sees } from "../support/lab-page.ts";

const ADA = "game: lcr\nwilds: true\nstrategy: random\nplayers: [{ name: Ada, human: true }, Bo, Cy]";
const fixture = (name: string) => readFileSync(join(ROOT, "test/fixtures", name), "utf8");

async function play(scenario = "game: lcr", options = {}) {
  const lab = await openLab({ view: "play", scenario, seed: "2" }, options);
  await sees(lab.page, "seed 2, game 1");
  return lab;
}

async function expectAccessibleAtBothSizes(page: Page) {
  await expectAccessible(page);
  await page.setViewport(PHONE);
  await expectAccessible(page);
  await page.setViewport({ width: 1280, height: 900 });
}

test.each(BROWSERS)(
  "in %s, one click starts the terminal's classic game, and a reload goes on with it",
  async (browser) => {
    const { page, troubles } = await play(undefined, { browser });
    await click(page, "Start the game");
    await click(page, "Pause");
    await awaited(page);
    const before = await chipsShown(page);
    await page.reload();
    await sees(page, "Player 1, it is your turn");
    expect(await chipsShown(page)).toEqual(before);
    const answers = await playSet(page);
    // The no-break space keeps the name one answer.
    const { stdout } = withFiles({}, ["play", "lcr", "--seed=2"], `c s 3 h Player\u00a01 c c c q ${answers.join(" ")}`);
    expect(flat(stdout)).toContain((await textsOf(page, ".lcr-ending p"))[0]);
    await click(page, "Play again");
    await sees(page, "seed 2, game 2");
    expect(troubles).toEqual([]);
  },
);

test("the form refuses in the core's words and keeps what was typed; then hints, moves and review are the terminal's", async () => {
  const { page, troubles } = await play();
  await page.click("[value=full]");
  await page.click(".lcr-tick");
  await click(page, "Remove seat 4");
  await expect.poll(() => focused(page)).toBe("Add a player");
  await retype(page, "[aria-label='Name in seat 1']", "computer 1");
  await click(page, "Start the game");
  await sees(page, '"Computer 1" is playing already.');
  await retype(page, "[aria-label='Name in seat 1']", "Ada");
  await retype(page, "[name=chips]", "many");
  await click(page, "Start the game");
  await sees(page, "chips is");
  expect(withFiles({}, ["play", "lcr", "--set=chips=many"]).stderr).toContain((await textsOf(page, ".faults"))[0]);
  await click(page, "House rules");
  await expectAccessibleAtBothSizes(page);
  await retype(page, "[name=chips]", "3");
  await page.keyboard.press("Enter");

  await expect.poll(() => focused(page)).toBe("Throw");
  const shown: string[] = [];
  const note = async (selector: string) => shown.push(...(await textsOf(page, selector)));
  await page.keyboard.press("h");
  await sees(page, "by what Ada chooses");
  await note(".lcr-hints > div p, .lcr-hints td");
  await expectAccessibleAtBothSizes(page);
  await page.keyboard.press("r");
  await sees(page, "by the seat that Ada's wild robs");
  await note(".lcr-hints > div p, .lcr-hints td");
  await expect.poll(() => announced(page)).toContain("Ada reverses, and pays 3 chips into the pot. Wild:");
  expect(await focused(page)).toBe("Whom does the wild rob?");
  await expectAccessibleAtBothSizes(page);
  await click(page, "Computer 2");
  // The computers need no key.
  await sees(page, "Turn 2: Computer 1");
  const answers = await playSet(page);
  await click(page, "Review the choices");
  await sees(page, "Ada chose best in");
  await note(".lcr-ending p, .lcr-review p");
  await expectAccessibleAtBothSizes(page);

  const { stdout } = withFiles({}, ["play", "lcr", "--seed=2"], `f s 3 y h Ada c c q c r c 3 ${answers.join(" ")} y`);
  expect(shown.length).toBeGreaterThan(20);
  for (const text of shown) expect(flat(stdout)).toContain(text);
  expect(troubles).toEqual([]);
});

test("a scenario's seat can be taken, and its match ends as in the terminal, through a reload between sets", async () => {
  const players = (first: string) =>
    `game: lcr\nmatch: true\nstake: 0.5\nplayers: [${first}, { name: Bo, strategy: optimal }, Cy]`;
  const { page, troubles } = await play(players("Al"), { dark: true });
  await page.select("[aria-label='Who plays seat 1']", "Person");
  await retype(page, "[aria-label='Name in seat 1']", "Ada");
  await expectAccessibleAtBothSizes(page);
  await click(page, "Start the game");
  const answers = await playSet(page);
  await sees(page, "The match, after 1 of 3 sets");
  await page.reload();
  await click(page, "Play set 2");
  await sees(page, "Set 2 of 3");
  answers.push(...(await playSet(page)));
  await click(page, "Play set 3");
  answers.push(...(await playSet(page)));
  const [champions, money] = await textsOf(page, ".lcr-ending p");
  const { stdout } = withFiles(
    { "own.yaml": players("{ name: Ada, human: true }") },
    ["play", "own.yaml", "--seed=2"],
    answers.join(" "),
  );
  expect(flat(stdout)).toContain(`${champions} ${money}`);
  expect(champions).toMatch(/^Overall winner/);
  await expectAccessibleAtBothSizes(page);
  expect(troubles).toEqual([]);
});

test("a game saved at a wild is the terminal's file, and goes on alike in both", async () => {
  const { page, downloads } = await play(ADA);
  await click(page, "Start the game");
  await click(page, "Reverse");
  await sees(page, "Whom does the wild rob?");
  const text = await savedFile(page, downloads);
  const { cwd } = withFiles({ "own.yaml": ADA }, ["play", "own.yaml", "--seed=2"], "r q y");
  expect(text).toBe(readFileSync(join(cwd, "game.txt"), "utf8"));
  await page.reload();
  await sees(page, "Whom does the wild rob?");
  const answers = await playSet(page);
  const { stdout } = withFiles({ "game.txt": text }, ["play", "lcr"], `y ${answers.join(" ")}`);
  expect(flat(stdout)).toContain((await textsOf(page, ".lcr-ending p"))[0]);
});

test.each(["save-1.txt", "save-2.txt"])("the terminal's %s opens, and goes on as it does there", async (name) => {
  const { page, troubles } = await play();
  await openFile(page, fixture(name));
  await sees(page, "Set 2 of 3");
  const answers = await playSet(page);
  await click(page, "Play set 3");
  answers.push(...(await playSet(page)));
  const { stdout } = withFiles({ "game.txt": fixture(name) }, ["play", "lcr"], `y ${answers.join(" ")}`);
  expect(flat(stdout)).toContain((await textsOf(page, ".lcr-ending p")).slice(0, -1).join(" "));
  expect(troubles).toEqual([]);
});

test("a file that cannot be restored gets the terminal's message", async () => {
  const { page } = await play();
  const damaged = fixture("save-1.txt").replace('"pot": 3', '"pot": 4');
  await openFile(page, damaged);
  await sees(page, "game.txt cannot be restored");
  const { stderr } = withFiles({ "game.txt": damaged }, ["play", "lcr"], "y");
  for (const fault of await textsOf(page, ".faults p")) expect(flat(stderr)).toContain(fault);
});

test.each(BROWSERS)("in %s, a double tap makes one choice", async (browser) => {
  const { page } = await play("game: lcr\nplayers: [{ name: Ada, human: true }, { name: Bo, human: true }]", {
    browser,
  });
  await click(page, "Start the game");
  await sees(page, "it is your turn");
  await page.click(".lcr-throwing .primary", { count: 2 });
  await sees(page, "throws 3 dice");
  expect(await textsOf(page, ".lcr-when")).toEqual(["Round 1 Turn 1"]);
});

test("a browser that keeps nothing is said to, and a game that never ends stops with its fault", async () => {
  const { page, troubles } = await play("game: lcr\nfaces: CCCCCC\nstrategy: always");
  await page.evaluate(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await click(page, "Watch the computers");
  await sees(page, "a reload would lose it");
  await click(page, "Skip ahead");
  await sees(page, "game 1: still not over after 100,000 turns");
  expect(await focused(page)).not.toBe("nothing");
  expect(troubles).toEqual([]);
});
