import type { PageData } from "../../app/url-state.ts";

let read: PageData | undefined;

/** Not for workers, which have no page. */
export function pageData(): PageData {
  read ??= JSON.parse(document.getElementById("given")?.textContent ?? "") as PageData;
  return read;
}
