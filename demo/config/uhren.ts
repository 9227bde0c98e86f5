import type { Config } from 'bh-shell';

/** A brand that the shell has never heard of: dark, and in German. This is all that the shell is told of it. */
export const UHREN: NonNullable<Config['brands']>[string] = {
  extends: 'main',
  name: 'Bramwell Hale Uhren',
  defaultLocale: 'de',
  languages: ['de', 'en', 'fr'],
  theme: {
    accent: '#d2b073',
    'on-accent': '#14130f',
    ink: '#f1ede4',
    muted: '#aaa69d',
    rule: '#33353b',
    ground: '#121316',
    surface: '#1c1e22',
    error: '#ff9d94',
  },
};
