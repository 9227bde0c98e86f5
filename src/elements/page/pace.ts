/** Runs work now, or in a task of its own after the next frame. */
export type Pace = (work: () => void) => void;

export const atOnce: Pace = (work) => work();

/**
 * On a long page that is already showing, the header and the consent box should not wait for the rest: the
 * footer is out of sight, and adding a font lays all the host's text out again. Elsewhere these cost little.
 */
export function choosePace(): Pace {
  const showing =
    (document.readyState !== 'loading' || performance.getEntriesByType('paint').length) &&
    document.querySelector('bh-header');
  return showing && document.body.scrollHeight > 2 * innerHeight
    ? (work) => requestAnimationFrame(() => setTimeout(work))
    : atOnce;
}
