// Measures the shell beside its peer and a page with no shell. Prints Markdown, and fails on a missed
// target that does not depend on the processor.
import { cpus } from 'node:os';
import { launchChromium } from './browser.js';
import { LOADS, loadsOf, measureLoad } from './loads.js';
import { readOptions } from './options.js';
import { startServer } from './server.js';

const { rounds, widths, otherDist, loadRows, singleRows } = readOptions(process.env);
const server = await startServer(otherDist);
const browser = await launchChromium();

const printLine = (texts) => console.log(`| ${texts.join(' | ')} |`);

function printHead(columns) {
  const titles = ['Measure', 'Target', ...columns];
  console.log();
  printLine(titles);
  printLine(titles.map(() => '---'));
}

function printRow({ measure, target, dependsOnProcessor }, cells) {
  // A figure that is missing is a fault on any processor.
  const hasFailed = ({ met, text }) => !met && (!dependsOnProcessor || text.includes('NaN'));
  if (cells.some(hasFailed)) process.exitCode = 1;
  printLine([measure, target, ...cells.map(({ met, text }) => (met ? text : `**${text}, missed**`))]);
}

const shuffled = (list) =>
  list
    .map((item) => ({ item, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);

/** The loads take turns, in a new order each time, so that none always follows another or meets every busy spell. */
async function measureLoads() {
  const needed = Object.keys(LOADS).filter((name) => loadRows.some(({ loads }) => loads.includes(name)));
  const samples = [];
  for (let round = 0; round < rounds; round++) {
    for (const width of widths) {
      for (const load of shuffled(needed.flatMap((name) => loadsOf(name, round)))) {
        const figures = await browser.withTab(width, (tab) => measureLoad(tab, server.origin, load));
        samples.push({ ...load, width, figures });
      }
    }
  }
  return samples;
}

async function printLoadRows() {
  const samples = await measureLoads();
  const figuresAt = (width) => (name, figure) =>
    samples
      .filter((sample) => sample.width === width && sample.name === name)
      .filter(({ isShort, figures }) => !isShort || figure in figures)
      .map(({ figures }) => figures[figure] ?? NaN);
  printHead(widths.map((width) => `${width} px`));
  for (const row of loadRows)
    printRow(
      row,
      widths.map((width) => row.cell(figuresAt(width))),
    );
}

async function printSingleRows() {
  const inTab = (work, ...rest) => browser.withTab(1280, (tab) => work(tab, server.origin, ...rest));
  printHead(['Result']);
  for (const row of singleRows) printRow(row, [await row.cell({ inTab, server })]);
}

try {
  console.log(
    `Chromium ${browser.version}, ${cpus().length} cores of ${cpus()[0].model}, medians of ${rounds}.`,
  );
  if (loadRows.length) await printLoadRows();
  if (singleRows.length) await printSingleRows();
} finally {
  server.close();
  await browser.close();
}
