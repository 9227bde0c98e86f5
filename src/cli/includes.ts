import { readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { Config } from '../core/config/index.js';
import { namedBrands } from '../core/config/resolve-brands.js';
import { attempt } from '../core/lib/values.js';
import { isOnNow, announcementOf } from '../core/site/announcement.js';
import { offeredLocales } from '../core/site/languages.js';
import { styleSourcesOf } from '../server/digest.js';
import { PARTS } from '../server/render/shell.js';
import { settingsOf } from '../server/settings.js';
import { guestShell, homeUrl } from '../server/shell.js';
import type { Files } from './write-folder.js';

type File = [name: string, content: string];

/** The header is drawn for the home page, and stands on every page. */
const withoutCurrentItem = (html: string): string =>
  html.replace(/<nav .*<\/nav>/s, (navigation) => navigation.replace(/ aria-current="\w+"/g, ''));

/** A guest's header and footer, for each brand that the config names and each of its languages. */
function partsOf(config: Config): File[] {
  // The command has printed the config's hints already.
  const settings = settingsOf(config, () => undefined);
  return namedBrands(config).flatMap((brand) =>
    offeredLocales({ brand, locales: settings.locales }).flatMap((locale): File[] => {
      const shell = guestShell(settings, brand, homeUrl(brand, locale).pathname);
      const attributes = { brand: brand.id, locale };
      const announcement = announcementOf(shell.page.siteFor(shell.store.get, attributes));
      // With no base URL on the tag, a copy that outlives a change of address follows the new loader.
      const footer = { 'base-url': undefined };
      const header = {
        ...footer,
        'data-built': announcement && isOnNow(announcement) ? announcement.id : '',
      };
      const folder = `html/${brand.id}/${locale}`;
      return [
        [`${folder}/header.html`, `${withoutCurrentItem(PARTS.header(shell, attributes, header))}\n`],
        [`${folder}/footer.html`, `${PARTS.footer(shell, attributes, footer)}\n`],
      ];
    }),
  );
}

/** The files to include in a page, and the list of their styles' hashes. */
export async function includesOf(config: Config): Promise<File[]> {
  const files = partsOf(config);
  const sources = await styleSourcesOf(
    files.map(([, html]) => /<style>(.*?)<\/style>/s.exec(html)?.[1] ?? ''),
  );
  // No line break follows, since an HTTP header may hold none.
  return [...files, ['html/style-hashes.txt', sources.join(' ')]];
}

/** Deletes what an earlier build wrote for a brand or language that has gone, which a page would go on including. */
export function removeStaleIncludes(out: string, current: Files): void {
  for (const found of readdirSync(path.join(out, 'html'), { recursive: true, encoding: 'utf8' })) {
    const name = `html/${found.replaceAll(path.sep, '/')}`;
    const [, brand, locale, tag] = /^html\/([^/]+)\/([^/]+)\/(header|footer)\.html$/.exec(name) ?? [];
    if (!tag || current.has(name)) continue;
    const file = path.join(out, name);
    const start = attempt(() => readFileSync(file, 'utf8').replace(/>.*/s, '')) ?? '';
    // Any other file of that name is the site's own.
    if (
      !start.startsWith(`<bh-${tag} data-rendered`) ||
      !start.includes(`brand="${brand}" locale="${locale}"`)
    )
      continue;
    rmSync(file);
    // Only an empty folder can be removed.
    for (const up of ['..', '../..']) attempt(() => rmdirSync(path.join(file, up)));
  }
}
