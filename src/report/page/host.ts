// What the page's builders are handed, since Node.js and a browser each come by it in their own way.
import type { Shell } from "../../lib/base/shell.ts";

/** The same in every report. */
export interface PageAssets {
  styles: string;
  scripts: string[];
  /** The Content-Security-Policy, which names those scripts by their hashes. */
  policy: string;
  notices: string;
}

export interface Host {
  assets: PageAssets;
  shell: Shell;
  /** The run's run.json, as seen from where its commands are to be typed. */
  runJsonPath: string;
  base64(this: void, content: string | Uint8Array): string;
  gzip(this: void, text: string): Uint8Array | Promise<Uint8Array>;
}
