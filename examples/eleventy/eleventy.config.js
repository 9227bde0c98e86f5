import { readFileSync } from 'node:fs';

export default function (eleventy) {
  eleventy.addShortcode('shell', (file) => readFileSync(`_site/shell/${file}`, 'utf8'));
  eleventy.addGlobalData('layout', 'page.njk');
  eleventy.addGlobalData('locale', 'en');
}
