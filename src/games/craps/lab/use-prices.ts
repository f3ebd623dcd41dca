import { useMemo } from "preact/hooks";
import { useCall } from "../../../lab/base/workers.ts";
import type { PriceList } from "../play/table/prices.ts";
import type { Plan } from "../strategy/plan.ts";
import type { CRAPS_CALLS } from "./calls.ts";

const NONE_YET: PriceList = new Map();

export function usePrices(plan: Plan): PriceList {
  const key = useMemo(() => JSON.stringify([plan.table, plan.shooter.weighting]), [plan]);
  return useCall<typeof CRAPS_CALLS, PriceList>("craps", key, (calls) => calls.priceList(plan)).value ?? NONE_YET;
}
