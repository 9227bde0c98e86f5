// Serves the demo, and builds again whenever the source changes.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync, watch } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const TSX = fileURLToPath(import.meta.resolve('tsx/cli'));
let demo;
let timer;
let watchers = [];

function onChange() {
  clearTimeout(timer);
  timer = setTimeout(() => (builds = builds.then(rebuild)), 200);
}

// Folder by folder: on Linux, Node's recursive watch loses a file once an editor has saved it by renaming.
function watchSource() {
  const previous = watchers;
  watchers = ['', ...readdirSync('src', { recursive: true })]
    .map((name) => path.join('src', name))
    .filter((name) => statSync(name, { throwIfNoEntry: false })?.isDirectory())
    .map((folder) => watch(folder, onChange));
  for (const watcher of previous) watcher.close();
}

// The three builds feed one another, so they run as a whole instead of under Rollup's own watcher. They empty
// dist/, which the demo imports, so the demo is down meanwhile.
async function rebuild() {
  watchSource();
  if (demo?.kill()) await once(demo, 'exit');
  const { status } = spawnSync('npm run build', { stdio: 'inherit', shell: true });
  if (status === 0) demo = spawn(process.execPath, [TSX, 'watch', 'demo/main.ts'], { stdio: 'inherit' });
  else console.error('The build failed. It runs again at the next change.');
}

let builds = rebuild();
