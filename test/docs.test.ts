// The manual lists what the code's tables hold, and names files that exist.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { resolveScenario } from "../src/engine/scenario/resolve.ts";
import { sourceFromText } from "../src/engine/scenario/source.ts";
import { spotsOf } from "../src/games/craps/rules/bets.ts";
import { CASINO_SIDE_BETS } from "../src/games/craps/rules/built-in-side-bets.ts";
import { STANDARD_TABLE } from "../src/games/craps/rules/options.ts";
import { NAMES } from "../src/games/craps/strategy/names.ts";
import { FEATURES } from "../src/games/lcr/strategy/strategies.ts";
import { unique } from "../src/lib/base/lists.ts";
import { ROOT } from "./support/cli.ts";
import { refusalOf, solved } from "./support/lab.ts";

/** All that a page sets as code within a line. */
const quotedIn = (page: string) =>
  [
    ...readFileSync(join(ROOT, page), "utf8")
      .replace(/```[^]*?```/g, "")
      .matchAll(/`([^`]+)`/g),
  ].map(([, code]) => code);

test.each([
  [
    "docs/bets.md",
    "bet",
    spotsOf(STANDARD_TABLE).flatMap(({ bet }) => (bet in CASINO_SIDE_BETS ? [] : bet.split(" ")[0])),
  ],
  ["docs/strategies.md", "Craps name", Object.keys(NAMES)],
  ["docs/rules.md", "LCR name", Object.keys(FEATURES)],
])("%s lists every %s", (page, _, names) => {
  const listed = quotedIn(page).map((code) => code.split(/[ (]/)[0]);
  expect(unique(names).filter((name) => !listed.includes(name))).toEqual([]);
});

test("every source file and folder that the manual names is there", () => {
  const paths = ["src", "test", "workers", "scripts", "bench"].flatMap((top) =>
    readdirSync(join(ROOT, top), { recursive: true, encoding: "utf8" }).map((path) =>
      `/${top}/${path}`.replaceAll("\\", "/"),
    ),
  );
  const pages = [
    "README.md",
    "test/reference/README.md",
    ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`),
  ];
  const named = pages.flatMap((page) =>
    quotedIn(page)
      .filter((code) => /^(src|test)\/[\w/.-]+$|^[\w/.-]+\.ts$/.test(code))
      .map((path) => ({ page, path })),
  );
  expect(named.length).toBeGreaterThan(20);
  expect(named.filter(({ path }) => !paths.some((own) => own.endsWith(`/${path}`)))).toEqual([]);
});

test("every bet has the edge that the manual gives it", () => {
  const rows = ["bets", "side-bets"]
    .flatMap((page) => readFileSync(join(ROOT, `docs/${page}.md`), "utf8").split("\n"))
    .map((line) => line.split("|").map((cell) => cell.trim()))
    .filter((cells) => cells.length === 7 && cells[1].startsWith("`") && cells[5] !== "0");
  const bets = unique(spotsOf(STANDARD_TABLE).map(({ bet }) => bet)).filter((bet) => !bet.startsWith("odds"));
  const checked = rows.flatMap(([, names, , , , edges]) => {
    const listed = [...names.matchAll(/`(.+?)`/g)].map(([, name]) => name.replace(/ (N|A-B)$/, " "));
    const own = bets.filter((bet) => listed.some((name) => (name.endsWith(" ") ? bet.startsWith(name) : bet === name)));
    // At this stake no payout or commission is rounded. A row's edges are in the order of its bets.
    const found = own.map((bet) => {
      const edge = solved({ game: "craps", strategy: `${bet} $39600`, stop: { shooters: 1 } }).one("house_edge");
      return `${(100 * edge + 1e-9).toFixed(2)}%`;
    });
    expect(unique(found), names).toEqual(unique(edges.match(/[\d.]+%/g)));
    return own;
  });
  expect(checked.toSorted()).toEqual(bets.toSorted());
});

test.each(["side-bets", "strategies", "scenarios", "bets", "cookbook"])(
  "every whole scenario in %s.md is accepted",
  (page) => {
    const examples = [...readFileSync(join(ROOT, `docs/${page}.md`), "utf8").matchAll(/```yaml\n([^]*?)```/g)];
    const whole = examples.map(([, yaml]) => yaml).filter((yaml) => /^game: /m.test(yaml));
    expect(whole.length).toBeGreaterThan(0);
    for (const yaml of whole)
      expect(refusalOf(() => resolveScenario(sourceFromText(yaml, page), "run"))).toBeUndefined();
  },
);
