export const LCR_ERRANDS = {};
