// One betting spot on the layout, with its chips and what the last roll did to them.

import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { unique } from "../../../../lib/base/lists.ts";
import { money, percent, signedMoney } from "../../../../lib/base/numbers.ts";
import type { JournalEntry } from "../../play/journal.ts";
import { type PriceList, priceOf } from "../../play/table/prices.ts";
import { describeBetUp, describeEntry } from "../../play/words/dealer.ts";
import { describePrice, describeRatio } from "../../play/words/table.ts";
import { describeProgress } from "../../report/side-bets.ts";
import type { Layout } from "../../session/layout.ts";
import { isOff, type State } from "../../session/state.ts";

/** What a person can do to a spot, which is named by its bet. */
export interface SpotActions {
  /** The selected bet, whose details the page shows. */
  chosen: string;
  /** Each spot is printed with its house edge, in place of what it pays. */
  showsEdges: boolean;
  choose(this: void, bet: string): void;
  press(this: void, bet: string): void;
  takeOff(this: void, bet: string): void;
}

/** All that the felt draws. */
export interface Scene {
  layout: Layout;
  table: State;
  /** What the latest roll settled, and its number. */
  payouts: readonly JournalEntry[];
  roll: number;
  prices: PriceList;
  /** Absent in a replay. */
  actions?: SpotActions;
}

export const SceneContext = createContext<Scene | undefined>(undefined);

export const useScene = (): Scene => useContext(SceneContext) as Scene;

/** Whether the bet has a stake, or the latest roll settled or moved it. */
export function isInUse({ layout, table, payouts }: Pick<Scene, "layout" | "table" | "payouts">, bet: string): boolean {
  return table.stakes[layout.indexOf(bet)] > 0 || payouts.some((entry) => entry.bet === bet);
}

/** The colour that casinos give each chip, by its value in cents. */
export const CHIPS = { 100: "white", 500: "red", 2500: "green", 10000: "black", 50000: "purple", 500000: "orange" };

export function Chip({ cents }: { cents: number }): JSX.Element {
  const colour = Object.entries(CHIPS).findLast(([least]) => Number(least) <= cents)?.[1] ?? "white";
  return <span class={`craps-chip craps-${colour}`}>{money(cents)}</span>;
}

/** What the latest roll did to a bet. Sign and shape tell a win from a loss, so that colour is not the only cue. */
function Outcome({ entry }: { entry: JournalEntry }): JSX.Element | null {
  if (entry.event === "returned") return <span class="craps-outcome">back</span>;
  if (entry.event !== "decided") return null;
  const { result, net, stake } = entry;
  const shown = { won: signedMoney(net), lost: money(-stake), pushed: "push" }[result];
  return <span class={`craps-outcome craps-${result}`}>{shown}</span>;
}

interface SpotProps {
  bet: string;
  /** The bet's name as printed on the felt. */
  label: ComponentChildren;
  /** Printed under the label, in place of the payout. */
  print?: ComponentChildren;
  look?: "band" | "line";
}

/** Renders nothing if this table has no such bet. */
export function Spot({ bet, label, print, look }: SpotProps): JSX.Element | null {
  const { layout, table, payouts, roll, prices, actions } = useScene();
  const index = layout.indexOf(bet);
  if (index < 0) return null;
  const [spot, { side }] = [layout.spots[index], layout.offered[index]];
  const [stake, off] = [table.stakes[index], isOff(table, index)];
  const outcome = payouts.find((entry) => entry.bet === bet && entry.event !== "moved");
  const hasArrived = payouts.some((entry) => entry.event === "moved" && entry.onto === bet);
  const price = priceOf(prices, layout, table, index);
  const edge = actions?.showsEdges && price ? percent(price.edge) : undefined;
  const pays = unique(price?.pays.map((ratio) => describeRatio(ratio)) ?? []);
  const progress =
    stake > 0 && spot.remember && side
      ? describeProgress(side, table.memories[index], layout.plan.table.crapless)
      : undefined;
  const said = [
    stake > 0 ? describeBetUp({ bet, stake, off }) : bet,
    !actions && progress,
    outcome && describeEntry(outcome),
  ];
  const isShut = actions && stake === 0 && !spot.isOpen(table);
  const shared = {
    class: ["craps-spot", look && `craps-${look}`, isShut && "craps-shut", actions?.chosen === bet && "craps-chosen"]
      .filter(Boolean)
      .join(" "),
    "data-bet": bet,
  };
  const content = (
    <>
      <span class="unseen">{said.filter(Boolean).join("; ")}</span>
      <span class="craps-print" aria-hidden={!actions}>
        <b>{label}</b>
        <small>
          {progress ??
            edge ??
            print ??
            ((pays.length > 3 ? `${pays[0]} to ${pays.at(-1)}` : pays.join(", ")) || "\u00a0")}
        </small>
      </span>
      {(stake > 0 || outcome) && (
        <span class="craps-pile" aria-hidden="true">
          {stake > 0 && (
            <span key={hasArrived ? roll : 0} class={hasArrived ? "craps-stake craps-arrived" : "craps-stake"}>
              <Chip cents={stake} />
              {off && <span class="craps-off">off</span>}
            </span>
          )}
          {outcome && <Outcome key={`roll ${roll}`} entry={outcome} />}
        </span>
      )}
    </>
  );
  if (!actions)
    return (
      <div {...shared} aria-hidden={stake === 0 && !outcome}>
        {content}
      </div>
    );
  return (
    <button
      {...shared}
      type="button"
      title={describePrice(layout.offered[index], price)}
      tabIndex={actions.chosen === bet ? 0 : -1}
      onFocus={() => actions.choose(bet)}
      onClick={() => actions.press(bet)}
      onContextMenu={(event) => {
        event.preventDefault();
        actions.takeOff(bet);
      }}
      onKeyDown={(event) => {
        if (!["Delete", "Backspace", "-"].includes(event.key) || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        actions.takeOff(bet);
      }}
    >
      {content}
    </button>
  );
}
