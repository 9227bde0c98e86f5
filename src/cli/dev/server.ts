import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { serve } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { cors } from 'hono/cors';
import { html } from 'hono/html';
import { getMimeType } from 'hono/utils/mime';
import { CODE_ACCOUNT, SAMPLE_ACCOUNT } from '../../testing/stand-in/customers.js';
import { createStandIn, isLocal } from '../../testing/stand-in/index.js';
import { PATHS } from '../../testing/stand-in/paths.js';
import { DIST, filesWithConfig } from '../build.js';
import { Problems } from '../problems.js';
import { type Drafts, tryDrafts } from './draft.js';
import { localConfig } from './local-config.js';
import { previewPage } from './preview-page.js';
import { type Project, watchProject } from './project.js';
import { samplePage, snippetFor } from './sample-page.js';

const originOf = (c: Context): string => new URL(c.req.url).origin;

/** The first of these folders' files at a path, which cannot lead out of them. */
async function sendFile(c: Context, folders: string[], name: string): Promise<Response | undefined> {
  if (name.split(/[\\/]/).some((part) => part.startsWith('.'))) return undefined;
  for (const folder of folders) {
    const content = await readFile(path.join(folder, name)).catch(() => undefined);
    if (content) return c.body(content, 200, { 'Content-Type': getMimeType(name) ?? 'text/plain' });
  }
  return undefined;
}

const placeholder = (name: string): ReturnType<typeof html> =>
  html`<svg xmlns="http://www.w3.org/2000/svg" width="300" height="100" viewBox="0 0 300 100">
    <rect width="300" height="100" fill="#e2ded8" />
    <text x="150" y="58" font-family="Arial" font-size="26" text-anchor="middle" fill="#625d57">${name}</text>
  </svg>`;

/** Another site's page can make a browser ask this server, even under a host name of that site's own. */
function mayAsk({ req }: Context): boolean {
  const isVisit = req.method === 'GET' && req.header('Sec-Fetch-Mode') === 'navigate';
  return isLocal(req.url) && (isVisit || isLocal(req.header('Origin') ?? req.header('Referer') ?? req.url));
}

/** A picture or a font from beside the config. A picture that is not there gets a placeholder. */
async function sendAsset(c: Context, folder: string): Promise<Response | undefined> {
  const name = c.req.path;
  const type = getMimeType(name) ?? '';
  const file =
    /^(image|font)\//.test(type) && (await sendFile(c, [path.join(folder, 'public'), folder], name));
  if (file) return file;
  if (!type.startsWith('image/') && c.req.header('Sec-Fetch-Dest') !== 'image') return undefined;
  return c.body(String(await placeholder(path.basename(name))), 200, { 'Content-Type': 'image/svg+xml' });
}

function createApp(project: Project): Hono {
  const standIn = createStandIn();
  const folder = path.dirname(path.resolve(project.file));
  const askStandIn = (c: Context): Promise<Response> => standIn.fetch(c.req.raw);
  const app = new Hono();

  app.use(async (c, next) => {
    if (!mayAsk(c)) return c.text('bh-shell dev answers only pages on this machine.', 403);
    await next();
    c.header('Cache-Control', 'no-store');
    return undefined;
  });
  for (const call of [...Object.values(PATHS), '/api/*', '/outbox/']) app.all(call, askStandIn);
  app.use(cors());

  app.get('/_dev/status', (c) => c.json({ version: project.version, problems: project.problems }));
  app.get(
    '/_dev/:script{(?:live|preview)\\.js}',
    async (c) =>
      (await sendFile(c, [path.join(DIST, 'module/cli/dev/browser')], c.req.param('script'))) ?? c.notFound(),
  );
  app.post('/_dev/sign-in', (c) => c.json(standIn.signIn()));
  app.post('/_dev/try', async (c) => {
    const { drafts, brand } = await c.req.json<{ drafts: Drafts; brand: string }>();
    return c.json(tryDrafts(project, drafts, brand, originOf(c)));
  });

  app.get('/shell/:name{.+}', async (c) => {
    const name = c.req.param('name');
    if (/^(chunks|assets)\//.test(name)) return (await sendFile(c, [DIST], name)) ?? c.notFound();
    const files = filesWithConfig(localConfig(project.config, originOf(c)));
    files['bh-shell.js'] += `import("${originOf(c)}/_dev/live.js?version=${project.version}");\n`;
    if (!Object.hasOwn(files, name)) return c.notFound();
    return c.body(files[name as keyof typeof files], 200, {
      'Content-Type': getMimeType(name) ?? 'text/plain',
    });
  });

  app.get('*', async (c) => {
    // The shell's home link leads to `/` too, from inside the preview's frame.
    if (c.req.path === '/' && c.req.header('Sec-Fetch-Dest') !== 'iframe')
      return c.html(previewPage(project));
    return (await sendAsset(c, folder)) ?? c.html(samplePage(project, new URL(c.req.url)));
  });
  return app;
}

const LISTEN_ERRORS: Partial<Record<string, string>> = {
  EADDRINUSE: 'is in use. Stop what holds it, or choose another',
  EACCES: 'needs privileges. Choose one above 1023',
};

/** Starts the server, and gives what to tell the person who did. */
export async function serveProject(
  file: string,
  contentFile: string | undefined,
  port: number,
): Promise<string> {
  const server = serve({
    fetch: createApp(watchProject(file, contentFile)).fetch,
    hostname: '127.0.0.1',
    port,
  });
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    const reason = LISTEN_ERRORS[error.code ?? ''];
    throw reason ? new Problems([`Port ${port} ${reason} with --port.`]) : error;
  });
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return `Your shell is at ${origin}/ and follows each save. Press Ctrl+C to stop.

Log in as ${SAMPLE_ACCOUNT.email}, with the password ${SAMPLE_ACCOUNT.password}.
${CODE_ACCOUNT.email} has the same password, and also needs a code from ${origin}/outbox/

To put this shell and its stand-in backend on a page at another local port,
use this in place of the page's own shell script, config and base-url:

${snippetFor(origin).replace(/^/gm, '  ')}
`;
}
