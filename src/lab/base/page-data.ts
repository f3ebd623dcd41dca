import type { Given } from "../../app/url-state.ts";

let read: Given | undefined;

/** Not for workers, which have no page. */
export function given(): Given {
  read ??= JSON.parse(document.getElementById("given")?.textContent ?? "") as Given;
  return read;
}
