// Plays one session: betting and rolling in turn, until a stop rule is met or the player is ruined. Then comes the
// run-out, in which the dice roll on until the remaining contract bets are decided.

import { GameFault } from "../../../lib/base/errors.ts";
import { LIMITS } from "../../../lib/base/limits.ts";
import { grouped } from "../../../lib/base/numbers.ts";
import type { Dice } from "../../../lib/dice/chances.ts";
import { Stream } from "../../../lib/dice/stream.ts";
import { chancesAt } from "../rules/shooter.ts";
import { checkMoney, placeBets, takeDown } from "./betting.ts";
import { Books } from "./books.ts";
import type { Layout } from "./layout.ts";
import { rollDice } from "./rolling.ts";
import type { State } from "./state.ts";

/** How sessions end, as reports count them. If several apply at once, the first counts. */
export const ENDINGS = ["win", "ruin", "loss", "trailing", "when", "time"] as const;

export type EndingKind = (typeof ENDINGS)[number];

export type Ending = Exclude<EndingKind, "time"> | "shooters" | "decisions" | "rolls";

/** A session without an ending ran out of recorded rolls, which counts as time. */
export function kindOf(ending: Ending | undefined): EndingKind {
  return ENDINGS.find((kind) => kind === ending) ?? "time";
}

/** A session between two of its steps, as plain data. */
export interface SessionProgress {
  state: State;
  rolls: number;
  shooters: number;
  decisions: number;
  drawdown: number;
  ending: Ending | undefined;
}

export class Session {
  state: State;
  rolls = 0;
  shooters = 0;
  decisions = 0;
  drawdown = 0;
  /** Why the player stopped betting. */
  ending: Ending | undefined;
  readonly books: Books;
  readonly #layout: Layout;

  constructor(layout: Layout, books = new Books(layout), from?: SessionProgress) {
    this.#layout = layout;
    this.books = books;
    this.state = from?.state ?? layout.opening();
    if (!from) return;
    this.rolls = from.rolls;
    this.shooters = from.shooters;
    this.decisions = from.decisions;
    this.drawdown = from.drawdown;
    this.ending = from.ending;
  }

  get progress(): SessionProgress {
    const { state, rolls, shooters, decisions, drawdown, ending } = this;
    return { state, rolls, shooters, decisions, drawdown, ending };
  }

  /** Checks the stop rules and places the bets for the next roll. Returns false if the session is over. */
  bet(): boolean {
    if (this.ending === undefined) {
      const met = this.#ruleMet();
      if (met !== undefined) {
        // A player who stops asks for no bet, and so is ruined only by having nothing left.
        this.ending = this.state.net <= -this.#layout.plan.bankroll ? "ruin" : met;
        this.#moveTo(takeDown(this.#layout, this.state, this.books));
      } else {
        const { state, ruined } = placeBets(this.#layout, this.state, this.books);
        this.state = state;
        if (!ruined) return true;
        this.ending = "ruin";
        this.#moveTo(state);
      }
    }
    return this.state.onTable > 0;
  }

  /** The next roll, as this shooter throws it. */
  thrown(stream: Stream): Dice {
    return stream.throw(chancesAt(this.#layout.plan.shooter, this.state.point));
  }

  roll(dice: Dice): void {
    this.#moveTo(rollDice(this.#layout, this.state, dice, this.books, this.ending === undefined));
    this.rolls++;
    if (this.state.sevenOut) this.shooters++;
    if (this.state.decided) this.decisions++;
    checkMoney(this.books.totalWagered);
  }

  /** Throws if the session has passed the limit on rolls. Call it when the supply of dice has no end. */
  checkLength(): void {
    if (this.rolls < LIMITS.rolls) return;
    const cause = this.#layout.plan.stop.when ? ", since stop.when has not come true; add a bankroll, or" : ";";
    throw new GameFault(
      `still not over after ${grouped(LIMITS.rolls)} rolls${cause} stop sooner, with stop.shooters or stop.rolls`,
    );
  }

  #moveTo(state: State): void {
    // A commission that is handed back as the player leaves can also set a peak.
    this.state = state.net > state.peak ? { ...state, peak: state.net } : state;
    this.drawdown = Math.max(this.drawdown, state.peak - state.net);
    checkMoney(this.state.peak);
    checkMoney(this.drawdown);
  }

  #ruleMet(): Ending | undefined {
    const { plan, stopVariable } = this.#layout;
    const { win, loss, trailing, shooters, decisions, rolls } = plan.stop;
    const { net, peak, vars } = this.state;
    if (net >= win) return "win";
    if (net <= -loss) return "loss";
    if (peak - net >= trailing) return "trailing";
    if (stopVariable >= 0 && vars[stopVariable] !== 0) return "when";
    if (this.shooters >= shooters) return "shooters";
    if (this.decisions >= decisions) return "decisions";
    return this.rolls >= rolls ? "rolls" : undefined;
  }
}
