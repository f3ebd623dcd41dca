// The registry of each game's headless replay: its events, and its search for a named game such as a jackpot.

import type { Model } from "../engine/contract/game.ts";
import type { GameKind, PlayingOf } from "../engine/contract/worker.ts";
import type { DiceSource } from "../engine/play/dice-source.ts";
import type { GameSearch, Search } from "../engine/play/game-search.ts";
import { type MachineState, type Step, stepsOf } from "../engine/play/machine.ts";
import { InputError } from "../lib/base/errors.ts";
import { aboutFlag } from "../lib/base/host.ts";
import { withoutFolders } from "../lib/base/words.ts";
import type { DiceText } from "../lib/dice/recorded/read.ts";
import { readLog, rollsOnly } from "./craps/logs/read.ts";
import { replayDecisions } from "./craps/play/decisions.ts";
import { ROLL } from "./craps/play/rolls.ts";
import { sessionMachine } from "./craps/play/session.ts";
import { throwsOnly } from "./lcr/play/recorded.ts";
import { NEXT_TURN, replayLcr } from "./lcr/play/replay.ts";
import { searchLcr } from "./lcr/play/search.ts";
import { seatingOf } from "./lcr/play/seating.ts";

type Steps = Iterable<Step<MachineState, { event: string }>>;

interface GameReplays<K extends GameKind> {
  /** `prepared` is the result of `prepareJob`, if the caller has it. */
  steps(playing: PlayingOf<K>, source: DiceSource, prepared?: Uint8Array): Steps;
  search?(playing: PlayingOf<K>, wanted: GameSearch): Search;
  /** The throws of a dice file, without its notes and other columns. */
  throwsIn(source: DiceText, playing: PlayingOf<K>): string;
}

const rollsIn = (source: DiceText): string => rollsOnly(readLog(source));

const REPLAYS: { [K in GameKind]: GameReplays<K> } = {
  "craps-decisions": { steps: (terms, source) => stepsOf(replayDecisions(terms, source), ROLL), throwsIn: rollsIn },
  "craps-sessions": {
    steps: (terms, source, policy) => stepsOf(sessionMachine(terms, source, policy), ROLL),
    throwsIn: rollsIn,
  },
  lcr: {
    steps: (lineUp, source, policy) => stepsOf(replayLcr(seatingOf(lineUp, policy), source), NEXT_TURN),
    search: searchLcr,
    throwsIn: throwsOnly,
  },
};

export function replaySteps<K extends GameKind>(model: Model<K>, source: DiceSource, prepared?: Uint8Array): Steps {
  return REPLAYS[model.job.kind].steps(model.playing, source, prepared);
}

export const canBeSearched = ({ job }: Model): boolean => REPLAYS[job.kind].search !== undefined;

export function searchOf<K extends GameKind>({ job, playing }: Model<K>, wanted: GameSearch): Search {
  const search = REPLAYS[job.kind].search?.(playing, wanted);
  if (!search) throw new InputError(`${aboutFlag("--game")}only LCR has a ${wanted.sought} game`);
  return search;
}

/** A dice file as it may be shared: its name and its throws, without its folders, notes and other columns. */
export function toShare<K extends GameKind>(source: DiceText, { job, playing }: Model<K>): DiceText {
  return { file: withoutFolders(source.file), text: REPLAYS[job.kind].throwsIn(source, playing) };
}
