import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { publicNames } from './support/public-names.js';

const released = JSON.parse(readFileSync('test/fixtures/released-names.json', 'utf8'));

test('every name of the first release is still there', async () => {
  const current = await publicNames('dist');
  for (const [kind, names] of Object.entries(released.names)) {
    expect(
      names.split(' ').filter((name) => !current[kind]?.includes(name)),
      kind,
    ).toEqual([]);
  }
  expect(released.files.filter((file) => !existsSync(`dist/${file}`))).toEqual([]);
});
