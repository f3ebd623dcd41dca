import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { addressOf, urlStateAt } from "../../src/app/url-state.ts";
import { runs } from "../support/arbitraries.ts";
import { dicelab, scratch } from "../support/cli.ts";

const openingOf = (page: string) =>
  JSON.parse(
    /<script id="page-data" type="application\/json">(.*?)<\/script>/s.exec(readFileSync(page, "utf8"))?.[1] ?? "",
  ).opening;

test("lab writes one file of under 3 MB, and replaces only a lab", () => {
  const cwd = scratch();
  expect(dicelab(["lab", "--no-open"], { cwd })).toMatchObject({ status: 0, stderr: "" });
  expect(statSync(join(cwd, "dicelab.html")).size).toBeLessThan(3e6);
  expect(dicelab(["lab", "lcr", "--set", "chips=4", "--no-open"], { cwd }).status).toBe(0);
  expect(openingOf(join(cwd, "dicelab.html")).scenario).toContain("chips: 4");

  writeFileSync(join(cwd, "mine.html"), "<p>Mine</p>");
  const refused = dicelab(["lab", "--out", "mine.html", "--no-open"], { cwd });
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("is not a lab") });
  expect(readFileSync(join(cwd, "mine.html"), "utf8")).toBe("<p>Mine</p>");
});

test("the page carries a scenario as it was written, whatever is in it", () => {
  const cwd = scratch();
  const text = '# </script><!-- $& \u2028\ngame: lcr\nname: "</SCRIPT>"\n';
  writeFileSync(join(cwd, "mine.yaml"), text);
  expect(dicelab(["lab", "mine.yaml", "--out", "new/", "--no-open"], { cwd }).status).toBe(0);
  expect(openingOf(join(cwd, "new/dicelab.html"))).toEqual({ view: "simulate", scenario: text, file: "mine.yaml" });
});

test.each([
  [["lab", "craps", "--set", "gmaes=1", "--no-open"], 'did you mean "games"'],
  [["lab", "--seed", "1", "--no-open"], "name one"],
  [["replay", "craps", "--seed", "1", "--open", "--json"], "give one or the other"],
])("%j is refused, and nothing is written", (args, message) => {
  const cwd = scratch();
  expect(dicelab(args, { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(existsSync(join(cwd, "dicelab.html"))).toBe(false);
});

test("an address gives back its place, whatever the text", () => {
  const text = fc.string({ unit: "grapheme" });
  const property = fc.property(
    fc.record({ view: fc.constant("watch" as const), scenario: text, seed: text, variant: text }),
    (url) => {
      expect(urlStateAt(new URL(addressOf(url), "file:///lab.html").hash)).toEqual(url);
    },
  );
  fc.assert(property, runs(100));
  expect(urlStateAt("#view=watch&__proto__=1&game=2")).toEqual({ view: "watch", game: "2" });
  expect(urlStateAt("#figures")).toBeUndefined();
});

test("the page carries the notice of every library in it", () => {
  const cwd = scratch();
  dicelab(["lab", "--no-open"], { cwd });
  const page = readFileSync(join(cwd, "dicelab.html"), "utf8");
  for (const notice of ["Copyright 2019 David Bau", "Feross Aboukhadijeh", "Jameson Little", "Fair Oaks Labs"])
    expect(page.includes(notice), notice).toBe(true);
});
