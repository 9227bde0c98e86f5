import { createSampleApi, find, until } from '#kit';
import './settings.js';

let frame;

afterEach(() => {
  frame?.remove();
  localStorage.clear();
  for (const cookie of document.cookie.split('; ')) document.cookie = `${cookie}; path=/; max-age=0`;
});

/** A page of its own in a frame, running the built script. `prepare` runs before that script does. */
export async function openPage(body, { config, prepare, width = 1200 } = {}) {
  frame = Object.assign(document.createElement('iframe'), { src: '/host/', width, height: 800 });
  // WebKit gives a frame that is out of view one animation frame in ten seconds.
  frame.style.cssText = 'position: fixed; top: 0; left: 0';
  await new Promise((resolve) => document.body.appendChild(frame).addEventListener('load', resolve));
  const window = frame.contentWindow;
  const page = window.document;
  const warnings = [];
  window.console.warn = (message) => warnings.push(message);
  window.fetch = createSampleApi();
  // An error that the frame does not catch fails the test.
  window.addEventListener('error', ({ error }) => reportError(error));
  const settings =
    config && `<script type="application/json" data-bh-config>${JSON.stringify(config)}</script>`;
  page.body.innerHTML = (settings ?? '') + body;
  prepare?.(page);

  const script = Object.assign(page.createElement('script'), { src: '/dist/bh-shell.js' });
  await new Promise((onload, onerror) => page.head.append(Object.assign(script, { onload, onerror })));
  // All but the header and the consent box follow a frame later.
  await window.customElements.whenDefined('bh-footer');
  return {
    frame,
    page,
    warnings,
    shell: window.BhShell,
    tag: (selector) => page.querySelector(selector),
    find: (selector) => find(page, selector),
    reach: (selector) => until(() => find(page, selector), selector),
    gone: (selector) => until(() => !find(page, selector), `${selector} to go`),
    /** Settles once the attributes have been checked, which waits for one timer. */
    checked: () => new Promise((resolve) => window.setTimeout(resolve)),
    /** Collects the details of an event from now on. */
    record(name) {
      const details = [];
      page.addEventListener(name, ({ detail }) => details.push(structuredClone(detail)));
      return details;
    },
  };
}

export const inside = (element, selector) => element.shadowRoot.querySelector(selector);
