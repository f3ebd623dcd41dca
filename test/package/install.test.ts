// Installs dicelab as users do, in empty folders outside the checkout. It needs the npm registry.
import { execFileSync, execSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { ROOT, scratch } from "../support/cli.ts";

// npm hands its own settings to scripts, and they would point these installs back at the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|command|config_local_prefix)|INIT_CWD|NODE_ENV)/.test(name),
  ),
);
const sh = (command: string, cwd: string, input = "") =>
  execSync(command, { cwd, env, input, encoding: "utf8", stdio: "pipe" });
const clone = scratch();

beforeAll(() => {
  const files = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: ROOT,
    encoding: "utf8",
  });
  for (const file of files.split("\0").filter(Boolean)) cpSync(join(ROOT, file), join(clone, file));
  sh("git init -q && git add -A && git -c user.name=test -c user.email=test@example.invalid commit -qm test", clone);
});

function expectWorking(source: string) {
  const cwd = scratch();
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  sh(`npm install --no-audit --no-fund "${source}"`, cwd);
  expect(sh("npx dicelab run craps-house-edge", cwd)).toContain(
    "The house keeps 1.41% of each pass bet (exact; simulated: 1.41% ± 0.06%)",
  );
  const report = readdirSync(join(cwd, "reports/craps-house-edge"));
  expect(report).toEqual(
    expect.arrayContaining(["summary.csv", "lengths.csv", "run.json", "report.html", "win-rates.png", "lengths.svg"]),
  );
  const rules = readFileSync(join(ROOT, "assets/LCRDiceRules.txt"), "utf8").trim().split("\n");
  expect(sh("npx dicelab play lcr", cwd)).toContain(rules.at(-1)?.trim());
  sh("npx dicelab lab --no-open", cwd);
  const scriptOf = (page: string) => readFileSync(page, "utf8").split("<script>").at(-1);
  expect(scriptOf(join(cwd, "dicelab.html"))).toContain(
    readFileSync(join(ROOT, "dist/src/lab.min.js"), "utf8").slice(-2000).trim(),
  );
  return cwd;
}

test("on a fresh clone, npm start gives both answers", () => {
  const output = sh("npm start", clone);
  expect(output).toContain("The house keeps 1.41% of each pass bet (exact; simulated: 1.41% ± 0.06%)");
  expect(output).toContain('"optimal" wins most often: 30.02% (exact; simulated: 30.03% ± 0.03%)');
  expect(sh("git status --porcelain", clone)).toBe("");
});

test("from the tarball, which holds only what it needs, with types that compile", () => {
  const [{ filename, files }] = JSON.parse(sh("npm pack --json", clone));
  const stray = files.filter(
    ({ path }: { path: string }) =>
      !/^(dist\/.*(\.js|\.d\.ts|\.ttf|notices\.txt)|assets\/.*|scenarios\/.*|scripts\/shards\.sh|package\.json|(README|CHANGELOG)\.md)$/.test(
        path,
      ),
  );
  expect(stray).toEqual([]);
  const cwd = expectWorking(join(clone, filename));
  writeFileSync(
    join(cwd, "use.ts"),
    'import { simulate } from "dicelab";\nconst games: number | null = (await simulate({ game: "craps", games: 1000 })).games;\nconsole.log(games);\n',
  );
  sh(`node "${join(ROOT, "node_modules/typescript/bin/tsc")}" --strict --module nodenext --target es2022 use.ts`, cwd);
  expect(sh("node use.js", cwd)).toBe("1000\n");
});

test("from a git URL", () => {
  expect(readdirSync(join(expectWorking(`git+${pathToFileURL(clone).href}`), "node_modules/dicelab"))).not.toContain(
    "src",
  );
});
