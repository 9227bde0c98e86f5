// Takes a WebKit screenshot of a page on this machine, after clicking any selectors in turn.
import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { launchWebKit } from './browser.js';
import { visitorIn } from './visitor.js';

const USAGE =
  'node test/webdriver/screenshot.js URL FILE.png [--width 1366] [--height 800] [--click SELECTOR]…';
const COMES_TO_REST = 800;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    width: { type: 'string', default: '1366' },
    height: { type: 'string', default: '800' },
    click: { type: 'string', multiple: true, default: [] },
  },
});
const [url, file] = positionals;
const size = { width: Number(values.width), height: Number(values.height) };
if (!URL.canParse(url) || !file || !(size.width > 0 && size.height > 0)) {
  console.error(`Usage: ${USAGE}`);
  process.exit(2);
}

const browser = await launchWebKit();
try {
  const visitor = visitorIn(browser);
  await visitor.open(url, size);
  for (const selector of values.click) await visitor.click(selector);
  await sleep(COMES_TO_REST);
  await writeFile(file, await visitor.screenshot());
} finally {
  await browser.close();
}
