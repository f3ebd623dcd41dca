import { createRequire } from "node:module";
import { join } from "node:path";

const require = createRequire(import.meta.url);
const manifest = require.resolve("#package");

/** A file that ships with dicelab. */
export function bundled(...path: string[]): string {
  return join(manifest, "..", ...path);
}

/** A file of a dependency, found from the file that the package's name resolves to. */
export function besideModule(name: string, ...path: string[]): string {
  return join(require.resolve(name), "..", ...path);
}

/** How to start a thread on one of the entries in `workers`. */
export function threadEntry(name: "#worker" | "#painter"): { filename: string; execArgv: string[] | undefined } {
  // A worker cannot start with the flags that describe how the main script was given.
  const inline = process.execArgv.some((flag) => /^(-e|-p|--eval|--print|--input-type)/.test(flag));
  return { filename: require.resolve(name), execArgv: inline ? [] : undefined };
}
