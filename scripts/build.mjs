// Builds dist/, unless it is up to date.
import { parseArgs } from 'node:util';
import { oneAtATime } from './build/lock.mjs';
import { publish } from './build/publish.mjs';
import { hashOfInputs, isBuilt, markBuilt } from './build/stamp.mjs';

const OPTIONS = {
  // Without type checks, minifying, types or manifests.
  fast: { type: 'boolean' },
  // Even when nothing has changed.
  force: { type: 'boolean' },
};

async function build({ fast, force }) {
  const kind = fast ? 'fast' : 'release';
  const inputs = hashOfInputs();
  if (!force && (isBuilt('release', inputs) || (fast && isBuilt('fast', inputs)))) {
    console.log('dist/ is up to date.');
    return;
  }
  // Only now, since loading the bundlers takes longer than the check above.
  const { buildAside } = await import('./build/all.mjs');
  const tools = await import(`./build/${kind}.mjs`);
  const folder = await buildAside(tools);
  await oneAtATime(() => {
    publish(folder, tools.keeps);
    // An edit during the build may be in it or not.
    if (hashOfInputs() === inputs) markBuilt(kind, inputs);
  });
  console.log(`Built dist/ (${kind}) in ${process.uptime().toFixed(1)} s.`);
}

// Exiting, unlike dying of a signal, clears the unfinished build away.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

try {
  await build(parseArgs({ options: OPTIONS }).values);
} catch (error) {
  const isOwnFault = error instanceof ReferenceError || (error instanceof TypeError && !error.code);
  const place = error.loc && `${error.loc.file ?? error.id ?? error.fileName}:${error.loc.line}`;
  console.error([isOwnFault ? error.stack : error.message, place, error.frame].filter(Boolean).join('\n'));
  console.error('The build failed.');
  process.exit(1);
}
