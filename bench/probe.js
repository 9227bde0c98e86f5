/** Runs in each page before its own scripts, and records when things are painted. */
export function probe() {
  const results = (window.results = { blocking: 0, shift: 0 });
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  observe('longtask', ({ duration }) => (results.blocking += duration - 50));
  observe('layout-shift', ({ value }) => (results.shift += value));
  observe(
    'paint',
    ({ name, startTime }) => name === 'first-contentful-paint' && (results.firstPaint = startTime),
  );

  /** The time just after the first frame in which the condition holds. */
  window.paintedWhen = (holds) =>
    new Promise((resolve) => {
      const check = () => {
        if (!holds()) return requestAnimationFrame(check);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      };
      requestAnimationFrame(check);
    });
  window.inside = (tag, selector) => document.querySelector(tag)?.shadowRoot?.querySelector(selector);

  const conditions = {
    peer: {
      navigation: () => window.inside('rh-navigation-primary', '#container'),
      consent: () => document.documentElement?.classList.contains('show--consent'),
    },
    script: {
      navigation: () => window.inside('bh-header', 'nav'),
      consent: () => window.inside('bh-consent', 'section'),
    },
  };
  conditions.rendered = conditions.script;
  for (const [name, holds] of Object.entries(conditions[location.pathname.split('/')[1]] ?? {})) {
    window.paintedWhen(holds).then((time) => (results[name] = time));
  }
}
