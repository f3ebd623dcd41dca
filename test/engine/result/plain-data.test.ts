import { expect, test } from "vitest";
import { exportsOf, runText, SCENARIOS, solveText } from "../../support/in-thread.ts";

// A function cannot be cloned at all, and an instance of a class comes back as something else.
test.each(Object.entries(SCENARIOS))("a result of %s can be posted to another thread", async (_, yaml) => {
  for (const result of [await runText(yaml, "1"), await solveText(yaml)]) {
    const posted = structuredClone(result);
    expect(posted).toStrictEqual(result);
    expect(JSON.stringify(exportsOf(posted))).toBe(JSON.stringify(exportsOf(result)));
  }
});
