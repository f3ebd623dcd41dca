import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bullets, html } from "../../../src/report/page/html.ts";
import { ROOT, scratch } from "../../support/cli.ts";

test("the page escapes all that it is not told to trust", () => {
  expect(html`<p title="${'"'}">${["<b>&", html`<i>`, 0, null]}</p>`.markup).toBe(
    '<p title="&#34;">&#60;b&#62;&#38;<i>0</p>',
  );
  expect(bullets(["a", "  b", "c"]).markup).toBe("<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>");
});

test("the licence notices are those of the installed libraries", () => {
  const current = join(scratch(), "notices.txt");
  execFileSync(process.execPath, [join(ROOT, "scripts/notices.js"), current]);
  expect(readFileSync(join(ROOT, "assets/report/notices.txt"), "utf8")).toBe(readFileSync(current, "utf8"));
});
