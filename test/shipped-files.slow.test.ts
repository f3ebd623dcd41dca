// The bundled scenarios, and what the docs show, must fit the schema and run.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { variantsOf } from "../src/engine/scenario/resolve.ts";
import { bundledNames, bundledPath } from "../src/node/system/scenario-file.ts";
import { ROOT } from "./support/cli.ts";
import { load, simulated } from "./support/lab.ts";

const text = (...path: string[]) => readFileSync(join(...path), "utf8");

const examples = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].flatMap((page) =>
  [...text(ROOT, page).matchAll(/```yaml\n([^]*?)```/g)]
    .filter(([, yaml]) => /^game: /m.test(yaml))
    .map(([, yaml]) => ({ page, yaml })),
);

test("the schema accepts the bundled scenarios and the docs' examples, and catches a typo", () => {
  const validate = new Ajv({ strict: false }).compile(JSON.parse(text(ROOT, "scenarios/scenario.schema.json")));
  const bundled = bundledNames().map((name) => text(bundledPath(name)));
  for (const yaml of bundled) expect(yaml).toContain("$schema=./scenario.schema.json");
  for (const yaml of [...bundled, ...examples.map((own) => own.yaml)])
    expect(validate(parse(yaml)) ? [] : validate.errors).toEqual([]);
  for (const wrong of [
    { game: "lcr", wild: true },
    { game: "lcr", chips: 70 },
    { game: "craps", players: 4 },
  ])
    expect(validate(wrong)).toBe(false);
});

test("the cookbook has its examples", () =>
  expect(examples.filter(({ page }) => page.includes("cookbook")).length).toBeGreaterThan(7));

test.each(examples)("an example in $page runs", ({ yaml }) => {
  const settings = parse(yaml);
  expect(variantsOf(load(settings, "run")).length).toBeGreaterThan(0);
  expect(simulated(settings, 200, "1", "reference").result.variants[0].rows[1].estimate).toBeGreaterThan(0);
});
