// The core, bundled for a browser with no stand-in for Node.js but the Buffer of the CSV libraries.

import { join } from "node:path";
import { rolldown } from "rolldown";
import { beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import { simulate } from "../../src/index.ts";
import { blankPage } from "../support/browsers.ts";
import { ROOT } from "../support/cli.ts";
import * as core from "../support/in-thread.ts";

declare const bundled: typeof core;

let script: string;

beforeAll(async () => {
  const build = await rolldown({
    input: join(ROOT, "test/support/in-thread.ts"),
    platform: "browser",
    transform: { inject: { Buffer: ["buffer", "Buffer"] } },
    // An import of Node.js is only a warning to the bundler.
    onLog(level, { message }) {
      if (level === "warn") throw new Error(message);
    },
  });
  const { output } = await build.generate({ format: "iife", name: "bundled", codeSplitting: false });
  await build.close();
  script = `${output[0].code}; globalThis.bundled = bundled; undefined`;
});

const cases = Object.entries(core.SCENARIOS).flatMap(([kind, yaml]) =>
  (["simd", "reference"] as const).map((engine) => ({ kind, yaml, engine })),
);

test.each(cases)("$kind on the $engine engine: a seed gives what it gives on Node.js", async ({ yaml, engine }) => {
  const { page } = await blankPage("Chromium");
  await page.evaluate(script);
  const inBrowser = JSON.parse(
    await page.evaluate(
      async (own) => JSON.stringify(bundled.exportsOf(await bundled.runText(own.yaml, "42", own.engine))),
      { yaml, engine },
    ),
  );
  expect(inBrowser).toEqual(JSON.parse(JSON.stringify(core.exportsOf(await core.runText(yaml, "42", engine)))));
  const { rows, comparisons, games } = await simulate({ ...parse(yaml), seed: "42" }, { threads: 2 });
  expect(inBrowser.record).toMatchObject({ rows, comparisons, games, engine });
  expect(inBrowser.charts.length).toBeGreaterThan(2);
});
