/** Keeps each module's `'use client'` and the like, which Rollup drops. */
export function keepDirectives() {
  const directives = new Map();
  return {
    name: 'keep-directives',
    onLog: (_, log) => log.code !== 'MODULE_LEVEL_DIRECTIVE',
    moduleParsed({ id, ast }) {
      directives.set(
        id,
        ast.body.filter((node) => node.directive).map((node) => `'${node.directive}';`),
      );
    },
    banner: (chunk) => directives.get(chunk.facadeModuleId)?.join('\n') ?? '',
  };
}
