// A scenario as plain data, which is how the rows of the Build view read and change it. Every scalar is text.

import { isRecord } from "../../lib/base/lists.ts";
import { keyForm } from "../../lib/schema/tree.ts";

export type Settings = Record<string, unknown>;
export type Keys = readonly string[];

/** The key as the holder spells it. */
const keyIn = (holder: object, key: string): string =>
  Object.keys(holder).find((own) => keyForm(own) === keyForm(key)) ?? key;

export function settingAt(settings: unknown, [key, ...rest]: Keys): unknown {
  if (key === undefined) return settings ?? undefined;
  if (Array.isArray(settings)) return settingAt(settings[Number(key)], rest);
  return isRecord(settings) && Object.hasOwn(settings, keyIn(settings, key))
    ? settingAt(settings[keyIn(settings, key)], rest)
    : undefined;
}

/** Empty if there is no text at the path. */
export function wordAt(settings: unknown, path: Keys): string {
  const value = settingAt(settings, path);
  return typeof value === "string" ? value : "";
}

/** A copy with a value at the path. Undefined removes the key, and any map that this leaves empty. */
export function withSetting(settings: unknown, [key, ...rest]: Keys, value: unknown): Settings {
  const holder = isRecord(settings) ? settings : {};
  const inner = rest.length > 0 ? withSetting(settingAt(holder, [key]), rest, value) : value;
  const isGone = inner === undefined || (rest.length > 0 && isRecord(inner) && Object.keys(inner).length === 0);
  const own = keyIn(holder, key);
  return Object.fromEntries(Object.entries({ ...holder, [own]: inner }).filter(([name]) => !isGone || name !== own));
}

/** `changes` is by dotted path. */
export function withAll(settings: Settings, changes: Record<string, unknown>): Settings {
  return Object.entries(changes).reduce((own, [path, value]) => withSetting(own, path.split("."), value), settings);
}
