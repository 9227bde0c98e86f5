import { LEGALS, SERVICES, STORIES } from './content/articles.js';
import { HOUSE_PAGES } from './content/house-pages.js';
import type { PageFunction } from './page.js';
import { account, login, register } from './pages/account.js';
import { articleFrom, articlePage, legals, services, stories } from './pages/articles.js';
import { auction } from './pages/auction.js';
import { results, upcoming } from './pages/calendar.js';
import { catalogue, catalogues } from './pages/catalogue.js';
import { department, departments } from './pages/departments.js';
import { home } from './pages/home.js';
import { location, locations, network } from './pages/locations.js';
import { lot } from './pages/lot.js';
import { people, specialist } from './pages/people.js';
import { redirects } from './pages/redirects.js';
import { search } from './pages/search.js';

/** Every page of the site. Each is also served under every locale prefix. */
export const ROUTES: Record<string, PageFunction> = {
  '/': home,
  '/auctions/upcoming/': upcoming,
  '/auctions/results/': results,
  '/auction/:id/': auction,
  '/auction/:id/lot/:lot/': lot,
  '/auction/:id/preview-lot/:lot/': lot,
  '/catalogue/': catalogue,
  '/catalogues/': catalogues,
  '/department/': departments,
  '/department/:id/': department,
  '/departments/:id/': department,
  '/location/': locations,
  '/location/:id/': location,
  '/auction-network/': network,
  '/people/': people,
  '/specialists/:id/': specialist,
  '/stories/': stories,
  '/stories/:id/': articleFrom(STORIES),
  '/services/': services,
  '/services/:id/': articleFrom(SERVICES),
  '/legals/': legals,
  '/legals/:id/': articleFrom(LEGALS),
  '/search/': search,
  '/login/': login,
  '/register/': register,
  '/redirects/': redirects,
  '/account/': account,
  ...Object.fromEntries(
    HOUSE_PAGES.map((article): [string, PageFunction] => [
      `/${article.id}/`,
      (visit) => articlePage(article, visit),
    ]),
  ),
};
