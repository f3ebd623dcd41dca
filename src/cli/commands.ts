// Declares every command with its flags and help. Each loads its code only when it runs, so --help starts quickly.

import yargs, { type Argv } from "yargs";
import { InputError } from "../lib/base/errors.ts";
import { VERSION } from "../lib/base/formats.ts";
import { didYouMean, quoted } from "../lib/base/words.ts";
import {
  CHANGES,
  completions,
  GAMES_FLAG,
  OUT,
  OUTPUT,
  plainArguments,
  READING,
  REPORTING,
  SCENARIO,
  toggle,
  valued,
} from "./arguments.ts";

const SCENARIOS = { ...SCENARIO, array: true, demandOption: true } as const;

const SEARCH = {
  ...CHANGES,
  ...GAMES_FLAG,
  engine: valued("engine", "auto, simd or reference; all give the same results [default: auto]"),
  ...OUT,
  ...OUTPUT,
  resume: toggle("Go on with an interrupted run, if there is one"),
  restart: toggle("Discard an interrupted run's checkpoint"),
};
const RUN = {
  ...SEARCH,
  "per-game": toggle("Also write games.csv, one row a game"),
  shard: valued("shard", "K/N: play only the Kth of N parts, for merge"),
  dice: valued("dice", "Play the recorded rolls in this file, as one session after another"),
  ...READING,
  nights: valued("nights", "With --dice: how many seeded nights to rank it among [default: up to 2,000]"),
};
const EXACT = { ...CHANGES, ...GAMES_FLAG, out: valued("out", "Also write a report, to DIR/<name>/"), ...OUTPUT };
const PLAY = {
  ...CHANGES,
  game: valued("game", "Start at this game of the seed [default: 1]"),
  rules: valued("rules", "LCR: the rules to show [default: LCRDiceRules.txt]"),
  save: valued("save", "LCR: the saved game [default: game.txt]"),
};
const REPLAY = {
  ...CHANGES,
  game: valued("game", "Its number, or jackpot or comeback; from a run.json also longest, shortest, best or worst"),
  variant: valued("variant", "Which variant of a sweep or comparison [default: the first]"),
  dice: valued("dice", "Play the recorded dice in this file instead of a seed"),
  ...READING,
  short: toggle("Print one line for each roll or turn"),
  json: toggle("Print the events as JSON Lines"),
  open: toggle("Show the game in the lab, in the browser"),
  out: { ...OUT.out, describe: "With --open, the page goes to DIR/<name>/replay.html" },
};
const LAB = {
  ...CHANGES,
  ...GAMES_FLAG,
  out: valued("out", "The file to write [default: dicelab.html]"),
  open: toggle("--no-open only writes the file"),
};

const RETURNS = { set: CHANGES.set, json: toggle("Print the tables as JSON"), csv: toggle("Print the tables as CSV") };
const ROLLS = { ...READING, ...OUT, ...REPORTING };
const MERGE = { ...OUT, ...OUTPUT };
const LIST = { json: toggle("Print it as JSON") };
const FLAGS = {
  run: RUN,
  search: SEARCH,
  exact: EXACT,
  returns: RETURNS,
  play: PLAY,
  replay: REPLAY,
  lab: LAB,
  rolls: ROLLS,
  merge: MERGE,
  list: LIST,
  init: {},
  completion: {},
};
const COMMANDS = Object.keys(FLAGS);
const ALL_FLAGS = { ...RUN, ...EXACT, ...RETURNS, ...PLAY, ...REPLAY };

const NEEDS: Record<string, string> = { merge: "the shards", rolls: "a file of rolls", returns: "a bet" };

function usageError(message: string, args: readonly string[]): InputError {
  const command = COMMANDS.find((name) => name === args[0]);
  const help = `"dicelab ${command ? `${command} ` : ""}--help" shows how it is used`;
  const unknown = /^Unknown (?:argument|command)s?: ([^,]+)/.exec(message)?.[1];
  if (unknown === undefined) {
    const missing = message.startsWith("Not enough non-option")
      ? `${command}: needs ${NEEDS[command ?? ""] ?? "a scenario"}`
      : undefined;
    return new InputError(
      `${missing ?? message.replace(/^Not enough arguments following: (.*)/, "--$1: needs a value")}; ${help}`,
    );
  }
  if (args.includes(unknown)) {
    const what = command ? "argument" : "command";
    return new InputError(
      `unknown ${what} ${quoted(unknown)}${(command ? "" : didYouMean(unknown, COMMANDS)) || `; ${help}`}`,
    );
  }
  const flags = Object.keys(ALL_FLAGS).filter((name) => name !== unknown);
  const hint = didYouMean(
    `--${unknown}`,
    flags.map((name) => `--${name}`),
  );
  return new InputError(
    `--${unknown}: is not a flag of ${command ?? "dicelab"}${hint || `; a scenario's keys are changed with --set KEY=VALUE, and ${help}`}`,
  );
}

/** `showCompletionScript` accepts the program's name, although yargs's types omit that parameter. */
type CompletingArgv = { showCompletionScript(program?: string, command?: string): void };

function withCommands(parser: Argv): Argv {
  return parser
    .command(
      "run <scenarios..>",
      "Simulate, print the findings and write the report",
      (own) =>
        own
          .positional("scenarios", SCENARIOS)
          .options(RUN)
          .example([
            ["$0 run craps-house-edge", "The house edge of the pass line"],
            ["$0 run lcr-strategies --set wilds=true", "The best LCR strategy, with wilds"],
            ["$0 run craps-house-edge --set strategy=iron-cross --games 1M", "What a betting system costs"],
            ["$0 run mine.yaml --seed 7 --shard 3/8", "One part of a long run"],
            ["$0 run craps-systems --dice friday.csv", "What the systems would have done that night"],
          ]),
      async (flags) => (await import("./run.ts")).run(flags),
    )
    .command(
      "search <scenario>",
      "Find the best of a sweep, and prove it on fresh dice",
      (own) =>
        own
          .positional("scenario", { ...SCENARIO, demandOption: true })
          .options(SEARCH)
          .example([
            ["$0 search craps-best-goal", "The best way to leave $200 up"],
            ["$0 search mine.yaml --set 'require=ruin_rate < 10%'", "The best that seldom goes broke"],
          ]),
      async (flags) => (await import("./run.ts")).search(flags),
    )
    .command(
      "exact <scenarios..>",
      "Compute the same figures without dice",
      (own) =>
        own
          .positional("scenarios", SCENARIOS)
          .options(EXACT)
          .example([
            ["$0 exact craps-house-edge", "244/495, and the rest"],
            ["$0 exact lcr-strategies --out reports", "Optimal play, summed up and written out"],
          ]),
      async (flags) => (await import("./exact.ts")).exact(flags),
    )
    .command(
      "returns <names..>",
      "Print what a bet pays, how often, and its house edge",
      (own) =>
        own
          .positional("names", {
            type: "string",
            array: true,
            demandOption: true,
            describe: "Bets, a scenario, or both",
          })
          .options(RETURNS)
          .example([
            ["$0 returns sharp-shooter", "A built-in bet"],
            ["$0 returns fire --set table.pays.fire.6=1999", "With another pay table"],
            ["$0 returns mine.yaml", "The bets that a scenario makes or defines"],
          ]),
      async (flags) => (await import("./returns.ts")).returns(flags),
    )
    .command(
      "play [scenario]",
      "Play Craps or LCR at the terminal",
      (own) =>
        own
          .positional("scenario", { type: "string", describe: "craps, lcr, or a scenario" })
          .options(PLAY)
          .example([
            ["$0 play lcr", "Set up a table and play"],
            ["$0 play craps --seed 42 --game 3", "Play that very decision yourself"],
          ]),
      async (flags) => (await import("./play.ts")).play(flags),
    )
    .command(
      "replay <scenario>",
      "Show one game of a run, throw by throw",
      (own) =>
        own
          .positional("scenario", { ...SCENARIO, demandOption: true })
          .options(REPLAY)
          .example([
            ["$0 replay lcr-strategies --variant finisher --game 14015", "Any game, by its number"],
            ["$0 replay reports/craps-systems/run.json --game worst", "The worst session of a run"],
            ["$0 replay craps-my-system --seed 1 --short", "Check a system, a roll to a line"],
            ["$0 replay craps-my-system --dice friday.csv", "A night's recorded rolls"],
          ]),
      async (flags) => (await import("./replay.ts")).replay(flags),
    )
    .command(
      "lab [scenario]",
      "Simulate, watch and play in the browser, from one file",
      (own) =>
        own
          .positional("scenario", SCENARIO)
          .options(LAB)
          .example([
            ["$0 lab", "Open the lab"],
            ["$0 lab mine.yaml --out mine.html --no-open", "A page to send, which opens on your scenario"],
          ]),
      async (flags) => (await import("./lab.ts")).lab(flags),
    )
    .command(
      "rolls <file>",
      "Report on recorded rolls of Craps: fairness, sevens and hands",
      (own) =>
        own
          .positional("file", { type: "string", demandOption: true, describe: "A log of rolls, as text or CSV" })
          .options(ROLLS)
          .example([
            ["$0 rolls friday.txt", "Were those dice fair?"],
            ["$0 rolls export.csv --column value --skip-bad", "A spreadsheet with a few slips in it"],
          ]),
      async (flags) => (await import("./rolls.ts")).rolls(flags),
    )
    .command(
      "merge <paths..>",
      "Join the shards of one run into its report",
      (own) =>
        own
          .positional("paths", {
            type: "string",
            array: true,
            demandOption: true,
            describe: "Shard files, or their folders",
          })
          .options(MERGE)
          .example("$0 merge reports/mine", "Join the shards in a folder"),
      async (flags) => (await import("./merge.ts")).merge(flags),
    )
    .command(
      "list [names..]",
      "List the bundled scenarios, strategies and bets",
      (own) =>
        own
          .positional("names", {
            type: "string",
            array: true,
            describe: "scenarios, presets, bets or strategies; or an entry, for its source",
          })
          .options(LIST)
          .example([
            ["$0 list bets", "Every craps bet, with its edge"],
            ["$0 list iron-cross > mine.yaml", "Start from a preset"],
          ]),
      async (flags) => (await import("./list.ts")).list(flags.names ?? [], flags.json),
    )
    .command(
      "init <name> [file]",
      "Copy a bundled scenario, as a start for your own",
      (own) =>
        own
          .positional("name", { type: "string", demandOption: true, describe: "A bundled scenario" })
          .positional("file", { type: "string", describe: "Where to write it [default: NAME.yaml]" })
          .example("$0 init craps-my-system mine.yaml", "Start your own betting system"),
      async (flags) => (await import("./init.ts")).init(flags.name, flags.file),
    )
    .command(
      "completion",
      "Print the completion script for bash or zsh",
      (own) => own.example("$0 completion >> ~/.bashrc", "Complete commands, flags and scenarios"),
      () => {
        (parser as CompletingArgv).showCompletionScript("dicelab", "completion");
      },
    );
}

export async function runCommand(typed: string[]): Promise<void> {
  if (typed[0] === "--get-yargs-completions") {
    for (const word of await completions(typed.slice(2), FLAGS)) console.log(word);
    return;
  }
  const args = plainArguments(typed, ALL_FLAGS);
  const parser = withCommands(yargs(args.length > 0 ? args : ["--help"]))
    .scriptName("dicelab")
    .usage("$0 <command>\n\nA Monte Carlo laboratory for Craps and LCR.")
    .example([
      ["$0 run craps-house-edge", "A first answer"],
      ["$0 lab", "All of it in the browser"],
      ["$0 run --help", "Any command's flags and examples"],
    ])
    .parserConfiguration({
      "parse-numbers": false,
      "parse-positional-numbers": false,
      "dot-notation": false,
      "greedy-arrays": false,
    })
    .locale("en")
    .version(VERSION)
    .alias("h", "help")
    .wrap(Math.min(110, process.stdout.columns || 110))
    .demandCommand(1, "a command is needed")
    .strict()
    .exitProcess(false)
    .fail((message, error) => {
      throw error && error.name !== "YError" ? error : usageError(message, args);
    });

  await parser.parseAsync();
}
