// Compiles src/ and workers/ into dist/, from scratch so that no stale file is shipped, and bundles the page's script.
import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";

const root = fileURLToPath(new URL("..", import.meta.url));
const manifest = fileURLToPath(import.meta.resolve("typescript/package.json"));
const tsc = join(manifest, "..", JSON.parse(readFileSync(manifest, "utf8")).bin.tsc);

rmSync(join(root, "dist"), { recursive: true, force: true });
const { status } = spawnSync(process.execPath, [tsc], { cwd: root, stdio: ["ignore", 2, 2] });
if (status !== 0) process.exit(status ?? 1);
await build({
  input: join(root, "dist/src/core/report/in-page.js"),
  platform: "browser",
  output: { file: join(root, "dist/src/in-page.min.js"), format: "iife", name: "dicelab", minify: true },
});
chmodSync(join(root, "dist/src/cli/main.js"), 0o755);
writeFileSync(join(root, "dist/.built"), "");
