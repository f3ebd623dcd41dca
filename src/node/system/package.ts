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
