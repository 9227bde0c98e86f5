import { readdirSync, readFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { createBackend } from '../demo/backend/index.js';
import { listen } from '../test/journeys/support/site.js';
import { createPages } from './pages.js';
import { bundlePeer } from './peer/bundle.js';

/** What a page fetches from a build, by its path under `prefix`. */
const filesOf = (dist, prefix) =>
  Object.fromEntries(
    readdirSync(dist, { recursive: true })
      .filter((file) => /^(bh-shell\.js|(chunks|assets).*\.\w+)$/.test(file))
      .map((file) => [`${prefix}/${file}`, readFileSync(`${dist}/${file}`)]),
  );

/** Serves everything from memory, compressed beforehand, so that the server's own speed counts for nothing. */
export async function startServer(otherDist) {
  const peer = await bundlePeer();
  const contents = {
    ...(await createPages(otherDist)),
    ...filesOf('dist', '/dist'),
    ...(otherDist && filesOf(otherDist, '/other-dist')),
    '/peer.js': peer.script,
    '/peer.css': peer.styles,
    '/logo.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="156" height="37"/>',
  };
  const files = new Map(
    Object.entries(contents).map(([path, content]) => [path, brotliCompressSync(content)]),
  );

  const backend = createBackend();
  const app = new Hono().route('/', backend.app).get('*', (c) => {
    const isPage = c.req.path.endsWith('/');
    const file = files.get(c.req.path) ?? (isPage && files.get('/linked/'));
    const headers = {
      'Content-Type': isPage ? 'text/html' : getMimeType(c.req.path),
      'Content-Encoding': 'br',
      // As under a versioned path, for the shell and the peer alike.
      'Cache-Control': isPage ? 'no-cache' : 'public, max-age=31536000, immutable',
    };
    return file ? c.body(file, 200, headers) : c.notFound();
  });
  const server = await listen(app.fetch);
  return {
    origin: `http://localhost:${server.port}`,
    sizeOf: (path) => files.get(path).length,
    close() {
      backend.close();
      server.close();
    },
  };
}
