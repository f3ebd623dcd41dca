// Regenerates reports/samples and the scenario schema. Given a folder, it writes there instead, for the tests.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scenarioSchema } from "../dist/src/engine/scenario/keys.js";

const SAMPLES = {
  "craps-house-edge": { games: "10M", files: ["summary.csv", "convergence.png", "convergence.svg"] },
  "lcr-strategies": { games: "1M", files: ["comparison.csv", "comparison.png", "comparison.svg"] },
  "craps-my-system": { games: "200k", files: ["summary.csv", "bankroll.png", "bankroll.svg"] },
};

const root = fileURLToPath(new URL("..", import.meta.url));
const into = process.argv[2] ?? root;
const out = mkdtempSync(join(tmpdir(), "dicelab-samples-"));
const samples = join(into, "reports/samples");
try {
  rmSync(samples, { recursive: true, force: true });
  for (const folder of [samples, join(into, "scenarios")]) mkdirSync(folder, { recursive: true });
  for (const [name, { games, files }] of Object.entries(SAMPLES)) {
    execFileSync(process.execPath, [join(root, "dist/src/cli/main.js"), "run", name, "--games", games, "--quiet"], {
      cwd: out,
    });
    for (const file of files) copyFileSync(join(out, "reports", name, file), join(samples, `${name}-${file}`));
  }
  writeFileSync(join(into, "scenarios/scenario.schema.json"), `${JSON.stringify(scenarioSchema())}\n`);
} finally {
  rmSync(out, { recursive: true, force: true });
}
