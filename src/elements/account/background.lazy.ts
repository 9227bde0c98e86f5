import type { VisitorIds } from '../../core/consent/ids.lazy.js';
import type { Runtime } from '../runtime/definition.js';
import { handleArrival } from './arrival.lazy.js';
import { keepUser } from './keep-user.lazy.js';

export function startAccount({ shell }: Runtime, ids: VisitorIds): void {
  handleArrival(shell, ids);
  keepUser(shell);
}
