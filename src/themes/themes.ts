export interface Theme {
  /** The brand's colour: buttons, the active item, focus rings. */
  accent: string;
  /** Text on the accent colour. */
  'on-accent': string;
  /** Text. */
  ink: string;
  /** Secondary text. */
  muted: string;
  /** Hairline rules. */
  rule: string;
  /** The background. */
  ground: string;
  /** The background of banners and fields. */
  surface: string;
  /** Error texts, and the borders of fields in error. */
  error: string;
  /** Text in a header that lies over the page, while it is transparent. */
  'overlay-ink': string;
  /** The font of body text. */
  'font-body': string;
  /** The font of headings. */
  'font-heading': string;
  /** The font of the wordmark. */
  'font-wordmark': string;
  /** The width of the header's and footer's content. */
  'max-width': string;
}

const SERIF = '"Times New Roman","Liberation Serif","Songti SC",serif';

export const BASE_THEME: Theme = {
  accent: '#7a1f2b',
  'on-accent': '#fff',
  ink: '#1a1816',
  muted: '#625d57',
  rule: '#e2ded8',
  ground: '#fff',
  surface: '#f7f5f1',
  error: '#a11616',
  'overlay-ink': '#fff',
  'font-body': 'bh-body,Arial,"Liberation Sans","PingFang SC","Microsoft YaHei",sans-serif',
  'font-heading': `bh-heading,${SERIF}`,
  'font-wordmark': `bh-wordmark,${SERIF}`,
  'max-width': '1280px',
};

/** What a browser without `light-dark()`, such as Chrome 120 or Safari 17.0, gets in its place. */
export function lightColourOf(value: string): string {
  const [, colours = ''] = /^light-dark\((.*)\)$/is.exec(value) ?? [];
  let depth = 0;
  const end = [...colours].findIndex((sign) => {
    depth += Number(sign === '(') - Number(sign === ')');
    return sign === ',' && !depth;
  });
  return end < 0 ? value : colours.slice(0, end).trim();
}

/** Styles read `--_token`, so that a page's `--bh-token` outranks the brand's value. */
export const themeProperties = (theme: Theme): Record<string, string> =>
  Object.fromEntries(
    Object.entries(theme).map(([token, value]) => [`--_${token}`, `var(--bh-${token},${value})`]),
  );

export const themeCss = (theme: Theme): string =>
  `.shell{${Object.entries(themeProperties(theme))
    .map((property) => property.join(':'))
    .join(';')}}${/light-dark/i.test(theme.ground) ? '::slotted(*){color-scheme:inherit}' : ''}`;

/** For a server's styles to end with, since it cannot ask the browser whether it knows `light-dark()`. */
export function lightThemeCss(theme: Theme): string {
  const light = Object.entries(theme).map(([token, value]) => [token, lightColourOf(value)]);
  const css = themeCss(Object.fromEntries(light) as Theme);
  return css === themeCss(theme) ? '' : `@supports not (color:light-dark(red,red)){${css}}`;
}
