import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['test/unit/**/*.test.js'], css: true, testTimeout: 30_000, hookTimeout: 60_000 },
});
