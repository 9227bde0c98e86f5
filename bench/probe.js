/** Runs in each page before its own scripts, and records when each watched thing is painted. */
export function probe(watched) {
  const results = (window.results = { blocking: 0, shift: 0 });
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  observe('longtask', ({ duration }) => (results.blocking += duration - 50));
  // What a click opens may move things. Chromium also takes a new viewport for input, so only a real press counts.
  let wasPressed = false;
  addEventListener('pointerdown', () => (wasPressed = true), true);
  observe('layout-shift', ({ value, hadRecentInput }) => {
    if (!(wasPressed && hadRecentInput)) results.shift += value;
  });
  observe(
    'paint',
    ({ name, startTime }) => name === 'first-contentful-paint' && (results.firstPaint = startTime),
  );

  /** The time just after the first frame in which the condition holds. */
  window.paintedWhen = (holds) =>
    new Promise((resolve) => {
      const check = () => {
        if (!holds()) return requestAnimationFrame(check);
        // An ordinary task would wait its turn behind the parser, and count the layout of what follows.
        scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' });
      };
      requestAnimationFrame(check);
    });
  /** An element of the page or, given a selector too, one in its shadow root. */
  window.inside = (outer, selector) => {
    const element = document.querySelector(outer);
    return selector ? element?.shadowRoot?.querySelector(selector) : element;
  };

  for (const [name, target] of Object.entries(watched)) {
    window.paintedWhen(() => window.inside(...target)).then((time) => (results[name] = time));
  }
}
