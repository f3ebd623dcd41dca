// Most strategies pass through few table states. This finds them by running the pure steps, the first time
// that the kernel needs each, and writes them into its memory as `(state, roll) → (next state, payout, theo)`.

import { GameFault } from "../../../base/failures.ts";
import { sum } from "../../../base/lists.ts";
import type { Program } from "../../../wasm/program.ts";
import { OFF } from "../rules.ts";
import { placeBets, takeDown } from "./betting.ts";
import { Books } from "./books.ts";
import { Draws } from "./draws.ts";
import type { Layout } from "./layout.ts";
import { shortfallBytes } from "./outcomes.ts";
import { readsMoney } from "./plan.ts";
import { Records } from "./records.ts";
import { rollDice } from "./rolling.ts";
import { keyOfState, type State } from "./state.ts";
import { RatedBooks, Rater } from "./theo.ts";

/** Past these, a session that needs a new state goes to the reference engine. */
const MOST_NODES = 20_000;
const MOST_PAYOUTS = 8192;
const MOST_SHORT_RAILS = 100_000;
/** A million rolls of less than this cannot pass the limit on money, so the kernel need not check. */
const MOST_CENTS = 2 ** 32;
/** Sums of theo below this are exact in doubles, with room for one more step. */
export const MOST_THEO = 2 ** 51;

/** Byte offsets. A node has an entry for stopping there and one for each roll; an entry of zeroes is not yet known. */
export const NODE = { need: 0, over: 8, ruined: 12, stop: 16, rolls: 28 };
export const ENTRY = { next: 0, payout: 4, theo: 8, size: 12 };
/** A payout has each bet's net and wagered, and after them a byte of shortfalls for each. */
export const PAYOUT = { net: 0, tick: 8, bets: 16, shortfalls: (bets: number): number => 16 + 16 * bets };
/** What is off the rail for a roll, over the net before its betting; then each bet's expected net and wagered. */
export const THEO = { atStake: 0, bets: 16 };
/** A tick holds three counts in one word, so that one addition moves them all. */
export const TICK = { roll: 1, sevenOut: 2 ** 21, decision: 2 ** 42 };

const tickOf = ({ sevenOut, decided }: State): number =>
  TICK.roll + (sevenOut ? TICK.sevenOut : 0) + (decided ? TICK.decision : 0);

interface Node {
  /** After the last roll, and after the betting for the next. */
  before: State;
  placed: State;
  /** What that betting did. */
  books: RatedBooks;
  stopped: boolean;
  ruined: boolean;
}

export class Automaton {
  readonly draws: Draws;
  readonly #layout: Layout;
  readonly #readsMoney: boolean;
  readonly #nodeSize: number;
  readonly #nodesAt: number;
  readonly #payouts: Records;
  readonly #theos: Records;
  readonly #rater: Rater;
  readonly #nodes: Node[] = [];
  readonly #known = new Map<string, number>();
  /** By node, then by net. */
  readonly #shortRails = new Map<number, Map<number, number>>();
  #shortRailCount = 0;
  memory = new DataView(new ArrayBuffer(0));

  constructor(program: Program, layout: Layout, rater: Rater) {
    const bets = layout.bets.length;
    this.draws = new Draws(program, layout, (index) => NODE.rolls + ENTRY.size * index);
    this.#layout = layout;
    this.#readsMoney = readsMoney(layout.plan.strategy);
    this.#nodeSize = NODE.rolls + ENTRY.size * this.draws.rolls.length;
    this.#rater = rater;
    this.#nodesAt = program.reserve(MOST_NODES * this.#nodeSize);
    this.#payouts = new Records(program, MOST_PAYOUTS, PAYOUT.shortfalls(bets) + shortfallBytes(bets));
    this.#theos = new Records(program, MOST_NODES, THEO.bets + 16 * bets);
  }

  // These three return the address of a node, or 0 to leave the session to the reference engine.

  opening(): number {
    return attempt(() => this.#settled(this.#layout.opening(), false));
  }

  /** Works out the entry at this address. */
  fill(entry: number): number {
    const node = this.#nodeAt(entry);
    const offset = (entry - this.#nodesAt) % this.#nodeSize;
    return attempt(() => {
      const stopping = offset === NODE.stop;
      const books = new RatedBooks(this.#layout, this.#rater, stopping && !node.ruined ? undefined : node.books);
      const after = stopping
        ? takeDown(this.#layout, node.ruined ? node.placed : node.before, books)
        : rollDice(
            this.#layout,
            node.placed,
            this.draws.rolls[(offset - NODE.rolls) / ENTRY.size][node.placed.point === OFF ? 0 : 1],
            books,
            !node.stopped,
          );
      const payout = this.#payout(books, stopping ? 0 : tickOf(after));
      const theo = this.#theo(books, stopping ? 0 : node.placed.onTable - sum(node.books.net));
      const next = payout && theo && this.#settled(after, stopping || node.stopped);
      this.memory.setInt32(entry + ENTRY.next, next, true);
      this.memory.setInt32(entry + ENTRY.payout, payout, true);
      this.memory.setInt32(entry + ENTRY.theo, theo, true);
      return next;
    });
  }

  /** The node that stands in for one whose bets depend on the net, as when the rail may not cover them. */
  shortRail(address: number, net: number): number {
    const known = this.#shortRails.get(address)?.get(net);
    if (known !== undefined) return known;
    if (++this.#shortRailCount % MOST_SHORT_RAILS === 0) this.#shortRails.clear();
    const standIn = attempt(() => {
      const { before } = this.#nodeAt(address);
      const books = new RatedBooks(this.#layout, this.#rater);
      const { state, ruined } = placeBets(this.#layout, { ...before, net }, books);
      const key = `short ${keyOfState(state)} ${books.net.join()} ${books.expectedNet.join()} ${books.expectedWagered.join()} ${books.shortfalls.join()} ${ruined}`;
      return this.#known.get(key) ?? this.#add(key, { before, placed: state, books, stopped: false, ruined }, 0);
    });
    this.#shortRails.set(address, (this.#shortRails.get(address) ?? new Map()).set(net, standIn));
    return standIn;
  }

  #nodeAt(address: number): Node {
    return this.#nodes[Math.floor((address - this.#nodesAt) / this.#nodeSize)];
  }

  #settled(state: State, stopped: boolean): number {
    const key = `${stopped} ${keyOfState(state)}`;
    const known = this.#known.get(key);
    if (known !== undefined) return known;
    const before = { ...state, net: 0, shooterNet: 0 };
    const books = new RatedBooks(this.#layout, this.#rater);
    // A strategy that reads the money always bets through `shortRail`.
    const { state: placed, need } =
      stopped || this.#readsMoney ? { state: before, need: 0 } : placeBets(this.#layout, before, books, Infinity);
    return this.#add(key, { before, placed, books, stopped, ruined: false }, need);
  }

  #add(key: string, node: Node, need: number): number {
    if (this.#nodes.length === MOST_NODES) return 0;
    const address = this.#nodesAt + this.#nodeSize * (this.#nodes.push(node) - 1);
    this.#known.set(key, address);
    this.memory.setBigInt64(address + NODE.need, BigInt(need), true);
    this.memory.setInt32(address + NODE.over, Number(node.placed.onTable === 0), true);
    this.memory.setInt32(address + NODE.ruined, Number(node.ruined), true);
    return address;
  }

  #payout({ net, wagered, totalWagered, shortfalls }: Books, tick: number): number {
    if (totalWagered + sum(net.map(Math.abs)) > MOST_CENTS) return 0;
    return this.#payouts.addressOf(`${net.join()} ${wagered.join()} ${shortfalls.join()} ${tick}`, (address) => {
      this.memory.setBigInt64(address + PAYOUT.net, BigInt(sum(net)), true);
      this.memory.setBigInt64(address + PAYOUT.tick, BigInt(tick), true);
      this.#writePairs(address + PAYOUT.bets, net, wagered);
      new Uint8Array(this.memory.buffer).set(shortfalls, address + PAYOUT.shortfalls(net.length));
    });
  }

  #theo({ expectedNet, expectedWagered }: RatedBooks, atStake: number): number {
    if (sum([...expectedNet, ...expectedWagered].map(Math.abs)) > MOST_THEO) return 0;
    return this.#theos.addressOf(`${expectedNet.join()} ${expectedWagered.join()} ${atStake}`, (address) => {
      this.memory.setBigInt64(address + THEO.atStake, BigInt(atStake), true);
      this.#writePairs(address + THEO.bets, expectedNet, expectedWagered);
    });
  }

  #writePairs(address: number, net: readonly number[], wagered: readonly number[]): void {
    new Float64Array(this.memory.buffer, address).set(net.flatMap((own, bet) => [own, wagered[bet]]));
  }
}

/** A fault may lie in a state that the session never bets in. The reference engine will know. */
function attempt(work: () => number): number {
  try {
    return work();
  } catch (error) {
    if (error instanceof GameFault) return 0;
    throw error;
  }
}
