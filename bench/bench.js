// `npm run bench [-- SECTION… | all]`. docs/performance.md explains each line. Needs a C compiler and an idle machine.
import { randomInt } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { parse } from "yaml";
import { simulate } from "../dist/src/index.js";
import { Checkpoints } from "../dist/src/node/folder/checkpoints.js";
import { Folder } from "../dist/src/node/folder/folder.js";
import { fileNameOf, readSnapshot, writeSnapshot } from "../dist/src/node/folder/snapshot.js";
import {
  command,
  folder,
  inC,
  inPairs,
  line,
  median,
  onScenario,
  rate,
  rateInLab,
  stepsASecond,
  timedRun,
} from "./measure.js";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const craps = { game: "craps" };
const lcr = { game: "lcr" };
const molly = { ...craps, strategy: "three-point-molly" };
const martingale = {
  ...craps,
  strategy: ["pass unit * 2 ** losses", "odds pass max"],
  bankroll: 1000,
  table: { max: 500 },
};
const yaml = (path) => parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const STRATEGIES = Object.fromEntries(
  readdirSync(new URL("strategies", import.meta.url)).map((file) => [
    file.replace(".yaml", ""),
    yaml(`strategies/${file}`),
  ]),
);
const millions = (perSecond) => (perSecond / 1e6).toPrecision(3);

/** `work` is the C program's source and arguments. It must play the same games as the scenario. */
function againstC(what, scenario, work, target, ...flags) {
  const { ratio, ours, theirs } = inPairs(
    ROUNDS,
    () => timedRun(scenario, flags).perSecond,
    () => inC(...work),
  );
  line(what, ratio, { ...target, detail: `${millions(ours)} against ${millions(theirs)} million games/s` });
}

/** With games enough for about so long, since the start-up counts too. */
function forSeconds(seconds, scenario) {
  const [few, more] = [1e4, 21e4].map((games) => ({
    games,
    seconds: games / timedRun({ ...scenario, games }).perSecond,
  }));
  const perSecond = (more.games - few.games) / Math.max(0.2, more.seconds - few.seconds);
  return { ...scenario, games: Math.round(seconds * perSecond) };
}

function ratio(what, ours, theirs, target) {
  line(what, inPairs(ROUNDS, ours, theirs).ratio, target);
}

function tenfold(what, make, ...flags) {
  const [small, large] = [1, 10].map((scale) => onScenario("run", make(scale), "--no-charts", ...flags));
  const detail = `${small.megabytes.toFixed(0)} MB, then ${large.megabytes.toFixed(0)} MB`;
  line(`Time for ten times the ${what}`, large.seconds / small.seconds, { most: 12, detail });
}

/** One real shard of a large comparison of sessions, whose tallies are among the largest. */
function shardOfSystems(count, games) {
  command("run", "craps-systems", "--games", String(games), "--shard", `1/${count}`, "--out", "one");
  return readSnapshot(`${folder}/one/craps-systems/shard-1-of-${count}.json`, "shard");
}

const SECTIONS = {
  speed() {
    againstC("Craps decisions", { ...craps, games: 1e9 }, ["baseline.c", "pass", 5e7], { least: 1.2, aim: 2 });
    againstC("LCR, 4 players", { ...lcr, games: 1e8 }, ["baseline.c", "lcr", 4e6, 4], { least: 3, aim: 6 });
    const hundredRolls = { ...molly, stop: { rolls: 100 }, games: 12e6 };
    againstC("Three-point Molly", hundredRolls, ["baseline.c", "molly", 1e6], { least: 1, aim: 2 });
    for (const [name, { games, ...target }] of Object.entries({
      ladders: { games: 8e6, least: 0.5, aim: 1 },
      lock: { games: 8e6, least: 0.7, aim: 1.5 },
      share: { games: 4e6, least: 0.5, aim: 1 },
    }))
      againstC(name, { ...yaml(`systems/${name}.yaml`), games }, ["systems.c", name, 1e6], target);
  },

  variants() {
    const sweeps = {
      Craps: [yaml("sweep.yaml"), 500],
      LCR: [
        {
          ...lcr,
          games: 100,
          params: { a: 1, b: 1 },
          wilds: true,
          strategy: { when: "left - right >= a and chips <= b" },
          sweep: { "params.a": "1..40", "params.b": "1..25" },
        },
      ],
    };
    for (const [what, [sweep, most]] of Object.entries(sweeps)) {
      const seconds = (scenario, threads) => onScenario("run", scenario, "--no-charts", "--threads", threads).seconds;
      const alone = { ...sweep, sweep: undefined };
      const [all, one, long] = [sweep, alone, { ...alone, games: 3e6 }].map((own) => seconds(own, "1"));
      const each = (all - one) / 1000;
      line(`${what}: a variant of 100 games, in games`, each / ((long - one) / 3e6), {
        unit: "",
        most,
        detail: `${(1000 * each).toFixed(1)} ms`,
      });
      line("  1,000 of them, on two threads", seconds(sweep, "2"), { unit: " s" });
    }
  },

  search() {
    const goal = { ...yaml("../scenarios/craps-best-goal.yaml"), games: 2e5 };
    const sweep = { "params.base": "2..100 by 2", "params.size": "0..3", "stop.loss": "10..500 by 10" };
    const { seconds, megabytes } = onScenario("search", { ...goal, sweep }, "--no-charts", "--threads", "2");
    // Every fifth value of two keys, in the middle of its step, and a tenth of the games, stand for the whole.
    const sample = { ...goal, sweep: { ...sweep, "params.base": "6..96 by 10", "stop.loss": "30..480 by 50" } };
    const [few, tenth] = [1e3, 21e3].map(
      (games) => onScenario("run", { ...sample, games }, "--no-charts", "--threads", "2").seconds,
    );
    const all = 25 * (few + 10 * (tenth - few));
    line("Playing 10,000 candidates in full, over a search", all / seconds, {
      least: 30,
      aim: 100,
      detail: `${all.toFixed(0)} s against ${seconds.toFixed(1)} s`,
    });
    line("  its peak memory", megabytes, { unit: " MB", most: 500 });
  },

  tables() {
    againstC("LCR, 10 players", { ...lcr, players: 10, games: 25e6 }, ["baseline.c", "lcr", 2e6, 10], {
      least: 3,
      aim: 6,
    });
    const wild = { ...lcr, wilds: true, strategy: "random", games: 7e7 };
    againstC("LCR, 4 players, wilds, all random", wild, ["baseline.c", "lcr-wild", 6e6, 4], { least: 2.5, aim: 4 });
    againstC(
      "The reference engine, LCR, 4 players",
      { ...lcr, games: 1e6 },
      ["baseline.c", "lcr", 6e6, 4],
      {},
      "--engine",
      "reference",
    );
  },

  systems() {
    const ofMolly = rate({ ...molly, games: 1e7 });
    const systems = {
      "Molly with a $500 bankroll": { ...molly, bankroll: 500 },
      "A Martingale with odds and a limit": martingale,
      ...STRATEGIES,
    };
    for (const [name, scenario] of Object.entries(systems)) {
      const own = rate(forSeconds(6, scenario));
      line(`${name}, over Molly`, own / ofMolly, { detail: `${millions(100 * own)} million rolls/s` });
    }

    const [{ bets }] = STRATEGIES["many-come-bets"].compare;
    const ladderTo = (top) => ({ name: `to ${top}`, bets: bets.with(2, { bet: "come", amount: [10, 15, top] }) });
    const sixteen = { ...craps, games: 2e4, compare: Array.from({ length: 16 }, (_, step) => ladderTo(20 + step)) };
    const [auto, reference] = ["auto", "reference"].map((engine) =>
      onScenario("run", sixteen, "--no-charts", "--engine", engine),
    );
    line("16 ladders of come bets: time, auto over reference", auto.seconds / reference.seconds, { most: 1 });
    line("  peak memory", auto.megabytes / reference.megabytes, {
      most: 2,
      detail: `${auto.megabytes.toFixed(0)} against ${reference.megabytes.toFixed(0)} MB`,
    });
  },

  answers() {
    const games = 3e6;
    const { perSecond, rows } = timedRun({ ...yaml("../scenarios/craps-systems.yaml"), games }, ["--threads", "2"]);
    // An interval narrows as the root of the games.
    for (const name of ["expected_net", "net"]) {
      const widest = Math.max(
        ...rows.filter(({ metric }) => metric === name).map((row) => (row.ci_high - row.ci_low) / 2),
      );
      const needed = games * (widest / 0.01) ** 2;
      line(`Each cost in craps-systems to a cent, by ${name}`, needed / perSecond, {
        unit: " s",
        detail: `${millions(needed)} million sessions`,
      });
    }
  },

  async threads() {
    for (const [what, scenario] of Object.entries({
      "craps-systems": { ...yaml("../scenarios/craps-systems.yaml"), games: 8e6 },
      "share-of-the-rail": { ...STRATEGIES["share-of-the-rail"], games: 1e7 },
      LCR: { ...lcr, games: 4e8 },
    })) {
      const marks = [];
      const onProgress = ({ stage, done, total }) => {
        if (stage === "playing" && done > total / 4 && done < total) marks.push(performance.eventLoopUtilization());
      };
      await simulate(scenario, { threads: 2, onProgress });
      const { utilization } = performance.eventLoopUtilization(marks.at(-1), marks[0]);
      line(`The main thread's share of ${what}`, (100 * utilization) / 2, { unit: "%", most: 2 });
    }
  },

  ratios() {
    const playing = (strategy) => () => rate({ ...lcr, strategy, games: 4e7 });
    ratio(
      "A written condition, over threshold",
      playing({ when: "chips >= 4 and left + right <= 2" }),
      playing("threshold"),
      { least: 0.5 },
    );
    ratio(
      "One with a division, over threshold",
      playing({ when: "chips / (left + right + 1) >= 1.5" }),
      playing("threshold"),
      { least: 0.5 },
    );
    for (const [what, scenario] of Object.entries({
      decisions: { ...craps, games: 3e8 },
      Molly: { ...molly, games: 3e6 },
    })) {
      const weighted = { ...scenario, dice: { srr: 6.01, comeOut: "fair" } };
      ratio(
        `Weighted dice over fair ones, ${what}`,
        () => rate(weighted),
        () => rate(scenario),
        { least: 0.7 },
      );
    }
    const wild = { ...lcr, wilds: true, strategy: "random", games: 2e7 };
    for (const [rule, value] of Object.entries({ reversePrice: 4, threeWilds: "pot", lastRoll: true })) {
      ratio(
        `LCR with ${rule}: ${value}, over none, in turns`,
        () => stepsASecond("turns", { ...wild, [rule]: value }),
        () => stepsASecond("turns", wild),
        { least: 0.6, aim: 0.9 },
      );
    }
    const on = (threads) => () => rate({ ...lcr, games: 2e8 }, "--threads", threads);
    ratio("Two threads, over one", on("2"), on("1"), { least: 1.7 });
  },

  exact() {
    line("6 players with 3 chips", onScenario("exact", { ...lcr, players: 6 }).seconds, { unit: " s", most: 5 });
    const { seconds, megabytes } = onScenario("exact", { ...lcr, players: 7 });
    line("7 players with 3 chips", seconds, { unit: " s", most: 60 });
    line("  its peak memory", megabytes, { unit: " MB", most: 2000 });
    const eight = onScenario("exact", { ...lcr, players: 8 });
    line("8 players with 3 chips", eight.seconds, { unit: " s", most: 120, aim: 60 });
    line("  its peak memory", eight.megabytes, { unit: " MB", most: 2000 });
    const equilibrium = onScenario("exact", { ...lcr, players: 5, strategy: "optimal" });
    line("5 optimal players with 3 chips", equilibrium.seconds, { unit: " s", most: 30 });
    const systems = command("exact", "craps-systems", "--quiet");
    line("craps-systems", systems.seconds, { unit: " s", most: 60 });
    line("  its peak memory", systems.megabytes, { unit: " MB", most: 1000 });
    const goal = { ...craps, strategy: "optimal", bankroll: 200, stop: { win: 800 }, table: { min: 5 } };
    line("Optimal Craps, from $200 to $1,000", onScenario("exact", goal).seconds, { unit: " s", most: 60 });
  },

  memory() {
    const peak = (scenario, games) => onScenario("run", { ...scenario, games }, "--threads", "2").megabytes;
    const least = peak(craps, 1e8);
    line("A hundred million decisions, with charts", least, { unit: " MB", most: 300 });
    line("A billion, over that", peak(craps, 1e9) / least, { most: 1.1 });
    line("Ten billion, over that", peak(craps, 1e10) / least, { most: 1.1 });
    line("lcr-strategies, with charts", command("run", "lcr-strategies", "--threads", "2").megabytes, {
      unit: " MB",
      most: 300,
    });
    line("Twenty million Molly sessions, over two million", peak(molly, 2e7) / peak(molly, 2e6), { most: 1.1 });
  },

  long() {
    const [large, held] = [shardOfSystems(1, 5e5), new Folder(folder, "checkpoints")];
    const checkpoints = new Checkpoints(held, undefined, console.error);
    // Three whole turns, each of a save and the wait until the next is due.
    const saves = [];
    while (saves.length < 4) {
      const before = performance.now();
      checkpoints.saveIfDue(() => {
        saves.push({ before });
        return large;
      });
      if (saves.at(-1)?.before === before) saves.at(-1).took = performance.now() - before;
    }
    const saving = saves.slice(0, 3).reduce((total, { took }) => total + took, 0);
    line("Time spent on checkpoints of craps-systems", (100 * saving) / (saves[3].before - saves[0].before), {
      unit: "%",
      most: 2,
    });
    held.close();

    // Copies of one shard cost as much to merge as a thousand different ones, and take far less time to make.
    const [part, many] = [shardOfSystems(1000, 1e6), new Folder(folder, "many")];
    for (let k = 1; k <= 1000; k++)
      writeSnapshot(many.file(fileNameOf("shard", { k, n: 1000 })), "shard", { ...part, shard: { k, n: 1000 } });
    many.close();
    line("Merging 1,000 shards of craps-systems", command("merge", "many", "--no-charts").seconds, {
      unit: " s",
      most: 10,
    });

    tenfold("games", (scale) => ({ ...lcr, games: 2e7 * scale }));
    tenfold("variants", (scale) => ({
      ...craps,
      strategy: "pass",
      games: 2e4,
      sweep: { unit: Array.from({ length: 100 * scale }, (_, i) => i + 1) },
    }));
    tenfold("rows of --per-game", (scale) => ({ ...lcr, games: 2e6 * scale }), "--per-game");
  },

  logs() {
    const roll = () => `${randomInt(1, 7)} ${randomInt(1, 7)}\n`;
    writeFileSync(`${folder}/million.txt`, Array.from({ length: 1e6 }, roll).join(""));
    line("A report on a million rolls", command("rolls", "million.txt").seconds, { unit: " s", most: 5 });
    const { seconds } = onScenario("run", { ...craps, strategy: "pass" }, "--dice", "million.txt");
    line("The pass line over them, with 20 seeded nights", seconds, { unit: " s", most: 15 });
  },

  lab() {
    command("lab", "--no-open");
    const runs = {
      "Craps decisions": { ...craps, games: 1e9 },
      LCR: { ...lcr, games: 1e8 },
      Molly: { ...molly, games: 1e7 },
    };
    for (const [what, scenario] of Object.entries(runs)) {
      const { ratio, ours, theirs } = inPairs(
        ROUNDS,
        () => rateInLab(scenario),
        () => timedRun(scenario).perSecond,
      );
      const detail = `${millions(ours)} against ${millions(theirs)} million games/s`;
      line(`One worker in Chromium, ${what}`, ratio, { least: 0.7, detail });
    }
  },

  async start() {
    const quickest = (...args) => Math.min(...Array.from({ length: 5 }, () => command(...args).seconds));
    line("--help", quickest("--help"), { unit: " s" });
    line("One game, without charts", quickest("run", "craps-house-edge", "--games", "1", "--no-charts"), {
      unit: " s",
    });
    line("craps-house-edge, with its whole report", quickest("run", "craps-house-edge"), { unit: " s" });
    line("craps-every-bet, 1k games, with its report", quickest("run", "craps-every-bet", "--games", "1k"), {
      unit: " s",
    });
    for (const [what, scenario] of Object.entries({ decisions: craps, LCR: lcr, Molly: molly })) {
      const times = [];
      for (let seed = 1; seed <= 50; seed++) {
        const began = performance.now();
        await simulate({ ...scenario, seed, games: 200 });
        times.push(performance.now() - began);
      }
      line(`simulate of 200 games in a loop, ${what}`, median(times), { unit: " ms", most: 15, aim: 5 });
    }
  },
};

const USUAL = ["speed", "variants", "search"];
const asked = process.argv.slice(2).flatMap((name) => (name === "all" ? Object.keys(SECTIONS) : name));
const wanted = asked.length > 0 ? asked : USUAL;
const unknown = wanted.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) throw new Error(`no section "${unknown}"; they are ${Object.keys(SECTIONS).join(", ")}`);
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node.js ${process.versions.node}`);
for (const name of wanted) {
  console.log(`\n${name}`);
  await SECTIONS[name]();
}
