import { defineElement, type FindRuntime } from '../elements/runtime/element.js';
import { DEFINITIONS } from './features/index.js';
import { atOnce, type Pace } from './pace.js';

export function defineElements(findRuntime: FindRuntime, pace: Pace = atOnce): void {
  const define = (inFirstScreen: boolean): void => {
    for (const definition of DEFINITIONS) {
      if (!!definition.inFirstScreen === inFirstScreen) defineElement(definition, findRuntime);
    }
  };
  define(true);
  pace(() => define(false));
}
