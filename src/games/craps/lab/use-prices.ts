import { useMemo } from "preact/hooks";
import { useErrand } from "../../../lab/base/workers.ts";
import type { PriceList } from "../play/table/prices.ts";
import type { Plan } from "../strategy/plan.ts";
import type { CRAPS_ERRANDS } from "./calls.ts";

const NONE_YET: PriceList = new Map();

export function usePrices(plan: Plan): PriceList {
  const key = useMemo(() => JSON.stringify([plan.table, plan.shooter.weighting]), [plan]);
  return (
    useErrand<typeof CRAPS_ERRANDS, PriceList>("craps", key, (errands) => errands.priceList(plan)).value ?? NONE_YET
  );
}
