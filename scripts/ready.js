// Installs and builds whatever is missing or stale. Standard output stays clean for `--json`.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const changed = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
const within = (folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name));

function step(notice, command, args, shell) {
  console.error(notice);
  const { status } = spawnSync(command, args, { cwd: root, shell, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (changed("node_modules/.package-lock.json") < changed("package-lock.json") - 5000) {
  // Through a shell, because npm is a .cmd file on Windows.
  step("Installing dependencies…", "npm ci --include=dev --ignore-scripts --no-audit --no-fund", [], true);
}
if (["tsconfig.json", ...within("src"), ...within("workers")].some((path) => changed(path) > changed("dist/.built"))) {
  step("Building…", process.execPath, ["scripts/build.js"], false);
}
