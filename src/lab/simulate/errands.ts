export const SIMULATE_ERRANDS = {};
