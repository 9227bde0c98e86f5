import type { Warn } from '../lib/warn.js';
import { ACCOUNT_RULES } from './account.js';
import { type CheckContext, checkPart, type MakeRule } from './check-part.js';
import { consentRule } from './consent.js';
import { endpointsRule } from './endpoints.js';
import { errorsRule } from './errors.js';
import { firstRules } from './first.js';
import { flagsRule } from './flags.js';
import { anyObject, shape } from './rules.js';
import type { Config } from './types.js';
import { baseUrlRule, booleanRule, textOrNumberRule, textRule } from './value-rules.js';

export const configRule: MakeRule = (locales, supports) =>
  shape<Config>({
    ...firstRules(locales, supports),
    $schema: textRule,
    apiBase: baseUrlRule,
    webApiBase: baseUrlRule,
    endpoints: endpointsRule,
    consent: consentRule,
    ...ACCOUNT_RULES,
    flags: flagsRule,
    errors: errorsRule,
    prefetch: booleanRule,
    platformId: textOrNumberRule,
    redirects: anyObject,
  });

/** The usable part of a config, by the rules of every key. */
export const checkConfig = (input: unknown, warn: Warn, context?: CheckContext): Config =>
  checkPart(configRule, input, warn, context);
