// Runs the tests: those of every day, or with --extended the rest. A word chooses the tests of one feature.
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import {
  aptInstall,
  canUseApt,
  findChromium,
  findFirefox,
  findMicromamba,
  findNginx,
  findOldFirefox,
  findWebKit,
  OLD_FIREFOX_FOLDER,
} from './programs.mjs';

const { values, positionals } = parseArgs({
  options: { extended: { type: 'boolean' } },
  allowPositionals: true,
});
const [word] = positionals;

const testFiles = readdirSync('test', { recursive: true }).filter((file) => /\.(test|spec)\.js$/.test(file));
if (
  positionals.length > 1 ||
  (word && !(/^[\w-]+$/.test(word) && testFiles.some((file) => file.includes(word))))
) {
  console.error('Give one word from the path of a test file, such as consent, account, currency or search.');
  process.exit(1);
}

async function installChromium() {
  if (await findChromium()) return;
  console.log('Installing Chromium, which the tests need.');
  if (canUseApt) aptInstall(['chromium', 'chromium-headless-shell']);
  else execSync('npx playwright install chromium', { stdio: 'inherit' });
}

/** Off CI, a test whose program is missing is skipped. */
function installOtherPrograms() {
  const isPresent = {
    'firefox-esr': findFirefox(),
    'webkit2gtk-driver xvfb': findWebKit(),
    'nginx-light': findNginx(),
    'libjs-prototype': existsSync('/usr/share/javascript/prototype'),
    'libjs-mootools': existsSync('/usr/share/javascript/mootools'),
    'python3-djangorestframework-simplejwt': existsSync(
      '/usr/lib/python3/dist-packages/rest_framework_simplejwt',
    ),
    'python3-jinja2': existsSync('/usr/lib/python3/dist-packages/jinja2'),
    // With these, every engine draws the same texts.
    'fonts-liberation': existsSync('/usr/share/fonts/truetype/liberation'),
    'fonts-noto-cjk': existsSync('/usr/share/fonts/opentype/noto'),
  };
  const missing = Object.keys(isPresent)
    .filter((name) => !isPresent[name])
    .join(' ');
  if (missing && canUseApt) {
    console.log(`Installing Debian's packages ${missing}.`);
    // WebKit recommends a desktop's worth of packages that the tests never use.
    aptInstall(['--no-install-recommends', missing]);
  } else if (missing) console.log(`Some tests need these Debian packages, and will be skipped: ${missing}.`);
  console.log(
    'The package tests install this package, Next.js, Vue and Svelte from npm, in temporary folders.',
  );
}

function installOldFirefox() {
  if (findOldFirefox()) return;
  if (!findMicromamba()) return console.log('The tests in Firefox 133 need micromamba, and will be skipped.');
  console.log('Installing Firefox 133 from conda-forge.');
  const packages = ['firefox=133', 'geckodriver=0.36'];
  execFileSync(
    findMicromamba(),
    ['create', '-qy', '-p', OLD_FIREFOX_FOLDER, '-c', 'conda-forge', ...packages],
    { stdio: 'inherit' },
  );
}

await installChromium();
if (values.extended) {
  installOtherPrograms();
  installOldFirefox();
}
execSync('node scripts/build.mjs', { stdio: 'inherit' });

const [folder, engines, projects] = values.extended
  ? ['test/extended', 'all', '--project extended --project package']
  : ['test/unit', 'chromium', '--project journeys'];
const LAYERS = {
  'Tests in Node': `vitest run --reporter dot --dir ${folder} ${word ? `${word} --passWithNoTests` : ''}`,
  'Element tests': 'web-test-runner',
  Journeys: `playwright test ${projects} ${word ? `--grep ${word} --pass-with-no-tests` : ''}`,
};

const env = { ...process.env, ENGINES: engines, GREP: word ?? '' };
const results = Object.entries(LAYERS).map(([name, command]) => {
  const started = performance.now();
  const { status } = spawnSync(`npx ${command}`, { shell: true, stdio: 'inherit', env });
  if (status !== 0) process.exitCode = 1;
  return `${name} ${status === 0 ? 'passed' : 'FAILED'} in ${Math.round((performance.now() - started) / 1000)} s.`;
});
console.log(`\n${results.join('\n')}`);
