import { setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { BREAKPOINTS, EXAMPLES, Stage, until } from '#kit';
import './settings.js';

async function resize(size) {
  // WebKit runs the tests in a frame, since its window cannot be as narrow as a phone.
  if (frameElement) Object.assign(frameElement, size);
  else await setViewport(size);
}

let propertyCount = 0;

// WebKit keeps the old answers to media queries for a sheet that no shadow root held during a resize.
// Registering a property empties that cache.
function forgetOldStyles() {
  CSS.registerProperty({ name: `--resize-${propertyCount++}`, inherits: false });
}

/** Puts an example on the page, in place of the one before it. */
export async function stageExample(tag, example, visit, width = BREAKPOINTS[example.viewport ?? 'xxl']) {
  document.querySelector('story-stage')?.remove();
  if (innerWidth !== width) {
    await resize({ width, height: 900 });
    await until(() => innerWidth === width, 'the new viewport');
    // The resize event comes with the next frame, and would close a menu.
    await new Promise(requestAnimationFrame);
    forgetOldStyles();
  }
  const stage = new Stage(tag, example, { brand: 'main', locale: 'en', persona: 'guest', ...visit });
  return document.body.appendChild(stage);
}

/** Declares a test for each example of each element. A console error fails it. */
export function forEachExample(test) {
  for (const [tag, examples] of Object.entries(EXAMPLES)) {
    describe(tag, () => {
      for (const [name, example] of Object.entries(examples)) {
        it(name, async () => {
          const { error } = console;
          const errors = [];
          console.error = (...parts) => errors.push(parts.join(' '));
          try {
            await test(tag, example, name);
          } finally {
            console.error = error;
          }
          expect(errors.join('\n')).to.equal('');
        });
      }
    });
  }
}
