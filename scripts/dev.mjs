// Serves the demo, and builds again whenever the source changes.
import { spawn, spawnSync } from 'node:child_process';
import { watch } from 'node:fs';

const build = () => spawnSync('npm run build', { stdio: 'inherit', shell: true });
build();

// The three builds feed one another, so they run as a whole instead of under Rollup's own watcher.
let timer;
watch('src', { recursive: true }, () => {
  clearTimeout(timer);
  timer = setTimeout(build, 200);
});

spawn('npx tsx watch demo/main.ts', { stdio: 'inherit', shell: true }).on('exit', (code) =>
  process.exit(code),
);
