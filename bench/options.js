import { LOAD_ROWS, SINGLE_ROWS } from './rows.js';

const listOf = (text) =>
  text
    .split(',')
    .map((item) => item.trim().toLowerCase())
    .filter(Boolean);

function countOf(name, text) {
  if (!/^[1-9]\d*$/.test(text.trim())) throw new Error(`${name} takes whole numbers from 1, not "${text}".`);
  return Number(text);
}

/** What to measure, from the environment's ROUNDS, WIDTHS and ROWS. */
export function readOptions({ ROUNDS, WIDTHS, ROWS = '' }) {
  const words = listOf(ROWS);
  const holds = ({ measure }, word) => measure.toLowerCase().includes(word);
  const rows = [...LOAD_ROWS, ...SINGLE_ROWS];
  const unknown = words.find((word) => !rows.some((row) => holds(row, word)));
  if (unknown) {
    throw new Error(
      `ROWS: no row holds "${unknown}". The rows:\n${rows.map(({ measure }) => measure).join('\n')}`,
    );
  }
  const isChosen = (row) => !words.length || words.some((word) => holds(row, word));
  return {
    rounds: countOf('ROUNDS', ROUNDS || '5'),
    widths: listOf(WIDTHS || '1366,375').map((width) => countOf('WIDTHS', width)),
    loadRows: LOAD_ROWS.filter(isChosen),
    singleRows: SINGLE_ROWS.filter(isChosen),
  };
}
