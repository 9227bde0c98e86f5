import { fileURLToPath } from 'node:url';
import inject from '@rollup/plugin-inject';

const standIn = (name) => fileURLToPath(new URL(`built-ins/${name}.js`, import.meta.url));

/** Gives bundled code its own way to the built-ins that legacy libraries replace, so no global is patched. */
export const soundBuiltIns = () => [
  inject({ 'Array.from': standIn('array-from'), sourceMap: false }),
  inject({
    include: '**/node_modules/ky/**',
    modules: { Request: standIn('request'), 'globalThis.Request': standIn('request') },
    sourceMap: false,
  }),
  inject({
    include: '**/node_modules/{@sentry,launchdarkly-*}/**',
    modules: { 'JSON.stringify': standIn('stringify') },
    sourceMap: false,
  }),
];
