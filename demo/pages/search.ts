import { html } from 'hono/html';
import { BIDDING } from '../content/bidding.js';
import { findInCatalogue } from '../content/search.js';
import { say, type Text } from '../content/text.js';
import { auctionCard } from '../parts/cards.js';
import { lotShelf, shelf, titledPage } from '../parts/sections.js';
import type { PageFunction } from '../site/visit.js';

export const search: PageFunction = (visit) => {
  const query = visit.url.searchParams.get('query')?.trim() ?? '';
  const { lots, sales } = findInCatalogue(query, visit.lang, visit.url.searchParams.get('scope'));
  const count = lots.length + sales.length;
  const intro: Text = query
    ? [
        `${count} ${count === 1 ? 'result' : 'results'} for “${query}”`,
        `${count} ${count > 1 ? 'résultats' : 'résultat'} pour « ${query} »`,
        `${count} ${count === 1 ? 'resultaat' : 'resultaten'} voor ‘${query}’`,
        `“${query}”共有${count}项结果`,
        `「${query}」共有${count}項結果`,
        `${count} Treffer für „${query}“`,
      ]
    : [
        'Try a maker, a material or a city.',
        'Essayez un artiste, une matière ou une ville.',
        'Probeer een maker, een materiaal of een stad.',
        '试试输入作者、材质或城市。',
        '試試輸入作者、物料或城市。',
        'Versuchen Sie einen Künstler, ein Material oder eine Stadt.',
      ];
  const action = html`<form class="field-row" action="${visit.prefix}/search/">
    <input
      type="search"
      name="query"
      value="${query}"
      aria-label="${say(['Lots and sales', 'Lots et ventes', 'Kavels en veilingen', '拍品与拍卖', '拍品與拍賣', 'Lose und Auktionen'], visit.lang)}"
    />
    <button class="button">
      ${say(['Find', 'Trouver', 'Vinden', '查找', '尋找', 'Finden'], visit.lang)}
    </button>
  </form>`;
  return titledPage(
    { name: ['Search', 'Recherche', 'Zoeken', '搜索', '搜尋', 'Suche'], intro, action, noIndex: true },
    visit,
    html`${lotShelf(BIDDING.lots, lots, visit, { columns: 4 })}${shelf(
      ['Sales', 'Ventes', 'Veilingen', '拍卖', '拍賣', 'Auktionen'],
      sales.map((sale) => auctionCard(sale, visit)),
      visit,
    )}`,
  );
};
