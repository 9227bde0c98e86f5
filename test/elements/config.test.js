import { expect } from 'chai';
import { until } from '#kit';
import { inside, openPage } from './support/page.js';

const HEADER = '<bh-header></bh-header>';

describe('a config', () => {
  for (const [fault, body, config, warning] of [
    ['key', HEADER, { brnad: 'us' }, /key "brnad": expected one of/],
    ['link', HEADER, { links: { stories: 'javascript:alert(1)' } }, /links.stories "javascript:alert\(1\)"/],
    ['message key', HEADER, { messages: { en: { nope: 'x' } } }, /messages.en key "nope"/],
    ['consent group', HEADER, { consent: { clear: { C002: ['_ga'] } } }, /consent.clear key "C002"/],
    [
      'JSON',
      `<script type="application/json" data-bh-config>{brand:</script>${HEADER}`,
      undefined,
      /not valid JSON/,
    ],
  ]) {
    it(`with a bad ${fault} gives one warning and a working shell`, async () => {
      const { find, warnings } = await openPage(body, { config });
      await until(() => warnings.length, 'a warning');
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.match(warning);
      expect(find('nav a[href$="/stories/"]').href).to.equal(`${location.origin}/stories/`);
    });
  }

  it('gives a bad theme value one warning and the default, and reads a colour without its #', async () => {
    const theme = { accent: '5b1a3a', 'on-accent': 'burgundy', 'font-body': '"Open Sans', ink: 'rgb(1,2,3' };
    const { find, warnings } = await openPage('<bh-consent></bh-consent>', {
      config: { brands: { main: { theme } } },
    });
    const { backgroundColor, color } = getComputedStyle(find('[data-action=consentAccept]'));
    expect([backgroundColor, color]).to.deep.equal(['rgb(91, 26, 58)', 'rgb(255, 255, 255)']);
    expect(warnings.map((text) => /theme\.(\S+)/.exec(text)[1])).to.deep.equal([
      'on-accent',
      'font-body',
      'ink',
    ]);
  });

  it('gives header and footer the same site and logo for a new brand', async () => {
    const wine = 'http://wine.localhost:9';
    const brands = { main: { baseUrl: location.origin }, wine: { extends: 'main', logo: '/logo.svg' } };
    const { tag } = await openPage(
      `<bh-header brand="wine" base-url="${wine}"></bh-header><bh-footer></bh-footer>`,
      {
        config: { brands },
      },
    );
    expect(inside(tag('bh-header'), 'a[href$="/stories/"]').href).to.equal(`${wine}/stories/`);
    expect(inside(tag('bh-footer'), 'a[href$="/careers/"]').href).to.equal(`${wine}/careers/`);
    expect(inside(tag('bh-footer'), 'img').src).to.equal(`${wine}/logo.svg`);
  });
});

describe('what the page changes after a call has no effect on', () => {
  it('its config, once the first chunk has come', async () => {
    const { shell, reach } = await openPage(HEADER);
    const config = { brand: 'us' };
    shell.configure(config);
    config.brand = 'cars';
    shell.openModal('CURRENCY');
    await reach('dialog');
    expect(shell.getState().brand).to.equal('us');
  });

  it('the head', async () => {
    const { shell, page } = await openPage(HEADER);
    const meta = { title: 'Lot 1', keywords: ['jade'] };
    const written = shell.setPage(meta);
    meta.title = 'Lot 2';
    meta.keywords.push('silver');
    await written;
    expect([page.title, page.querySelector('[name=keywords]').content]).to.deep.equal([
      'Bramwell Hale: Lot 1',
      'jade',
    ]);
  });

  it('a modal, or a request', async () => {
    document.cookie = 'access=e30.e30.x; path=/';
    const { shell, frame, reach } = await openPage(HEADER);
    const sent = [];
    const { fetch } = frame.contentWindow;
    frame.contentWindow.fetch = async (request) => {
      if (!request.url.includes('/bids/')) return fetch(request);
      sent.push([request.headers.get('X-Lot'), await request.json()]);
      return Response.json({});
    };
    const [props, init] = [
      { title: 'Lot 1' },
      { method: 'POST', headers: { 'X-Lot': '1' }, json: { amount: 900 } },
    ];
    shell.openModal('BID_NOW', props);
    const answered = shell.request('/bids/', init);
    props.title = init.headers['X-Lot'] = init.json.amount = 2;
    await answered;
    expect([(await reach('dialog h2')).textContent, sent]).to.deep.equal(['Lot 1', [['1', { amount: 900 }]]]);
  });
});

it('a theme with light-dark() follows the page’s color-scheme', async () => {
  const config = { brands: { main: { theme: { ink: 'light-dark(rgb(1, 1, 1), rgb(250, 250, 250))' } } } };
  const { page, reach } = await openPage('<bh-header></bh-header>', { config });
  const header = await reach('header');
  const inks = ['light', 'dark'].map((scheme) => {
    page.documentElement.style.colorScheme = scheme;
    return page.defaultView.getComputedStyle(header).color;
  });
  expect(inks).to.deep.equal(['rgb(1, 1, 1)', 'rgb(250, 250, 250)']);
});

it('1,000 misnamed entries get ten warnings, and a toast’s bad type one', async () => {
  const config = { navigation: Array.from({ length: 1000 }, (_, index) => `item-${index}`) };
  const { warnings, shell } = await openPage('<bh-header></bh-header>', { config });
  shell.toast('Saved', { type: 'warning' });
  expect(warnings).to.have.length(11);
  expect(warnings.at(-1)).to.contain('toast type "warning"');
});
