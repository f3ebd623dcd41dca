import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratch } from "./support/cli.ts";

test("the samples and the schema are current; `npm run samples` renews them", () => {
  const fresh = scratch();
  execFileSync(process.execPath, [join(ROOT, "scripts/samples.js"), fresh]);
  const samples = readdirSync(join(fresh, "reports/samples"));
  expect(readdirSync(join(ROOT, "reports/samples"))).toEqual(samples);
  // A PNG is its SVG drawn, and its pixels may differ from one processor to another.
  const files = samples.filter((name) => !name.endsWith(".png")).map((name) => `reports/samples/${name}`);
  for (const file of [...files, "scenarios/scenario.schema.json"])
    expect(readFileSync(join(ROOT, file), "utf8")).toBe(readFileSync(join(fresh, file), "utf8"));
});
