// Compiles src/ and workers/ into dist/, from scratch so that no stale file is shipped, and makes the bundles.
import { spawnSync } from "node:child_process";
import { appendFileSync, chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { licencesTo } from "./licences.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const manifest = fileURLToPath(import.meta.resolve("typescript/package.json"));
const tsc = join(manifest, "..", JSON.parse(readFileSync(manifest, "utf8")).bin.tsc);

/** Bundles a compiled entry over itself. Dynamic imports become chunks in `parts`; licences go beside the entry. */
async function bundleInPlace(entry) {
  const dir = dirname(join(root, entry));
  await build({
    input: join(root, entry),
    plugins: [licencesTo(join(dir, "notices.txt"))],
    platform: "node",
    // These three load files from their own package folders, so they cannot be bundled.
    external: ["@resvg/resvg-js", "open", "piscina"],
    // jsonc-parser's `main` hides its imports from a bundler.
    resolve: { mainFields: ["module", "main"] },
    output: { dir, chunkFileNames: "parts/[name].js", comments: false },
  });
}

/** The lab is bundled from its source, which `npm run typecheck` checks. */
async function bundleLab() {
  const notices = join(root, "dist/src/lab-notices.txt");
  const { output } = await build({
    input: join(root, "src/lab/main.tsx"),
    plugins: [licencesTo(notices)],
    platform: "browser",
    tsconfig: join(root, "src/lab/tsconfig.json"),
    // The CSV libraries use Node's Buffer. Their browser builds embed the `buffer` package but omit its licence.
    transform: { inject: { Buffer: ["buffer", "Buffer"] } },
    output: { file: join(root, "dist/src/lab.min.js"), format: "iife", minify: true, comments: false },
  });
  if (/<\/script|<!--/i.test(output[0].code)) throw new Error("the lab's script would end its own element");
  appendFileSync(notices, `\n\n${readFileSync(join(root, "assets/report/notices.txt"), "utf8")}`);
}

rmSync(join(root, "dist"), { recursive: true, force: true });
const { status } = spawnSync(process.execPath, [tsc], { cwd: root, stdio: ["ignore", 2, 2] });
if (status !== 0) process.exit(status ?? 1);
await build({
  input: join(root, "src/page/main.ts"),
  platform: "browser",
  output: { file: join(root, "dist/src/in-page.min.js"), format: "iife", minify: true, comments: false },
});
await bundleLab();
// Node.js takes longer to find and link hundreds of modules than to run them, so these two entries become bundles.
await bundleInPlace("dist/src/cli/main.js");
await bundleInPlace("dist/workers/worker.js");
chmodSync(join(root, "dist/src/cli/main.js"), 0o755);
writeFileSync(join(root, "dist/.built"), "");
