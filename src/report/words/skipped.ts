// Messages about the parts of a dice file that were not read as throws.

import { counted, grouped } from "../../lib/base/numbers.ts";
import { listed } from "../../lib/base/words.ts";
import type { Skipped } from "../../lib/dice/recorded/read.ts";

/** A warning, if anything was skipped. */
export function onSkipped({ file, skipped: { count, lines } }: { file: string; skipped: Skipped }): string[] {
  if (count === 0) return [];
  const what = counted(count, "entry that is not a throw", "entries that are not throws");
  const where = `${count > lines.length ? "starting " : ""}on line${lines.length > 1 ? "s" : ""} ${listed(lines)}`;
  return [`skipped ${what} in ${file}, ${where}`];
}

/** A sentence, if any line was taken as a title. */
export function onTitles({ titles }: Skipped): string[] {
  if (!titles) return [];
  const { count, lines } = titles;
  const all = listed([...lines, ...(count > lines.length ? [`${grouped(count - lines.length)} more`] : [])]);
  return [count === 1 ? `Line ${all} was taken as a title.` : `Lines ${all} were taken as titles.`];
}
