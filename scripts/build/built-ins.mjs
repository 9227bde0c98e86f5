import { fileURLToPath } from 'node:url';
import inject from '@rollup/plugin-inject';

const standIn = (name) => fileURLToPath(new URL(`built-ins/${name}.js`, import.meta.url));

const STAND_INS = {
  arrayFrom: standIn('array-from'),
  request: standIn('request'),
  stringify: standIn('stringify'),
};

/** `Array.from` has its stand-in everywhere; the others only in the packages that need them. */
export const PACKAGE_STAND_INS = [
  {
    packages: /node_modules[\\/]ky[\\/]/,
    names: ['Request', 'globalThis.Request'],
    file: STAND_INS.request,
  },
  {
    packages: /node_modules[\\/](@sentry[\\/]|launchdarkly-)/,
    names: ['JSON.stringify'],
    file: STAND_INS.stringify,
  },
];

/** Gives bundled code its own way to the built-ins that legacy libraries replace, so no global is patched. */
export const soundBuiltIns = () => [
  inject({ 'Array.from': STAND_INS.arrayFrom, sourceMap: false }),
  ...PACKAGE_STAND_INS.map(({ packages, names, file }) =>
    inject({
      include: packages,
      modules: Object.fromEntries(names.map((name) => [name, file])),
      sourceMap: false,
    }),
  ),
];
