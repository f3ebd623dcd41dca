import { useMemo } from "preact/hooks";
import type { Plan } from "../../../core/games/craps/session/plan.ts";
import type { PriceList } from "../../../core/play/craps/table/prices.ts";
import { useErrand } from "../../base/use-errand.ts";
import type { CRAPS_ERRANDS } from "./errands.ts";

const NONE_YET: PriceList = new Map();

export function usePrices(plan: Plan): PriceList {
  const key = useMemo(() => JSON.stringify([plan.table, plan.shooter.weighting]), [plan]);
  return (
    useErrand<typeof CRAPS_ERRANDS, PriceList>("craps", key, (errands) => errands.priceList(plan)).value ?? NONE_YET
  );
}
