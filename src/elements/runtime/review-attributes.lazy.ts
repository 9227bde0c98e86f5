import { brandRule } from '../../core/config/brand-ids.js';
import { localeRule } from '../../core/config/locales.js';
import { maintenanceRule } from '../../core/config/maintenance.js';
import type { Rule } from '../../core/config/rules.js';
import { baseUrlRule, choiceRule } from '../../core/config/value-rules.js';
import type { Connection, Runtime } from './definition.js';

/** Warns of each bad value. The readers of attributes already pass over them. An empty one is unset. */
function check({ shell, element, attributes }: Connection): void {
  const rules: Record<string, () => Rule> = {
    brand: () => brandRule(shell.store.get(shell.page.brands)),
    locale: () => localeRule(shell.store.get(shell.page.locales)),
    'base-url': () => baseUrlRule,
    variant: () => choiceRule(['simple']),
    maintenance: () => maintenanceRule,
  };
  for (const [name, value] of Object.entries(attributes())) {
    if (value) rules[name]?.()(value, `<${element.localName}> ${name}`, shell.env.warn);
  }
}

export function reviewAttributes({ unchecked }: Runtime): void {
  unchecked.send = check;
  unchecked.waiting.splice(0).forEach(check);
}
