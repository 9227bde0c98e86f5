import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

// Each layer may import only those after it.
const LAYERS = ['server', 'elements', 'core', '{i18n,themes}'];

const noDemo = { regex: '(^|/)demo/', message: 'The package must not import the demo.' };
const noLazy = {
  regex: '\\.lazy\\.js$',
  allowTypeImports: true,
  message: 'Only *.lazy files and the server may import a *.lazy file; name it in src/files.ts instead.',
};
const noLazyPackages = {
  regex: '^(react$|react-dom|ky$|i18next|jwt-decode|uqr|lit-html|launchdarkly|@r2wc|@sentry|@intercom)',
  allowTypeImports: true,
  message: 'This package is too heavy for the loader: import it from a *.lazy file.',
};
const noLayersAbove = (index) =>
  LAYERS.slice(0, index).map((layer) => ({
    regex: `^(\\.\\./)+${layer}/`,
    message: 'Imports run one way: server, elements, core, then i18n and themes.',
  }));
const restrict = (files, patterns) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  globalIgnores(['dist', 'storybook-static', 'test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/elements/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['{src,demo,stories}/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  restrict(['src/*.ts'], [noDemo, noLazy, noLazyPackages]),
  LAYERS.flatMap((layer, index) => {
    const always = [noDemo, ...noLayersAbove(index)];
    return [
      restrict([`src/${layer}/**`], layer === 'server' ? always : [...always, noLazy, noLazyPackages]),
      restrict([`src/${layer}/**/*.lazy.{ts,tsx}`], always),
    ];
  }),
  restrict(
    ['demo/**'],
    [{ regex: '(^|/)src/', message: "The demo uses the package's public entries only." }],
  ),
);
