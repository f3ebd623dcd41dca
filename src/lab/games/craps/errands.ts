export const CRAPS_ERRANDS = {};
