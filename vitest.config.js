import { defineConfig } from "vitest/config";
import { isFull } from "./tests/full.js";

export default defineConfig({
  test: {
    testNamePattern: isFull ? undefined : /^(?!.*@full)/,
    include: ["tests/package/**/*.test.js"],
    testTimeout: 120_000,
    server: { deps: { external: [/\/dist\//] } },
  },
});
