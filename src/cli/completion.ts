// Answers the shell's completion script. yargs would do it by parsing the line, which also runs the command.
import { readdirSync } from "node:fs";

/** `words` are those typed after the program's name. With no answer, the shell completes file names. */
export async function completions(words: readonly string[], flags: Record<string, object>): Promise<string[]> {
  const [command] = words;
  const [current = "", previous] = words.toReversed();
  const fitting = (choices: readonly string[]): string[] => choices.filter((choice) => choice.startsWith(current));
  if (words.length < 2) return fitting(Object.keys(flags));
  if (!Object.hasOwn(flags, command)) return [];

  const own: Record<string, { type?: string }> = { ...flags[command], help: {} };
  if (current.startsWith("-"))
    return fitting(Object.keys(own).map((name) => (name === "charts" ? "--no-charts" : `--${name}`)));
  if (previous === "--engine") return fitting(["auto", "simd", "reference"]);
  if (own[previous.slice(2)]?.type === "string" || ["merge", "rolls"].includes(command)) return [];

  const [{ bundledNames }, { GAMES }] = await Promise.all([
    import("../node/system/scenario-file.ts"),
    import("../games/index.ts"),
  ]);
  const bundled = fitting([...(command === "play" ? GAMES.map(({ name }) => name) : []), ...bundledNames()]);
  return [
    ...bundled,
    ...(bundled.length > 0 ? fitting(readdirSync(".").filter((name) => /\.(ya?ml|json)$/.test(name))) : []),
  ];
}
