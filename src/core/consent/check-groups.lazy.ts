import { complaint } from '../config/complaint.js';
import { oneOfText } from '../config/rules.js';
import type { Foundation } from '../foundation/index.js';
import type { WithConsent } from './state.js';

/** Warns of what only the whole config shows, since a group and its cookies may come in two parts of it. */
export function checkGroups({ env, store, config, consent }: Foundation & WithConsent): void {
  const settings = store.get(config).consent ?? {};
  const ids = store.get(consent.ids);
  for (const key of ['cookies', 'clear', 'clearStorage'] as const) {
    for (const group of Object.keys(settings[key] ?? {})) {
      if (!ids.includes(group)) env.warn(complaint(`config.consent.${key} key`, group, oneOfText(ids)));
    }
  }
  for (const [group, cookies = []] of Object.entries(settings.cookies ?? {})) {
    for (const cookie of cookies) {
      if (!cookie.name) env.warn(complaint(`config.consent.cookies.${group}[]`, cookie, 'a name'));
    }
  }
}
