import { readFileSync } from 'node:fs';

export const readDoc = (page) => readFileSync(`docs/${page}.md`, 'utf8');

/** The code block that a page of the manual names after its language, with `cdn` for the sample CDN. */
export function recipe(page, name, cdn) {
  const literal = name.replace(/[.[\]()]/g, '\\$&');
  const [, code] = new RegExp(`^\`\`\`\\w+ ${literal}\\n(.*?)^\`\`\``, 'ms').exec(readDoc(page)) ?? [];
  if (!code) throw new Error(`docs/${page}.md has no code block named ${name}.`);
  return cdn ? code.replaceAll('https://cdn.example.com/bh-shell/2.0.0', cdn) : code;
}

/** The files of the manual's first recipe for Next.js. */
export const NEXT_RECIPE = [
  'shell.json',
  'proxy.ts',
  'next.config.ts',
  'app/layout.tsx',
  'app/[locale]/layout.tsx',
  'app/[locale]/page.tsx',
  'app/[locale]/lot/[number]/page.tsx',
  'app/global-not-found.tsx',
  'app/[locale]/not-found.tsx',
];
