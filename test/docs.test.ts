// The manual lists what the code's tables hold, and names files that exist.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { unique } from "../src/core/base/lists.ts";
import { NAMES } from "../src/core/games/craps/session/names.ts";
import { spotsOf } from "../src/core/games/craps/table/bets.ts";
import { STANDARD_TABLE } from "../src/core/games/craps/table/options.ts";
import { FEATURES } from "../src/core/games/lcr/conditions.ts";
import { ROOT } from "./support/cli.ts";

/** All that a page sets as code within a line. */
const quotedIn = (page: string) =>
  [
    ...readFileSync(join(ROOT, page), "utf8")
      .replace(/```[^]*?```/g, "")
      .matchAll(/`([^`]+)`/g),
  ].map(([, code]) => code);

test.each([
  ["docs/bets.md", "bet", spotsOf(STANDARD_TABLE).map(({ bet }) => bet.split(" ")[0])],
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
