/** Runs work now, or in a task of its own after the next frame. */
export type Pace = (work: () => void) => void;

/**
 * On a long page that is already showing, the header should not wait for what can follow it: the footer is out
 * of sight, and adding a font makes the browser lay all the host's text out again. Elsewhere both cost little.
 */
export function choosePace(): Pace {
  const showing =
    (document.readyState !== 'loading' || performance.getEntriesByType('paint').length) &&
    document.querySelector('bh-header');
  return showing && document.body.scrollHeight > 2 * innerHeight
    ? (work) => requestAnimationFrame(() => setTimeout(work))
    : (work) => work();
}
