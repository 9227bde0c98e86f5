import { existsSync, readFileSync } from 'node:fs';
import { test } from '../../journeys/support/fixtures.js';

const script = (file) => `<script src="/node_modules/${file}"></script>`;
const sheet = (file) => `<link rel="stylesheet" href="/node_modules/${file}">`;

export const JQUERY = script('jquery/dist/jquery.min.js');
export const BOOTSTRAP_CSS = sheet('bootstrap/dist/css/bootstrap.min.css');
export const BOOTSTRAP = BOOTSTRAP_CSS + JQUERY + script('bootstrap/dist/js/bootstrap.min.js');
export const JQUERY_UI =
  sheet('jquery-ui-dist/jquery-ui.min.css') + JQUERY + script('jquery-ui-dist/jquery-ui.min.js');
export const REQUIREJS = script('requirejs/require.js');
export const MOUSETRAP = script('mousetrap/mousetrap.min.js');
export const HTMX = script('htmx.org/dist/htmx.min.js');
export const LENIS = `${script('lenis/dist/lenis.min.js')}<script>new Lenis({ autoRaf: true })</script>`;
export const TURBO = script('@hotwired/turbo/dist/turbo.es2017-umd.js');

/** Serves a script, and gives the tag that loads it. */
export function serveScript(site, path, source) {
  site.handle(path, (c) => c.body(source, 200, { 'Content-Type': 'text/javascript; charset=utf-8' }));
  return `<script src="${path}"></script>`;
}

/** The same for one of Debian's libraries, which CI must have. */
export function debianScript(site, file, edit = (source) => source) {
  const path = `/usr/share/javascript/${file}`;
  test.skip(!existsSync(path) && !process.env.CI, `${path} is not installed`);
  return serveScript(site, `/${file}`, edit(readFileSync(path, 'utf8')));
}
