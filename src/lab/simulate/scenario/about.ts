// Looks up a key's help, default and type in the scenario's schema, for the form.
import { keysFor } from "../../../engine/scenario/keys.ts";
import { GAMES } from "../../../games/index.ts";
import { jsonOf } from "../../../lib/schema/fields.ts";
import type { Keys } from "../../base/settings.ts";
import type { GameName } from "../../games.ts";

interface Json {
  description?: string;
  default?: string | number | boolean;
  type?: unknown;
  enum?: string[];
  anyOf?: Json[];
  properties?: Record<string, Json>;
}

export interface About {
  help: string;
  /** The key's default, if that is a word or a number. */
  absent: string | undefined;
  isBoolean: boolean;
  /** The values to choose from, if the key is an enumeration. */
  words: string[] | undefined;
  takesList: boolean;
}

const SCHEMAS = new Map(GAMES.map((game): [string, Json] => [game.name, jsonOf(keysFor(game, false))]));

export function aboutKey(game: GameName, path: Keys): About {
  const json = path.reduce((own, key) => own?.properties?.[key], SCHEMAS.get(game)) ?? {};
  const { description: help = "", anyOf: forms = [json] } = json;
  return {
    help,
    absent: json.default === undefined ? /Default: ([\w.-]+)(,|$)/.exec(help)?.[1] : String(json.default),
    isBoolean: forms[0].type === "boolean",
    words: forms[0].enum,
    takesList: forms.some(({ type }) => type === "array"),
  };
}
