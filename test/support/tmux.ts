// A real terminal for the binary, in a tmux server of the test's own.

import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { shellWord } from "../../src/node/system/shell.ts";
import { BIN, scratch } from "./cli.ts";

export const hasTmux = spawnSync("tmux", ["-V"]).status === 0;

/** Starts dicelab at 80x24. Once it ends, the pane shows its status, and whether the terminal's modes are as they were. */
export function inTmux(args: string[], { cwd = scratch(), env = "" } = {}) {
  const home = scratch();
  const socket = randomUUID().slice(0, 8);
  const tmux = (...words: string[]) =>
    spawnSync("tmux", ["-u", "-L", socket, "-f", "/dev/null", ...words], {
      encoding: "utf8",
      timeout: 10_000,
      env: { ...process.env, TMUX_TMPDIR: home, NO_COLOR: "" },
    }).stdout;
  const command = [process.execPath, BIN, ...args].map(shellWord).join(" ");
  const script = [
    "modes=$(stty -g)",
    `${env} sh -c 'echo $$ > "$0"; exec "$@"' ${shellWord(join(home, "pid"))} ${command}`,
    `echo "status $?, modes $([ "$modes" = "$(stty -g)" ] && echo kept || echo changed)"`,
    "read line",
  ];
  writeFileSync(join(home, "start.sh"), script.join("\n"));
  tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", cwd, "sh", join(home, "start.sh"));
  onTestFinished(() => void tmux("kill-server"));

  const screen = (...flags: string[]) => tmux("capture-pane", "-p", ...flags);
  /** Waits for a text, and gives the screen that has it. */
  const sees = (text: string | RegExp) =>
    vi.waitFor(
      () => {
        const shown = screen();
        expect(shown).toMatch(text);
        return shown;
      },
      { timeout: 20_000, interval: 40 },
    );
  return {
    cwd,
    screen,
    sees,
    /** Sends keys by their tmux names, and waits for what they should bring. */
    press(keys: string, text: string | RegExp) {
      tmux("send-keys", ...keys.split(" "));
      return sees(text);
    },
    resize: (columns: number, rows: number) => tmux("resize-window", "-x", String(columns), "-y", String(rows)),
    signal: (name: NodeJS.Signals) => process.kill(Number(readFileSync(join(home, "pid"), "utf8")), name),
    /** Waits for the end, and checks that the terminal is as it was found. */
    async ends(status: number) {
      const shown = await sees(`status ${status}, modes kept`);
      expect(tmux("display-message", "-p", "#{alternate_on} #{cursor_flag}").trim()).toBe("0 1");
      return shown;
    },
  };
}
