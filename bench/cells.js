// A cell of a table is `{ met, text }`. A figure that is missing meets no target.

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
export const ms = (value) => `${Math.round(value)} ms`;
export const kb = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

export const atMost = (value, limit, text) => ({ met: Number.isFinite(value) && value <= limit, text });

export const ratio = (ours, theirs, limit) =>
  atMost(ours / theirs, limit, `${ms(ours)} / ${ms(theirs)} = ${(ours / theirs).toFixed(2)}`);
