import { counted } from "../base/numbers.ts";
import { listed } from "../base/words.ts";
import type { Skipped } from "../dice/recorded/read.ts";

export function onSkipped(file: string, { count, lines }: Skipped): string {
  const what = counted(count, "entry that is not a throw", "entries that are not throws");
  return `${file}: skipped ${what}, ${count > lines.length ? "starting " : ""}on line${lines.length > 1 ? "s" : ""} ${listed(lines)}`;
}
