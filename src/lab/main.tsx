// The lab's entry. scripts/build.js bundles it into one script, which runs in the page and in each of its workers.

import { expose } from "comlink";
import { render } from "preact";
import { speakAsPage } from "../lib/base/host.ts";
import { App } from "./app.tsx";
import { forgetBlanks } from "./base/store.ts";
import { keepFailuresWhole } from "./base/workers.ts";
import { GAME_ERRANDS, importEarlierGames } from "./games.ts";
import { SIMULATE_ERRANDS } from "./simulate/calls.ts";
import { VIEW_ERRANDS } from "./views/calls.ts";

/** By the name of the worker that serves them. */
const ERRANDS: Record<string, object> = { simulate: SIMULATE_ERRANDS, views: VIEW_ERRANDS, ...GAME_ERRANDS };

speakAsPage();
keepFailuresWhole();
const root = globalThis.document?.getElementById("lab");
if (root) {
  importEarlierGames();
  forgetBlanks();
  render(<App />, root);
} else expose(ERRANDS[self.name]);
