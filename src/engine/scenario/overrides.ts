// Applies `--set`, `--seed` and `--games` to a scenario's tree.

import { GAMES } from "../../games/index.ts";
import { InputError } from "../../lib/base/errors.ts";
import { folded, quoted } from "../../lib/base/words.ts";
import { childOf, type MapNode, type Node, without, withValue } from "../../lib/schema/tree.ts";
import { parseYaml } from "../../lib/schema/yaml.ts";
import { COMMON_KEYS } from "./keys.ts";

/** The flags that change a scenario. */
export interface Overrides {
  seed?: string;
  games?: string;
  set?: readonly string[];
}

/** The scenario with a value set at a path, which may lead into one of a game's shorthands. */
export function withSetting(tree: MapNode, path: readonly string[], value: Node, at: string): MapNode {
  const [key] = path;
  const isKey = [COMMON_KEYS, ...GAMES.map(({ keys }) => keys)]
    .flatMap(Object.keys)
    .some((own) => folded(own) === folded(key));
  if (!isKey && childOf(childOf(tree, "params"), key))
    throw new InputError(`${at}: ${key} is a param; write params.${key}`);
  return withValue(
    GAMES.reduce((own, game) => game.spellOut?.(own, path) ?? own, tree),
    path,
    value,
    at,
  ) as MapNode;
}

function put(tree: MapNode, key: string, value: Node, at: string): MapNode {
  const [head, ...rest] = key.split(".");
  // Under sweep, a dotted path is one key.
  const path = folded(head) === "sweep" && rest.length > 0 ? [head, rest.join(".")] : [head, ...rest];
  const sweep = childOf(tree, "sweep");
  // A key that is set outright is no longer swept.
  const unswept =
    sweep?.kind === "map" && folded(head) !== "sweep"
      ? withValue(tree, ["sweep"], without(sweep, key), sweep.at)
      : tree;
  return withSetting(unswept as MapNode, path, value, at);
}

function valueOf(text: string, at: string): Node {
  // Plain text skips the YAML parser, which would treat # as a comment. On a command line it never is one.
  return /^\s*[[{"']|: |\n|^\s*(null|~)?\s*$/.test(text) ? parseYaml(text, at, false) : { kind: "text", at, text };
}

export function withOverrides(original: MapNode, overrides: Overrides): MapNode {
  let tree = original;
  for (const setting of overrides.set ?? []) {
    const key = setting.slice(0, Math.max(0, setting.indexOf("="))).trim();
    if (!key) throw new InputError(`--set: ${quoted(setting)} must have the form KEY=VALUE, such as --set chips=4`);
    const at = `--set ${key}`;
    tree = put(tree, key, valueOf(setting.slice(setting.indexOf("=") + 1), at), at);
  }

  for (const key of ["seed", "games"] as const) {
    const text = overrides[key];
    if (text !== undefined) tree = put(tree, key, { kind: "text", at: `--${key}`, text }, `--${key}`);
  }
  return tree;
}
