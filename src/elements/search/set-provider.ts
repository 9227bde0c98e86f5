import { complaint } from '../../core/config/complaint.js';
import type { SearchProvider } from '../../core/search/provider.js';
import type { Runtime } from '../runtime/definition.js';

export function setSearchProvider({ shell, search }: Runtime, provider: SearchProvider | null): void {
  if (!provider || typeof provider === 'function') shell.store.set(search, { provider });
  else shell.env.warn(complaint('setSearchProvider', provider, 'a function'));
}
