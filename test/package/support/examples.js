import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, run } from './fixtures.js';

const LOCAL_FILES = /^(node_modules|\.next|_site|dist)$/;

export const INSTALL_FLAGS = [
  '--include=dev',
  '--ignore-scripts',
  '--prefer-offline',
  '--no-audit',
  '--no-fund',
];

/** Does some work in an empty folder outside the checkout. */
export async function inTemporaryFolder(name, work) {
  const parent = await mkdtemp(path.join(tmpdir(), 'bh-shell-'));
  const folder = path.join(parent, name);
  await mkdir(folder);
  const file = (relative) => path.join(folder, relative);
  const read = (relative) => readFile(file(relative), 'utf8');
  async function write(relative, content) {
    await mkdir(path.dirname(file(relative)), { recursive: true });
    await writeFile(file(relative), content);
  }
  await work({ folder, file, read, write });
  await rm(parent, { recursive: true, maxRetries: 3 });
}

/** A worker fixture: a copy of one of examples/, with the packed package installed. */
export const installedExample = (name) => [
  ({ tarball }, use) =>
    inTemporaryFolder(name, async (example) => {
      const filter = (source) => !LOCAL_FILES.test(path.basename(source));
      await cp(`examples/${name}`, example.folder, { recursive: true, filter });
      await run('npm', ['install', ...INSTALL_FLAGS, tarball], example.folder);
      await use(example);
    }),
  { scope: 'worker', timeout: 480_000 },
];

/** A load balancer's part: it has the public port before the app starts, and leaves `Host` as it is. */
async function startFront(host) {
  const front = { target: undefined };
  const sockets = new Set();
  const server = createServer((visitor) => {
    const app = connect(front.target, host);
    visitor.pipe(app).pipe(visitor);
    for (const socket of [visitor, app]) {
      sockets.add(socket);
      socket.on('error', () => [visitor, app].forEach((each) => each.destroy()));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(front, {
    port: server.address().port,
    close() {
      sockets.forEach((socket) => socket.destroy());
      server.close();
    },
  });
}

/** Runs a Next.js app behind a public host name, as `next dev`, or as `next build` and `next start`. */
export async function startNext(app, command, backend, { basePath = '', config, host = 'localhost' } = {}) {
  const { folder, file, write } = app;
  const front = await startFront(host);
  const origin = `http://www.bh.localhost:${front.port}`;
  const baseUrl = origin + basePath;
  await write(
    'shell.json',
    JSON.stringify({ handlerUrl: baseUrl, brands: { main: { baseUrl } }, ...config }),
  );
  const env = {
    ...process.env,
    BACKEND_URL: backend,
    NEXT_TELEMETRY_DISABLED: '1',
    // The dev server asks the registry for the latest version.
    npm_config_registry: backend,
    NODE_OPTIONS: `--require ${JSON.stringify(path.resolve('test/package/support/localhost-names.cjs'))}`,
  };
  const next = file('node_modules/next/dist/bin/next');
  if (command === 'start') await run(process.execPath, [next, 'build'], folder, env);

  const child = spawn(process.execPath, [next, command, '-p', '0', '-H', host], { cwd: folder, env });
  const exit = once(child, 'exit');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  async function stop() {
    front.close();
    child.kill();
    await exit;
  }
  try {
    await expect.poll(() => output, { timeout: 120_000 }).toContain('Ready');
  } catch (error) {
    await stop();
    throw error;
  }
  front.target = Number(/http:\/\/[\w.]+:(\d+)/.exec(output)[1]);
  return { origin, port: front.port, output: () => output, stop };
}

/** Not `fetch`, which lets nobody choose the host name. */
export const ask = ({ origin, port }, path, headers, method) =>
  new Promise((resolve, reject) => {
    const options = {
      host: '127.0.0.1',
      port,
      path,
      method,
      headers: { Host: new URL(origin).host, ...headers },
    };
    request(options, async (reply) =>
      resolve({ status: reply.statusCode, ...reply.headers, body: await text(reply) }),
    )
      .on('error', reject)
      .end();
  });
