import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { FONTS } from '../build/assets.mjs';

const ASSET_PACKAGES = [
  ...Object.keys(FONTS).map((font) => `@fontsource/${font}`),
  'country-flag-icons',
  'simple-icons',
];
const TYPES_ONLY = /node_modules\/(@types\/|csstype$)/;

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** Every runtime dependency at any depth, since some packages arrive with theirs already bundled in. */
const codeFolders = () =>
  Object.entries(readJson('package-lock.json').packages)
    .filter(
      ([folder, { dev, devOptional }]) =>
        folder && !dev && !devOptional && !TYPES_ONLY.test(folder) && existsSync(folder),
    )
    .map(([folder]) => folder);

function noticeOf(folder) {
  const { name, version, license, author } = readJson(`${folder}/package.json`);
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|disclaimer)/i.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8').trim());
  if (!texts.length && !license) throw new Error(`${name} names no licence, so it cannot be shipped.`);
  const text =
    texts.join('\n\n') ||
    `By ${author?.name ?? author ?? 'its authors'}. The package has no licence file; its package.json declares ${license}.`;
  return `${name} ${version} (${license})\n\n${text}`;
}

export const notices = () =>
  [
    'The script, chunks, fonts, flags and icons in this folder hold work from the packages below.\nThe social icons are trademarks of their owners.',
    ...[...codeFolders(), ...ASSET_PACKAGES.map((name) => `node_modules/${name}`)].map(noticeOf),
  ].join(`\n\n${'='.repeat(80)}\n`) + '\n';
