// Formats numbers, money and durations, and parses numbers as people type them.

/** A number with thousands separators and a fixed count of decimals, whatever the locale. */
export function grouped(value: number, decimals = 0): string {
  const [whole, fraction] = Math.abs(value).toFixed(decimals).split(".");
  const digits = whole.replace(/\B(?=(\d{3})+$)/g, ",") + (fraction ? `.${fraction}` : "");
  return value < 0 && /[1-9]/.test(digits) ? `-${digits}` : digits;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

export function percent(share: number, decimals = 2): string {
  return `${grouped(share * 100, decimals)}%`;
}

/** A percentage without trailing zeros: "95%", "99.9%". */
export function briefPercent(share: number): string {
  return percent(share, 4).replace(/\.?0+%/, "%");
}

export function dollars(amount: number, decimals = Number.isInteger(amount) ? 0 : 2): string {
  return grouped(amount, decimals).replace(/^-?/, "$&$$");
}

export function money(cents: number): string {
  return dollars(cents / 100);
}

export function signedMoney(cents: number): string {
  return (cents > 0 ? "+" : "") + money(cents);
}

/** A count to two or three digits: "3.4 million". */
export function roughly(count: number, digits = 2): string {
  const rounded = Number(count.toPrecision(digits));
  if (rounded >= 1e18) return rounded.toExponential().replace("+", "");
  const scales = { trillion: 1e12, billion: 1e9, million: 1e6 };
  for (const [word, size] of Object.entries(scales)) {
    if (rounded >= size) return `${(rounded / size).toLocaleString("en-US")} ${word}`;
  }
  return grouped(rounded);
}

export function duration(seconds: number): string {
  if (seconds < 9.95) return `${seconds.toFixed(1)} s`;
  if (seconds < 90) return `${Math.round(seconds)} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  if (seconds < 172_800) return `${(seconds / 3600).toFixed(1)} hours`;
  return `${grouped(seconds / 86_400)} days`;
}

/**
 * A decimal number as people type it, times 10^shift; undefined if it is not one.
 * Commas only count as thousands separators in groups of three, so "1,5" is never guessed at.
 */
export function parseNumber(text: string, shift = 0): number | undefined {
  const match = /^([+-]?)([1-9]\d{0,2}(?:,\d{3})+|\d+(?:_\d+)*)?(\.\d*)?(?:e([+-]?\d{1,3}))?$/i.exec(text.trim());
  if (!match) return undefined;
  const [, sign, whole = "", fraction = "", exponent = "0"] = match;
  // Shifting the exponent in the text keeps 1.1M and $0.07 exact.
  const value = Number(`${sign}${whole.replace(/[,_]/g, "")}${fraction}e${Number(exponent) + shift}`);
  return Number.isFinite(value) ? value + 0 : undefined;
}

const SCALES: Record<string, number> = { k: 3, m: 6, b: 9, t: 12, thousand: 3, million: 6, billion: 9, trillion: 12 };

/** A count such as 10000000, 1e7, 10_000_000, 10,000,000, 250k or 2B. */
export function parseCount(text: string): number | undefined {
  const trimmed = text.trim().toLowerCase();
  // Refuse 10.000 as ambiguous: in much of the world it means ten thousand.
  if (/^[1-9]\d{0,2}\.000$/.test(trimmed) || trimmed.length > 100) return undefined;
  const suffix = /[a-z]*$/.exec(trimmed)?.[0] ?? "";
  if (suffix && !Object.hasOwn(SCALES, suffix)) return undefined;
  const digits = trimmed.slice(0, trimmed.length - suffix.length).replace(/(?<=\d)\s(?=\d{3}\b)/g, ",");
  return parseNumber(digits, suffix ? SCALES[suffix] : 0);
}

/** "$10", "10" or "$1,000.50" in cents, which may come out fractional. */
export function parseCents(text: string): number | undefined {
  if (/^\$?\s*[1-9]\d{0,2}\.000$/.test(text.trim())) return undefined;
  return parseNumber(text.trim().replace(/^\$|\$$/, ""), 2);
}

export function gcd(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : gcd(b, a % b);
}

/** Rounds up to a multiple of `step`. */
export function roundedUp(value: number, step: number): number {
  return Math.ceil(value / step) * step;
}
