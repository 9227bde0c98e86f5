/** Keeps each module's `'use client'` and the like, which Rollup drops. */
export function keepDirectives() {
  const directives = new Map();
  return {
    name: 'keep-directives',
    onLog: (_, log) => log.code !== 'MODULE_LEVEL_DIRECTIVE',
    moduleParsed({ id, ast }) {
      const nodes = ast.body.filter(({ directive }) => directive && directive !== 'use strict');
      directives.set(
        id,
        nodes.map(({ directive }) => `'${directive}';`),
      );
    },
    banner: (chunk) => directives.get(chunk.facadeModuleId)?.join('\n') ?? '',
  };
}
