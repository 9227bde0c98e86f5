import { expect } from '../support/fixtures.js';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export const gatedScript = (code, groups = 'C0002') =>
  `<script type="text/plain" class="optanon-category-${groups}">${code}</script>`;

export const serveScript = (site, path, code) =>
  site.handle(path, (c) => c.body(code, 200, { 'Content-Type': 'text/javascript' }));

export const serveVideo = (site) =>
  site.handle('/video', (c) => c.html('<!doctype html><html lang="en"><title>Video</title><p>Now playing'));

export const servePixel = (site, path) =>
  site.handle(path, (c) =>
    c.body('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 200, {
      'Content-Type': 'image/svg+xml',
    }),
  );

/** Settles once the shell has started its work in the background, as the owner of consent. */
export const signalled = (page) => page.waitForFunction(() => window.OnetrustActiveGroups);

export const expectValue = (page, read) => expect.poll(() => page.evaluate(read));

export const storedConsent = async (context) =>
  new URLSearchParams((await context.cookies()).find(({ name }) => name === 'OptanonConsent')?.value);

export const SOCIAL = {
  C0005: { label: { en: 'Social media', fr: 'Réseaux sociaux' }, description: 'Shows posts.' },
};
