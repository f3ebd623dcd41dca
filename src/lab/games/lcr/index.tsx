import type { GameViews } from "../contract.ts";

export const LCR_VIEWS: GameViews = { Watch: () => null, Play: () => null };
