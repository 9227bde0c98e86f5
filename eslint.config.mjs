import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const noDemo = { regex: '(^|/)demo/', message: 'The package must not import the demo.' };
const noLazy = {
  regex: '\\.lazy\\.js$',
  allowTypeImports: true,
  message: 'Only *.lazy files and the server may import a *.lazy file; load it as a chunk instead.',
};
const noLazyPackages = {
  regex: '^(react$|react-dom|ky$|i18next|jwt-decode|uqr|lit-html|launchdarkly|@r2wc|@sentry|@intercom)',
  allowTypeImports: true,
  message: 'This package is too heavy for the loader: import it from a *.lazy file.',
};

// The loader's painter writes each prop of a tag as an attribute with a text value, and nothing else.
const onTag = 'JSXOpeningElement[name.name=/^[a-z]/] >';
const CAMEL_CASE_ATTRIBUTES =
  'acceptCharset|autoCapitalize|autoComplete|className|enterKeyHint|hrefLang|htmlFor|inputMode|maxLength|noValidate|popoverTarget|popoverTargetAction|spellCheck|tabIndex|viewBox';
const unpaintable = [
  `${onTag} JSXAttribute[name.name=/[A-Z]/]:not([name.name=/^(${CAMEL_CASE_ATTRIBUTES})$/])`,
  `${onTag} JSXAttribute[name.name=/^(style|ref|checked|selected|on[a-z]+)$/]`,
  // React sets a field's value as a property, but an option's as the attribute.
  `JSXOpeningElement[name.name=/^(?!option$)[a-z]/] > JSXAttribute[name.name='value']`,
  `${onTag} JSXAttribute > JSXExpressionContainer > :function`,
  `${onTag} JSXSpreadAttribute`,
].map((selector) => ({
  selector,
  message:
    'The loader cannot paint this prop. Use a class or a data-action, or move the view to a *.lazy file.',
}));

const byClass = [
  'Literal[value=/(^|[ ,(>\\w\\]])\\.[a-z]/]',
  'TemplateLiteral > [value.raw=/(^|[ ,(>\\w\\]])\\.[a-z]/]',
].map((text) => ({
  selector: `CallExpression[callee.property.name=/^(querySelector(All)?|closest|matches)$/] > ${text}`,
  message: 'A restyle may rename a class. Find the node by a data attribute, a part, an id or a role.',
}));

const strayImport = {
  selector: 'ImportExpression[source.type=Literal]:not(ArrowFunctionExpression[params.length=0] > *)',
  message:
    "Write a chunk as `() => import('…')`, and give it to `chunks.load`, which has the deadline and the retries.",
};

const namesTag = {
  selector: 'Literal[value=/bh-(header|footer|consent|currency|price|modal-host)(?!-)/]',
  message: 'What all features share knows none of them. Let the feature’s definition say it.',
};

const restrict = (files, patterns) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  globalIgnores(['dist', 'storybook-static', 'test-results', 'examples/*/{.next,_site,dist,next-env.d.ts}']),
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/elements/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['{src,demo,stories}/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // `import { type X }` still loads the module, and with it whole chunks.
      '@typescript-eslint/no-import-type-side-effects': 'error',
      'no-nested-ternary': 'error',
    },
  },
  restrict(['src/**'], [noDemo, noLazy, noLazyPackages]),
  restrict(['src/**/*.lazy.{ts,tsx}', 'src/{server,react,next,cli,testing}/**'], [noDemo]),
  { files: ['src/**'], rules: { 'no-restricted-syntax': ['error', ...byClass, strayImport] } },
  {
    files: ['src/elements/**/*.tsx'],
    ignores: ['**/*.lazy.tsx'],
    rules: { 'no-restricted-syntax': ['error', ...byClass, strayImport, ...unpaintable] },
  },
  ...[
    ['src/elements/{runtime,ui}/**', []],
    ['src/elements/{runtime,ui}/!(*.lazy).tsx', unpaintable],
  ].map(([files, more]) => ({
    files: [files],
    rules: { 'no-restricted-syntax': ['error', ...byClass, strayImport, namesTag, ...more] },
  })),
  restrict(
    ['demo/**'],
    [{ regex: '(^|/)(src|dist/module)/', message: "The demo uses the package's public entries only." }],
  ),
);
