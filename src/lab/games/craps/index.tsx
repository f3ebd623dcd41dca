import type { GameViews } from "../contract.ts";

export const CRAPS_VIEWS: GameViews = { Watch: () => null, Play: () => null };
