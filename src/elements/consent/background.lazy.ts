import { clearRefusedCookies } from '../../core/consent/cleanup.lazy.js';
import type { Runtime } from '../runtime/definition.js';
import { signalConsent } from './signals.lazy.js';

export function startConsent(runtime: Runtime): void {
  clearRefusedCookies(runtime.shell);
  signalConsent(runtime);
}
