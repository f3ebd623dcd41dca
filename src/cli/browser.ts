import type { ChildProcess } from "node:child_process";
import { resolve } from "node:path";
import { warn } from "./output.ts";

/** A launcher that finds no browser gives up at once. One that is still there after this long has started one. */
const LAUNCH_MS = 2000;

function started(launcher: ChildProcess): Promise<boolean> {
  if (launcher.exitCode !== null) return Promise.resolve(launcher.exitCode === 0);
  return new Promise((settle) => {
    const timer = setTimeout(() => settle(true), LAUNCH_MS);
    launcher.once("exit", (status) => {
      clearTimeout(timer);
      settle(status === 0);
    });
  });
}

export async function openPage(path: string): Promise<void> {
  const opened = await import("open").then(({ default: open }) => open(resolve(path))).then(started, () => false);
  if (!opened) warn(`no browser could be started; open ${path} yourself`);
}
