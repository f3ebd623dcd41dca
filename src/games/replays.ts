// The table of games, for whoever wants a replay's events, or a game searched for, and no screens.
import type { Model } from "../engine/contract/game.ts";
import type { GameKind } from "../engine/contract/worker.ts";
import type { DiceSource } from "../engine/play/dice-source.ts";
import type { GameSearch, Search } from "../engine/play/game-search.ts";
import { type MachineState, type Step, stepsOf } from "../engine/play/machine.ts";
import { InputError } from "../lib/base/errors.ts";
import { aboutFlag } from "../lib/base/host.ts";
import { replayDecisions } from "./craps/play/decisions.ts";
import { ROLL } from "./craps/play/rolls.ts";
import { sessionMachine } from "./craps/play/session.ts";
import { NEXT_TURN, replayLcr } from "./lcr/play/replay.ts";
import { searchLcr } from "./lcr/play/search.ts";
import { seat } from "./lcr/play/seating.ts";

type Steps = Iterable<Step<MachineState, { event: string }>>;

const BY_KIND: Record<GameKind, (source: DiceSource, playing: never, prepared?: Uint8Array) => Steps> = {
  "craps-decisions": (source, terms) => stepsOf(replayDecisions(terms, source), ROLL),
  "craps-sessions": (source, terms, policy) => stepsOf(sessionMachine(terms, source, policy), ROLL),
  lcr: (source, lineUp, policy) => stepsOf(replayLcr(seat(lineUp, policy), source), NEXT_TURN),
};

/** `prepared` spares it the job's preparation. */
export function replaySteps({ job, playing }: Model, source: DiceSource, prepared?: Uint8Array): Steps {
  return BY_KIND[job.kind](source, playing as never, prepared);
}

export function searchOf({ job, playing }: Model, wanted: GameSearch): Search {
  if (job.kind !== "lcr") throw new InputError(`${aboutFlag("--game")}only LCR has a ${wanted.sought} game`);
  return searchLcr(playing as never, wanted);
}
