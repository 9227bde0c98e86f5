// Each layer may import only those after it.
const LAYERS = ['cli', 'testing', 'next|react', 'server', 'browser', 'elements', 'core', 'i18n|themes'];
// What every feature may build on. These know no feature, and `runtime` knows no `ui` either.
const SHARED = 'src/elements/(ui|runtime)/';

const error = (rule) => ({ severity: 'error', ...rule });

export default {
  forbidden: [
    error({ name: 'no-file-cycle', from: {}, to: { circular: true } }),
    error({
      name: 'no-folder-cycle',
      scope: 'folder',
      from: { path: '^(src|demo)/' },
      to: { circular: true },
    }),
    // A folder's own files compose its subfolders, which the rule above would not count as a cycle.
    error({
      name: 'features-know-no-whole',
      from: { path: '^src/(core|browser|elements)/[^/]+/' },
      to: { path: '^src/($1/)?[^/]+$' },
    }),
    error({ name: 'features-know-no-whole', from: { path: '^demo/[^/]+/' }, to: { path: '^demo/[^/]+$' } }),
    ...LAYERS.slice(1).map((layer, index) =>
      error({
        name: 'imports-run-downwards',
        from: { path: `^src/(${layer})/` },
        to: { path: `^src/(${LAYERS.slice(0, index + 1).join('|')})/` },
      }),
    ),
    error({
      name: 'shared-parts-know-no-feature',
      from: { path: `^${SHARED}` },
      to: { path: '^src/elements/', pathNot: `^${SHARED}` },
    }),
  ],
  options: {
    includeOnly: '^(src|demo)/',
    exclude: '\\.css',
    // Type imports count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
