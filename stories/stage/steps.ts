import type { Runtime } from '../../dist/module/elements/runtime/definition.js';
import type { Step } from '../examples/example.js';
import { findAll } from './reveal.js';

const TIMEOUT = 20_000;

export const find = (scope: ParentNode, selector: string): HTMLElement | undefined =>
  findAll(scope, selector)[0];

/** Resolves to the first truthy answer. */
export async function until<Value>(
  ask: () => Value,
  wanted: string,
  signal?: AbortSignal,
): Promise<NonNullable<Value>> {
  for (const deadline = Date.now() + TIMEOUT; ; await new Promise((resolve) => setTimeout(resolve, 4))) {
    signal?.throwIfAborted();
    const answer = ask();
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${wanted}`);
  }
}

export async function takeStep(
  step: Step,
  { shell, openModal }: Runtime,
  reach: (selector: string) => Promise<HTMLElement>,
): Promise<void> {
  if ('open' in step) openModal(step.open, step.props);
  else if ('toast' in step) shell.modals.toast(step.toast, { type: step.type });
  else if ('chunk' in step && step.chunk === 'slow') shell.modals.showBusySign();
  else if ('chunk' in step) shell.modals.showNotice(shell.store.get(shell.page.site).t('loadError'));
  else if ('click' in step) (await reach(step.click)).click();
  else if ('focus' in step) (await reach(step.focus)).focus();
  else if ('scroll' in step) {
    await reach('header');
    scrollTo(0, step.scroll);
    await until(() => document.querySelector('[data-stuck]'), 'the compact row');
  } else if ('hover' in step) {
    (await reach(step.hover)).dispatchEvent(new PointerEvent('pointerover', { bubbles: true }));
  } else {
    for (const [name, value] of Object.entries(step.fill)) {
      const field = Object.assign(await reach(`input:is([name=${name}],[type=${name}])`), { value });
      field.dispatchEvent(new InputEvent('input', { bubbles: true }));
    }
  }
}
