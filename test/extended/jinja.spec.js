import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { prefetch, renderHead, renderShell, resolveVisit } from 'bh-shell/server';
import { build } from '../journeys/support/built.js';
import { expect, test, visit } from '../journeys/support/fixtures.js';

test.skip(!existsSync('/usr/lib/python3/dist-packages/jinja2') && !process.env.CI, 'Needs python3-jinja2');

const RENDER =
  'import jinja2, sys; sys.stdout.write(jinja2.Template(sys.stdin.read(), keep_trailing_newline=True).render())';
const throughJinja = (input) =>
  execFileSync('/usr/bin/python3', ['-X', 'utf8', '-c', RENDER], { input, encoding: 'utf8' });

const label = 'Lots {{ 7*7 }} {% if %} {# ${a}';
const menus = {
  navigation: [{ label, href: '/lots/?q={{1}}' }],
  footer: [{ label, href: '/a/' }],
  announcement: { text: label },
};

test('Jinja changes nothing in what a page includes, and a label stays text', async ({ page, site }) => {
  const { read, cdn } = build(site, menus);
  const request = resolveVisit(new Request(site.origin()), { contentUrl: `${site.origin()}/content.json` });
  const served = await prefetch(request, { fetch: () => Response.json(menus), timeout: 20_000 });
  const files = [
    'html/main/en/header.html',
    'html/main/en/footer.html',
    'reserve.css',
    'reserve.js',
    'consent-default.js',
  ];
  const rendered = [
    renderHead({ title: label, structuredData: { name: label } }, served),
    ...Object.values(renderShell(served)),
  ];
  for (const text of [...files.map(read), ...rendered]) expect(throughJinja(text)).toBe(text);

  for (const html of [read(files[0]), rendered[1]]) {
    site.serve({ html: `<!doctype html><script src="${cdn}/bh-shell.js" async></script>${html}` });
    await visit(page, site.origin());
    await expect(page.getByRole('navigation')).toHaveText(label);
  }
});
