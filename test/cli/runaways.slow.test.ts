// Inputs that once took gigabytes. Memory is capped here; `npm run bench` measures it.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { dicelab, ROOT, scratch } from "../support/cli.ts";
import { withPreload } from "../support/reports.ts";

function peakOf(text: string, ...flags: string[]) {
  const cwd = scratch();
  writeFileSync(join(cwd, "s.yaml"), text);
  const env = withPreload('process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))');
  const { status, stderr } = dicelab(["run", "s.yaml", "--no-charts", "--threads", "1", ...flags], { cwd, env });
  return { status, stderr, megabytes: Number(/peak (\d+)\n$/.exec(stderr)?.[1]) / 1024 };
}

const terms = (term: string, count: number) => Array(count).fill(term).join("+");

test.each<[number, string, number]>([
  [10, "chips ** 2 > left ** 2 + right ** 2 + SEAT", 300_000],
  [8, `${terms("pot**2", 60)} > 500`, 300_000],
  [12, `1${"**1".repeat(320)} > SEAT * pot`, 5000],
  [100, `${terms("pot**left", 97)} > SEAT`, 1000],
])("%i players with long conditions play on the kernel in 300 MB", (count, when, games) => {
  const players = Array.from({ length: count }, (_, seat) => ({
    strategy: { when: when.replace("SEAT", String(seat)) },
  }));
  const { status, megabytes } = peakOf(JSON.stringify({ game: "lcr", games, players }), "--engine", "simd");
  expect(status).toBe(0);
  expect(megabytes).toBeLessThan(300);
});

test.each([
  ["a list in brackets", `players: [${"1,".repeat(500_000)}]`, "2:10: this has more than 2,000 entries"],
  ["a list of lines", `sweep:\n chips:\n${"  - 1\n".repeat(170_000)}`, "4:3: this has more than 2,000 entries"],
  ["keys", "a: 1\n".repeat(200_000), "more than 2,000 entries"],
  ["lists of lists", `players: [${`[${"1,".repeat(300)}],`.repeat(1700)}]`, "too many values"],
  [
    "nested lists in a sweep",
    `sweep: {strategy: [${`[${"[[1,1],[1]],".repeat(200)}],`.repeat(400)}]}`,
    "too many values",
  ],
  ["long lists in a sweep", `sweep: {unit: [${`[${"1,".repeat(600)}],`.repeat(800)}]}`, "more than 400 entries"],
  ["errors", "]".repeat(1_000_000), "2:1: this bracket closes nothing"],
])("a megabyte of %s is refused before it is read", (_, text, message) => {
  const { status, stderr, megabytes } = peakOf(`game: lcr\n${text}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(megabytes).toBeLessThan(256);
});

test.runIf(process.platform === "linux")("aborting as the threads start leaks no files", () => {
  const script = `import { readdirSync } from "node:fs";
    import { simulate } from "${pathToFileURL(join(ROOT, "dist/src/index.js")).href}";
    const aborted = (ms) => simulate({ game: "lcr", games: "1T" }, { signal: AbortSignal.timeout(ms) }).catch(() => {});
    await aborted(500);
    const before = readdirSync("/proc/self/fd").length;
    for (let ms = 20; ms < 260; ms += 4) await aborted(ms);
    console.log(readdirSync("/proc/self/fd").length - before);`;
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" })).toBe("0\n");
});
