import { defineConfig } from "vitest/config";

const project = (name: string, seconds: number, include: string, ...exclude: string[]) => ({
  test: {
    name,
    include: [include],
    exclude,
    setupFiles: ["test/support/setup.ts"],
    testTimeout: seconds * 1000,
    hookTimeout: seconds * 1000,
    // Loading the code afresh for each file would take a fifth of the quick tests' time.
    isolate: name !== "quick",
  },
});
const [SLOW, BROWSER, PACKAGE] = ["test/**/*.slow.test.ts", "test/browser/*.test.ts", "test/package/*.test.ts"];

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      project("quick", 60, "test/**/*.test.ts", SLOW, BROWSER, PACKAGE),
      project("slow", 180, SLOW),
      project("browser", 180, BROWSER),
      project("package", 600, PACKAGE),
    ],
  },
});
