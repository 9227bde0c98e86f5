import type { Getter } from 'jotai/vanilla';
import { publicName } from '../../core/modals/state.js';
import type { Shell } from '../../core/shell.js';
import type { ModalName } from '../features/index.js';
import type { ShellState } from './types.js';

export const readState = (
  { page, auth, currency, consent, modals, maintenance }: Shell,
  get: Getter,
): ShellState => ({
  brand: get(page.site).brand.id,
  locale: get(page.site).locale,
  dir: get(page.site).dir,
  persona: get(auth.persona),
  authStatus: get(auth.status),
  user: get(auth.user),
  currency: get(currency.code),
  consent: get(consent.status).granted,
  modal: publicName(get(modals.active)) as ModalName | null,
  maintenance: get(maintenance),
});
