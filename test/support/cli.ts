import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = join(ROOT, "dist/src/cli/main.js");

const folders: string[] = [];

export function removeScratch(): void {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

/** An empty folder, removed after the file's tests. */
export function scratch(): string {
  folders.push(mkdtempSync(join(tmpdir(), "dicelab-")));
  return folders[folders.length - 1];
}

/** Runs the real binary, in an empty folder unless given one. */
export function dicelab(args: string[], options: { cwd?: string; input?: string; env?: Record<string, string> } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    cwd: options.cwd ?? scratch(),
    input: options.input ?? "",
    env: { ...process.env, npm_command: "", ...options.env },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 150_000,
  });
  return { status, stdout, stderr };
}
