// The lab's entry. scripts/build.js bundles it into one script, which runs in the page and in each of its workers.

import { expose } from "comlink";
import { render } from "preact";
import { setPageHost } from "../lib/base/host.ts";
import { App } from "./app.tsx";
import { forgetBlanks } from "./base/store.ts";
import { preserveWorkerErrors } from "./base/workers.ts";
import { BUILD_CALLS } from "./build/calls.ts";
import { GAME_CALLS, importEarlierGames } from "./games.ts";
import { SIMULATE_CALLS } from "./simulate/calls.ts";
import { VIEW_CALLS } from "./views/calls.ts";

/** The sets of worker calls, by the name of the worker that serves them. */
const CALLS: Record<string, object> = {
  simulate: SIMULATE_CALLS,
  build: BUILD_CALLS,
  views: VIEW_CALLS,
  ...GAME_CALLS,
};

setPageHost();
preserveWorkerErrors();
const root = globalThis.document?.getElementById("lab");
if (root) {
  importEarlierGames();
  forgetBlanks();
  render(<App />, root);
} else expose(CALLS[self.name]);
