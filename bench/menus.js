// Checks that a menu's cost grows no faster than its links, after a build: npx tsx bench/menus.js
import { chromium } from '@playwright/test';
import { CHROMIUM_ARGS, findChromium } from '../scripts/programs.mjs';
import { renderShell, resolveVisit } from '../dist/module/server/index.js';

const SIZES = [30, 300];
const MAX_RATIO = 10;
const REPEATS = 10;
const WARM_UP_ROUNDS = 3;
const ROUNDS = 21;

/** One panel, with ten links to a column. */
function configOf(size) {
  const column = (_, index) => ({
    label: `Column ${index}`,
    children: Array.from({ length: 10 }, (_, row) => ({
      label: { en: `Department ${index}.${row}`, fr: `Département ${index}.${row}` },
      href: `/department/${index}-${row}/`,
    })),
  });
  return { navigation: [{ link: 'departments', children: Array.from({ length: size / 10 }, column) }] };
}

/** A new config each time, so that its check counts too. */
function renderOnServer(size) {
  const configs = Array.from({ length: REPEATS }, () => configOf(size));
  const start = performance.now();
  for (const config of configs) {
    const { header } = renderShell(resolveVisit(new Request('https://www.example.com/'), config));
    if (!header.includes(`/department/${size / 10 - 1}-9/`)) throw new Error('The last link is missing.');
  }
  return (performance.now() - start) / REPEATS;
}

/** Runs in the page: from the config to the layout of the open panel. */
function drawInPage([config, size, repeats]) {
  const root = document.querySelector('bh-header').shadowRoot;
  let total = 0;
  for (let repeat = 0; repeat < repeats; repeat += 1) {
    window.BhShell.configure({ navigation: [] });
    const start = performance.now();
    window.BhShell.configure(config);
    root.querySelector('nav details').open = true;
    const last = root.querySelectorAll('.panel li a')[size - 1];
    if (!last.getBoundingClientRect().height) throw new Error('The last link is not shown.');
    total += performance.now() - start;
  }
  return total / repeats;
}

async function compare(title, measure) {
  const cases = SIZES.map((size) => ({ size, times: [] }));
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round += 1) {
    for (const { size, times } of round % 2 ? cases : cases.toReversed()) {
      const time = await measure(size);
      if (round >= 0) times.push(time);
    }
  }
  console.log(title);
  const [small, large] = cases.map(({ size, times }) => {
    const median = times.toSorted((a, b) => a - b)[(ROUNDS - 1) / 2];
    console.log(`${String(size).padStart(5)} links: ${median.toFixed(2)} ms`);
    return median;
  });
  const ratio = large / small;
  console.log(
    `Ratio ${ratio.toFixed(2)}, at most ${MAX_RATIO} allowed: ${ratio <= MAX_RATIO ? 'met' : 'MISSED'}`,
  );
  if (ratio > MAX_RATIO) process.exitCode = 1;
}

await compare('Checked and rendered on the server', renderOnServer);

const browser = await chromium.launch({ executablePath: await findChromium(), args: CHROMIUM_ARGS });
try {
  const page = await browser.newPage({ viewport: { width: 1366, height: 800 } });
  await page.route('**', (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname === '/dist/bh-shell.js') return route.fulfill({ path: 'dist/bh-shell.js' });
    if (pathname !== '/') return route.abort();
    const body = '<!doctype html><bh-header></bh-header><script src="/dist/bh-shell.js"></script>';
    return route.fulfill({ contentType: 'text/html', body });
  });
  await page.goto('http://localhost/');
  await compare('Checked, drawn and laid out in Chromium', (size) =>
    page.evaluate(drawInPage, [configOf(size), size, REPEATS]),
  );
} finally {
  await browser.close();
}
