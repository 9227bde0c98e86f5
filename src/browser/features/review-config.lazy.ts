import type { Config } from '../../core/config/index.js';
import { checkBrandIds, checkConsentGroups, checkLogos } from '../../core/config/references.lazy.js';
import { isUnder } from '../../core/cookies/header.js';
import { watch } from '../../core/lib/store.js';
import type { Shell } from '../../core/shell.js';
import { reviewTexts } from '../../elements/content/review-texts.lazy.js';

/** A partner's page has its own domain. A mistyped one would otherwise go unnoticed until a sign-in fails to carry over. */
function checkCookieDomain({ env, store, config, page }: Shell): void {
  const domain = store.get(config).cookies?.domain;
  const { hostname } = store.get(page.address);
  if (!domain || isUnder(hostname, domain) || !store.get(page.site).own) return;
  env.warn(
    `config.cookies.domain is ${domain}, and this page at ${hostname} is not under it, so cookies stay on this host alone.`,
  );
}

/** The handler would refuse this page, which the browser reports only as a fault of CORS. */
function checkHandler({ env, store, page }: Shell): void {
  if (!store.get(page.site).own || store.get(page.hasSignIn)) return;
  env.warn(
    `Nobody can log in on ${store.get(page.address).hostname}, since handlerUrl answers only the brands' sites. If this is one, add it to its brand's "hosts".`,
  );
}

/** Gives the warnings that need the whole config, or a table that is too heavy for the loader. */
export function reviewConfig(shell: Shell): void {
  const { env, store, givenConfig, page } = shell;
  function review(settings: Config): void {
    checkBrandIds(settings, store.get(page.brands), env.warn);
    checkConsentGroups(settings, env.warn);
    checkCookieDomain(shell);
    checkHandler(shell);
    if (!store.get(page.attributes)['base-url']) checkLogos(store.get(page.brands), env.warn);
    void reviewTexts(shell, settings, 'config');
  }
  watch(store, givenConfig, review, env.signal);
}
