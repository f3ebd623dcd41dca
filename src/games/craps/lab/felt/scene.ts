import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Entry } from "../../play/journal.ts";
import type { PriceList } from "../../play/table/prices.ts";
import type { Layout } from "../../session/layout.ts";
import type { State } from "../../session/state.ts";

/** What a person can do to a spot, which is named by its bet. */
export interface Hands {
  /** The bet that the page is telling of. */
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
  payouts: readonly Entry[];
  roll: number;
  prices: PriceList;
  /** Absent in a replay. */
  hands?: Hands;
}

export const SceneContext = createContext<Scene | undefined>(undefined);

export const useScene = (): Scene => useContext(SceneContext) as Scene;

/** Whether chips are on it, or have just left. */
export function isInUse({ layout, table, payouts }: Pick<Scene, "layout" | "table" | "payouts">, bet: string): boolean {
  return table.stakes[layout.indexOf(bet)] > 0 || payouts.some((entry) => entry.bet === bet);
}
