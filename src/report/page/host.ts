// What building report.html needs from its environment. Node.js and the browser each supply their own.

import type { Shell } from "../../lib/base/shell.ts";

/** The assets that are the same in every report. */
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
  /** The path of run.json, relative to the folder where the suggested commands will be typed. */
  runJsonPath: string;
  base64(this: void, content: string | Uint8Array): string;
  gzip(this: void, text: string): Uint8Array | Promise<Uint8Array>;
}
