import type { Maintenance } from '../../core/config/maintenance.js';
import type { Address } from '../../core/env/address.js';
import type { Site } from '../../core/site/site.js';

export interface HeaderProps {
  site: Site;
  address: Address;
  simple: boolean;
  loggedIn: boolean;
  /** Whatever the API gave, once it has. */
  firstName: unknown;
  /** Whether logging in and registering happen on pages of their own, which need the way back. */
  redirects: boolean;
  currency: string | null;
  maintenance: Maintenance;
  untranslated: boolean;
  navigating: boolean;
  skipTo: string;
}
