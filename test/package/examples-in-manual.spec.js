import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { recipe } from './support/recipes.js';

const SHOWN = {
  next: ['shell.config.ts', 'proxy.ts', 'next.config.ts', 'app/[locale]/layout.tsx'],
  vue: ['tsconfig.json', 'vite.config.ts', 'src/main.ts'],
  svelte: ['src/Layout.svelte'],
};

for (const [example, names] of Object.entries(SHOWN)) {
  test(`the manual shows examples/${example} as it is`, () => {
    for (const name of names) {
      expect(recipe('frameworks', name)).toBe(readFileSync(`examples/${example}/${name}`, 'utf8'));
    }
  });
}
