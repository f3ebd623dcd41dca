// Compiles src/ and workers/ into dist/, from scratch so that no stale file is shipped, and makes the bundles.
import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import subsetFont from "subset-font";
import { licencesOf } from "./licences.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const manifest = fileURLToPath(import.meta.resolve("typescript/package.json"));
const tsc = join(manifest, "..", JSON.parse(readFileSync(manifest, "utf8")).bin.tsc);

function packagesIn(output) {
  const modules = output.flatMap(({ moduleIds }) => moduleIds).filter((id) => !id.startsWith("\0"));
  return new Set(modules.flatMap((path) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(path)?.[0] ?? []));
}

/** What `import()` loads stays apart, in `parts`. The licences of the libraries go beside the entry. */
async function bundleInPlace(entry) {
  const dir = dirname(join(root, entry));
  const { output } = await build({
    input: join(root, entry),
    platform: "node",
    // These three run files that lie beside their own.
    external: ["@resvg/resvg-js", "open", "piscina"],
    // jsonc-parser's `main` hides its imports from a bundler.
    resolve: { mainFields: ["module", "main"] },
    output: { dir, chunkFileNames: "parts/[name].js", comments: false },
  });
  writeFileSync(join(dir, "notices.txt"), licencesOf(packagesIn(output)));
}

/** The lab is bundled from its source, which `npm run typecheck` checks. */
async function bundleLab() {
  const { output } = await build({
    input: join(root, "src/lab/main.tsx"),
    platform: "browser",
    tsconfig: join(root, "src/lab/tsconfig.json"),
    // The CSV libraries use Node's Buffer. Their own builds for browsers hold copies of this one, without its notices.
    transform: { inject: { Buffer: ["buffer", "Buffer"] } },
    output: { file: join(root, "dist/src/lab.min.js"), format: "iife", minify: true, comments: false },
  });
  if (/<\/script|<!--/i.test(output[0].code)) throw new Error("the lab's script would end its own element");
  const ofReport = readFileSync(join(root, "assets/report/notices.txt"), "utf8");
  writeFileSync(join(root, "dist/src/lab-notices.txt"), `${licencesOf(packagesIn(output))}\n\n${ofReport}`);
}

async function cutFonts() {
  const { COMMON_LETTERS, SMALL_FONTS, WHOLE_FONTS } = await import("../dist/src/node/report/fonts.js");
  const dir = dirname(SMALL_FONTS[0]);
  mkdirSync(dir);
  for (const [index, whole] of WHOLE_FONTS.entries())
    writeFileSync(
      SMALL_FONTS[index],
      await subsetFont(readFileSync(whole), COMMON_LETTERS, { noHinting: true, preserveNameIds: [16, 17] }),
    );
  writeFileSync(join(dir, "notices.txt"), licencesOf([join(WHOLE_FONTS[0], "..", "..")]));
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
await cutFonts();
// Node.js takes longer to find and link hundreds of modules than to run them, so these two entries become bundles.
await bundleInPlace("dist/src/cli/main.js");
await bundleInPlace("dist/workers/worker.js");
chmodSync(join(root, "dist/src/cli/main.js"), 0o755);
writeFileSync(join(root, "dist/.built"), "");
