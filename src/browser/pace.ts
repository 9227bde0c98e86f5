/** Runs work now, or in a task of its own after the next frame. */
export type Pace = (work: () => void) => void;

export const atOnce: Pace = (work) => work();

/** A hidden tab gets no frames, so being hidden ends the wait too. */
const afterNextFrame: Pace = (work) => {
  const waiting = new AbortController();
  const run = (): void => {
    if (!waiting.signal.aborted) setTimeout(work);
    waiting.abort();
  };
  requestAnimationFrame(run);
  document.addEventListener('visibilitychange', run, { signal: waiting.signal });
  if (document.hidden) run();
};

/**
 * On a long page that is already showing, the header and the consent box should not wait for the rest: the
 * footer is out of sight, and adding a font lays all the page's text out again. Elsewhere these cost little.
 */
export function choosePace(): Pace {
  const hasPainted = document.readyState !== 'loading' || performance.getEntriesByType('paint').length > 0;
  const isShowing = hasPainted && !document.hidden && !!document.querySelector('bh-header');
  return isShowing && document.body.scrollHeight > 2 * innerHeight ? afterNextFrame : atOnce;
}
