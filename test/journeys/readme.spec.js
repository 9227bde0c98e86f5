import { readFileSync } from 'node:fs';
import { expect, test, visit } from './support/fixtures.js';

test('the README’s snippet gives a page of another origin the shell', async ({ page, site, demo, logs }) => {
  const [, snippet] = /```html\n(.+?)```/s.exec(readFileSync('README.md', 'utf8'));
  site.serve({ html: snippet.replaceAll(':4173', `:${new URL(demo.origin()).port}`) });
  await visit(page, site.origin('blog.partner.localhost'));
  await expect(page.getByRole('link', { name: 'Upcoming auctions' })).toHaveAttribute(
    'href',
    `${demo.origin('us.bh.localhost')}/auctions/upcoming/?countries=United+States`,
  );
  await expect(page.getByRole('contentinfo')).toContainText('New York');
  await page.getByRole('button', { name: 'Reject all' }).click();
  await page.getByRole('button', { name: /^Currency/ }).click();
  await expect(page.getByRole('radio', { name: /HKD/ })).toBeVisible();
  expect(logs).toEqual({ warnings: [], errors: [] });
});
