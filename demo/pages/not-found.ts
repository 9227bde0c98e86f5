import { html } from 'hono/html';
import { say } from '../content/text.js';
import type { Page } from '../page.js';
import { titledPage } from '../parts/sections.js';
import type { Visit } from '../visit.js';

export const notFound = (visit: Visit): Page =>
  titledPage(
    {
      eyebrow: '404',
      name: ['Page not found', 'Page introuvable'],
      intro: ['It may have been withdrawn from the sale.', 'Elle a peut-être été retirée de la vente.'],
      action: html`<a class="button" href="${visit.prefix}/"
        >${say(['Go to the home page', 'Aller à l’accueil'], visit.lang)}</a
      >`,
      art: 'vase/1',
      noIndex: true,
    },
    visit,
  );
