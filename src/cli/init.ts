import { writeFileSync } from 'node:fs';
import { Problems } from './problems.js';

const FILE = 'shell.json';

/** Plain JSON, since an app may import it. */
const STARTER = `{
  "$schema": "./node_modules/bh-shell/dist/config.schema.json",
  "brands": {
    "main": {
      "name": "Your Auction House",
      "theme": { "accent": "#24476b", "on-accent": "#ffffff", "ink": "#1a1816", "ground": "#ffffff" }
    }
  },
  "languages": ["en"],
  "navigation": [
    { "label": "Auctions", "href": "/auctions/" },
    { "label": "Results", "href": "/results/" },
    {
      "label": "Departments",
      "children": [
        { "label": "Jewellery", "href": "/jewellery/" },
        { "label": "Wine", "href": "/wine/" }
      ]
    },
    { "label": "Sell", "href": "/sell/" }
  ],
  "footer": [
    { "label": "The house", "children": ["about", "contacts"] },
    { "label": "Legal", "children": ["privacy", "terms", "cookieSettings"] }
  ],
  "social": [],
  "links": { "about": "/about/", "contacts": "/contact/", "privacy": "/privacy/", "terms": "/terms/" },
  "messages": { "en": { "copyright": "© {year} {name}" } }
}
`;

export function writeStarter(): string {
  try {
    writeFileSync(FILE, STARTER, { flag: 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    throw new Problems([`${FILE} exists, and is left as it is. To see it, run: npx bh-shell dev ${FILE}`]);
  }
  return `Wrote ${FILE}. Replace its name, colours, menus and links with your own. To watch your changes, run:

  npx bh-shell dev ${FILE}`;
}
