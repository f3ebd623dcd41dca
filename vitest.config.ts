import { defineConfig } from "vitest/config";

const project = (name: string, include: string, seconds: number) => ({
  test: { name, include: [include], testTimeout: seconds * 1000, hookTimeout: seconds * 1000 },
});

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      project("quick", "test/*.test.ts", 60),
      project("browser", "test/browser/*.test.ts", 180),
      project("package", "test/package/*.test.ts", 600),
    ],
  },
});
