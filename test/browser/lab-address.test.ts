// The lab's frame: its address, its tabs, and the commands that open it.
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { urlStateAt } from "../../src/app/url-state.ts";
import { BROWSERS, textsOf } from "../support/browsers.ts";
import { dicelab, ROOT, scratch } from "../support/cli.ts";
import { click, expectAccessible, openLab, PHONE, sees } from "../support/lab-page.ts";

const endOf = (...args: string[]) =>
  JSON.parse(
    dicelab(["replay", ...args, "--json"])
      .stdout.trim()
      .split("\n")
      .at(-1) ?? "",
  );

test.each(BROWSERS)("in %s, a reload and the Back button show the same game at the same step", async (browser) => {
  const { page, troubles } = await openLab({ view: "watch", scenario: "game: lcr" }, { browser });
  await click(page, "Next");
  await click(page, "Next");
  await expect
    .poll(async () => urlStateAt(await page.evaluate(() => location.hash))?.step, { timeout: 10_000 })
    .toBe("2");
  const seed = urlStateAt(await page.evaluate(() => location.hash))?.seed ?? "";
  const url = `Turn 2 of ${endOf("lcr", "--seed", seed).turns}`;
  await sees(page, url);

  await page.reload();
  await sees(page, url);
  await page.locator("input[name=game]").fill("77");
  await click(page, "Show");
  await sees(page, `Turn 0 of ${endOf("lcr", "--seed", seed, "--game", "77").turns}`);
  await page.evaluate(() => history.back());
  await sees(page, url);
  expect(troubles).toEqual([]);
});

test("a bad game gets the command line's message without its flag, and stays to be mended", async () => {
  const { page } = await openLab({ view: "watch", scenario: "game: lcr", seed: "1" }, PHONE);
  await page.locator("input[name=game]").fill("comback");
  await page.keyboard.press("Enter");
  await sees(
    page,
    dicelab(["replay", "lcr", "--seed", "1", "--game", "comback"]).stderr.trim().replace("--game: ", ""),
  );
  expect(await textsOf(page, ".faults")).toEqual([expect.not.stringContaining("--")]);
  expect(await page.$eval("input[name=game]", ({ value }) => value)).toBe("comback");
  await expectAccessible(page);
});

test("text in a link stays text", async () => {
  const markup = '<img src=x onerror="console.log(1)">';
  const scenario = JSON.stringify({ game: "lcr", name: markup, players: [markup, "b", "c"] });
  const { page, troubles } = await openLab({ view: "watch", scenario, seed: markup, step: markup });
  await sees(page, `seed ${markup}, game 1`);
  await sees(page, "Turn 0 of");
  expect(await page.$("main img")).toBeNull();
  expect(troubles).toEqual([]);
});

test.runIf(process.platform === "linux")("replay --open hands the browser a lab that opens at that game", async () => {
  const cwd = scratch();
  const browser = join(cwd, "browser");
  writeFileSync(browser, `#!/bin/sh\nprintf %s "$1" > "${cwd}/opened"\n`);
  chmodSync(browser, 0o755);
  dicelab(["run", "craps-systems", "--games", "300", "--no-charts"], { cwd });
  const game = [join(cwd, "reports/craps-systems/run.json"), "--game", "worst", "--variant", "iron-cross"];
  const env = { BROWSER: browser, DISPLAY: "", WAYLAND_DISPLAY: "", XDG_CURRENT_DESKTOP: "" };
  expect(dicelab(["replay", ...game, "--open"], { cwd, env })).toMatchObject({ status: 0, stderr: "" });

  const file = readFileSync(join(cwd, "opened"), "utf8");
  expect(file).toMatch(/reports\/craps-systems\/replay\.html$/);
  const { page, troubles } = await openLab(undefined, { file });
  const { rolls, net } = endOf(...game);
  await click(page, "To the end");
  await sees(page, `Roll ${rolls} of ${rolls}`);
  await sees(page, `$${-net}`);
  expect(troubles).toEqual([]);
});

test("the tabs keep each view as it was left", async () => {
  const { page } = await openLab({ view: "watch" }, PHONE);
  await expectAccessible(page);
  await click(page, "A game of LCR");
  await click(page, "Next");
  await click(page, "Play");
  await sees(page, "Left, Center, Right");
  await expectAccessible(page);
  await page.keyboard.press("ArrowRight");
  await click(page, "Watch");
  await sees(page, "Turn 1 of");
});

test("the arrow keys run down the variants", async () => {
  const { page } = await openLab({ view: "watch", scenario: "{game: lcr, seed: 1, compare: [never, always, random]}" });
  await (await page.waitForSelector("select[name=variant]"))?.focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await sees(page, "Turn 0 of");
  expect(urlStateAt(await page.evaluate(() => location.hash))?.variant).toBe("random");
});

test("a saved game that is dropped on LCR's setup goes on", async () => {
  const { page, troubles } = await openLab({ view: "play", scenario: "game: lcr" });
  await sees(page, "Start the game");
  const save = readFileSync(join(ROOT, "test/fixtures/save-1.txt"), "utf8");
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "game.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, save);
  await sees(page, `seed ${JSON.parse(save).dice.seed}, game`);
  expect(troubles).toEqual([]);
});
