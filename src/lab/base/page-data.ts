// Reads the data that `dicelab lab` embeds in the page.

import type { PageData } from "../../app/url-state.ts";

let cached: PageData | undefined;

/** Do not call this in a worker, which has no document. */
export function pageData(): PageData {
  cached ??= JSON.parse(document.getElementById("page-data")?.textContent ?? "") as PageData;
  return cached;
}
