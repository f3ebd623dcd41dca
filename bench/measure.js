import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export const folder = mkdtempSync(join(tmpdir(), "dicelab-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

/** Games a second in tuned C. `source` is baseline.c or systems.c. */
export function inC(source, ...args) {
  const program = join(folder, source.replace(".c", ""));
  if (!existsSync(program)) execFileSync(process.env.CC ?? "cc", ["-O3", "-march=native", here(source), "-o", program]);
  return JSON.parse(execFileSync(program, args.map(String), { encoding: "utf8" })).gamesPerSecond;
}

/** The real command, timed from the start of the process to its end. */
export function command(...args) {
  const began = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ["-r", here("peak-memory.cjs"), here("../dist/src/cli/main.js"), ...args],
    {
      cwd: folder,
      stdio: ["ignore", "ignore", "pipe", "pipe"],
    },
  );
  if (status !== 0) throw new Error(`dicelab ${args.join(" ")} failed:\n${String(output[2])}`);
  return { seconds: (performance.now() - began) / 1000, megabytes: Number(output[3]) / 1024 };
}

export function onScenario(name, scenario, ...flags) {
  writeFileSync(join(folder, "s.json"), JSON.stringify({ seed: 42, ...scenario }));
  return command(name, "s.json", "--quiet", ...flags);
}

/** On one thread, unless the flags say otherwise. `meanOf` gives the mean of a metric, if the run has it, summed over its variants. */
export function timedRun(scenario, flags = []) {
  const { seconds } = onScenario(
    "run",
    scenario,
    "--no-charts",
    ...(flags.includes("--threads") ? [] : ["--threads", "1"]),
    ...flags,
  );
  const { rows } = JSON.parse(readFileSync(join(folder, "reports/s/run.json"), "utf8"));
  return {
    perSecond: scenario.games / seconds,
    rows,
    meanOf: (name) =>
      rows.reduce((total, row) => (row.metric === name ? (total ?? 0) + row.estimate : total), undefined),
  };
}

/** Games a second or, for sessions, which differ in length, hundreds of rolls. */
export function rate(scenario, ...flags) {
  const { perSecond, meanOf } = timedRun(scenario, flags);
  return meanOf("net") === undefined ? perSecond : (perSecond * meanOf("rolls")) / 100;
}

/** Games a second on one worker of the lab that `dicelab lab` wrote, from the asking to the answer. */
export function rateInLab(scenario) {
  const args = [here("in-lab.js"), join(folder, "dicelab.html"), JSON.stringify({ seed: 42, ...scenario })];
  return scenario.games / Number(execFileSync(process.execPath, args, { encoding: "utf8" }));
}

/** For games of unlike lengths: turns, say, a second. */
export function stepsASecond(metric, scenario) {
  const { perSecond, meanOf } = timedRun(scenario);
  return perSecond * meanOf(metric);
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** The two take turns, and turns at going first, so that both meet the same machine. Each figure is a median. */
export function inPairs(rounds, ours, theirs) {
  const pairs = Array.from({ length: rounds }, (_, round) =>
    round % 2 ? [theirs(), ours()].reverse() : [ours(), theirs()],
  );
  return {
    ratio: median(pairs.map(([a, b]) => a / b)),
    ours: median(pairs.map(([a]) => a)),
    theirs: median(pairs.map(([, b]) => b)),
  };
}

export function line(what, value, { unit = "x", least, most, aim, detail = "" }) {
  const missed = value < (least ?? -Infinity) || value > (most ?? Infinity);
  const target = [least && `at least ${least}${unit}`, most && `at most ${most}${unit}`, aim && `aim ${aim}${unit}`]
    .filter(Boolean)
    .join(", ");
  const shortOfAim = most === undefined ? value < aim : value > aim;
  const verdict = missed ? "MISSED" : shortOfAim ? "short of the aim" : target && "ok";
  console.log(
    `  ${what.padEnd(50)}${`${Number(value.toPrecision(3))}${unit}`.padStart(9)}  ${target.padEnd(27)}${verdict.padEnd(17)}${detail}`.trimEnd(),
  );
  if (missed) process.exitCode = 1;
}
