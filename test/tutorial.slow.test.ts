// The tutorial, followed as its reader would: each file is saved, each command run, and each answer compared.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dicelab, ROOT, scratch } from "./support/cli.ts";

test("the tutorial's commands work, and print what it shows", () => {
  const blocks = [...readFileSync(join(ROOT, "docs/tutorial.md"), "utf8").matchAll(/^```(\w*)\n([^]*?)^```/gm)];
  const cwd = scratch();
  let printed = "";
  for (const [, kind, text] of blocks) {
    if (kind === "yaml") writeFileSync(join(cwd, "mine.yaml"), text);
    for (const line of kind === "yaml" ? [] : text.trim().split("\n")) {
      if (kind === "") {
        expect(printed).toContain(line);
        continue;
      }
      const [, ...args] = [...line.matchAll(/"(.*?)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
      const { status, stdout, stderr } = dicelab(args, { cwd });
      expect(status, stderr).toBe(0);
      printed = stdout;
    }
  }
  expect(blocks.length).toBeGreaterThan(10);
});
