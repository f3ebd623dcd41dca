import { spawnSync } from "node:child_process";
import { Resvg } from "@resvg/resvg-js";
import { expect, test } from "vitest";
import { COMMON_LETTERS } from "../../../src/node/report/fonts.ts";
import { pngOf } from "../../../src/node/report/png.ts";

const hasChineseFont = Boolean(spawnSync("fc-list", [":lang=zh"]).stdout?.length);
test("a PNG has its text, whatever fonts the system has", () => {
  const picture = (text) =>
    pngOf(
      `<svg xmlns="http://www.w3.org/2000/svg" width="60" height="20"><text y="15" font-family="Helvetica, Arial, sans-serif">${text}</text></svg>`,
    );
  expect(picture("Ada")).not.toEqual(picture(""));
});

test("a PNG has letters beyond the common ones, and draws the common ones alike beside them", () => {
  const picture = (body: string) =>
    pngOf(`<svg xmlns="http://www.w3.org/2000/svg" width="900" height="60" font-family="sans-serif">${body}</svg>`);
  expect(picture('<text y="15">Ж</text>')).not.toEqual(picture('<text y="15">λ</text>'));
  const common = `${COMMON_LETTERS.replace(/[&<>]/g, "")} AVfi`;
  const lines = `<text y="15" font-size="7">${common}</text><text y="35" font-size="7" font-weight="bold">${common}</text>`;
  expect(picture(lines)).toEqual(picture(`${lines}<!-- Ж -->`));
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

test("another program's decoder reads a PNG back, pixel for pixel", () => {
  const svg = (width: number, height: number, body: string) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`;
  const chart = svg(31, 17, '<rect width="31" height="17" fill="#fed"/><circle cx="9" cy="6" r="5" fill="#28c"/>');
  const address = `data:image/png;base64,${Buffer.from(pngOf(chart)).toString("base64")}`;
  const shown = new Resvg(svg(62, 34, `<image width="62" height="34" href="${address}"/>`)).render();
  expect(shown.pixels).toEqual(new Resvg(chart, { fitTo: { mode: "zoom", value: 2 } }).render().pixels);
});
