import { brandIdRule } from './brands.js';
import { applyConfig, type Config } from './index.js';
import { MENU_RULES, type MenusConfig } from './menus.js';
import { type Checker, oneOf, record, shape, textRule, withSchema } from './rules.js';
import { messagesRule } from './texts.js';
import { resolveBrands } from './resolve-brands.js';

/** What editors publish at `contentUrl`. None of it says where a call, a token or a script goes. */
export interface Content extends MenusConfig, Pick<Config, '$schema' | 'messages'> {
  /** The menus and the announcement of single brands, by id. */
  brands?: Record<string, MenusConfig>;
}

const RULES = {
  ...MENU_RULES,
  messages: messagesRule,
  brands: record(brandIdRule, () => shape<MenusConfig>(MENU_RULES)),
  $schema: textRule,
};

export const CONTENT_KEYS = Object.keys(RULES);

const fieldsRule = shape<Content>(RULES);

export const contentRule = withSchema(fieldsRule, (...given) => {
  const { brands, ...rest } = fieldsRule(...given) as Content;
  // A null would unset a whole brand, and with it the base URL that its calls go to.
  const changed = Object.entries(brands ?? {}).filter(([, brand]) => brand);
  return { ...rest, ...(changed.length && { brands: Object.fromEntries(changed) }) };
});

export const applyContent = (config: Config, content: unknown, checker: Checker): Config =>
  applyConfig(config, content, checker, [contentRule, 'content']);

/** Reports each part of the content that is left out, and gives the rest. */
export function checkContent(json: unknown, config: Config, checker: Checker): Content {
  const content = applyContent({ locales: config.locales }, json, checker);
  const brands = resolveBrands(config);
  for (const id of Object.keys(content.brands ?? {}).filter((each) => !brands.has(each)))
    checker.report({ path: 'content.brands key', value: id, ...oneOf(brands.keys()) });
  return content;
}
