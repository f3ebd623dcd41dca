import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { pngOf } from "../../../src/node/report/png.ts";

const hasChineseFont = Boolean(spawnSync("fc-list", [":lang=zh"]).stdout?.length);
test("a PNG has its text, whatever fonts the system has", () => {
  const picture = (text) =>
    pngOf(
      `<svg xmlns="http://www.w3.org/2000/svg" width="60" height="20"><text y="15" font-family="Helvetica, Arial, sans-serif">${text}</text></svg>`,
    );
  expect(picture("Ada")).not.toEqual(picture(""));
});

test.runIf(hasChineseFont).each(["Jess", "Jeff", "Fifi"])("a PNG borrows Chinese letters beside %s", (name) => {
  // Letters that are missing are all drawn as the same box.
  const [one, other] = ["中文", "日本"].map((word) =>
    pngOf(
      `<svg xmlns="http://www.w3.org/2000/svg" width="99" height="20"><text y="15" font-family="sans-serif">${name} ${word}</text></svg>`,
    ),
  );
  expect(one).not.toEqual(other);
});
