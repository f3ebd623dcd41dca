type Done = (completions: string[]) => void;

/** yargs completes commands and flags; this adds the bundled scenarios, and leaves file names to the shell. */
export function complete(
  current: string,
  argv: { _: (string | number)[] },
  standard: (filter?: () => void) => void,
  done: Done,
): void {
  const command = argv._.slice(1, -1).find((word) =>
    ["run", "exact", "play", "replay", "init", "list"].includes(String(word)),
  );
  if (!command || current.startsWith("-")) return standard();
  void import("../scenario/source.ts").then(({ bundledNames }) => {
    done(
      [...(command === "play" ? ["craps", "lcr"] : []), ...bundledNames()].filter((name) => name.startsWith(current)),
    );
  });
}
