import { expect } from 'chai';
import { until } from '#kit';
import { placesOf } from './support/boxes.js';
import { inside, openPage } from './support/page.js';

const textOf = (price, part) => inside(price, `[part=${part}]`)?.textContent.replace(/\s/g, ' ');

describe('bh-price', () => {
  for (const [attributes, text] of [
    ['amount="1200" currency="GBP"', '£1,200'],
    ['amount="1200.5" currency="usd"', 'US$1,200.50'],
    ['amount="1200" amount-high="1800" currency="GBP"', '£1,200 – £1,800'],
    ['amount="1200" amount-high="0" currency="GBP"', '£1,200'],
    ['amount="1200" amount-high="0.00" currency="GBP"', '£1,200'],
    ['amount="1200" amount-high=" " currency="GBP"', '£1,200'],
    ['amount="1200" currency="RMB"', 'CN¥1,200'],
    ['amount="1200" currency="EUR" locale="fr"', '1 200 €'],
  ]) {
    it(`shows ${attributes} as ${text}`, async () => {
      const { tag } = await openPage(`<bh-price ${attributes}></bh-price>`);
      expect(textOf(tag('bh-price'), 'amount')).to.equal(text);
    });
  }

  it("converts to the region's currency, then to the selected one, and follows its amount", async () => {
    const { tag, shell } = await openPage('<bh-price amount="1000" currency="GBP"></bh-price>');
    const price = tag('bh-price');
    expect(await until(() => textOf(price, 'converted'), 'a conversion')).to.equal('(approx. €1,200)');
    shell.setCurrency('USD');
    expect(textOf(price, 'converted')).to.equal('(approx. US$1,250)');
    price.amount = 2000;
    expect(textOf(price, 'converted')).to.equal('(approx. US$2,500)');
    shell.setCurrency('GBP');
    expect([textOf(price, 'amount'), textOf(price, 'converted')]).to.deep.equal(['£2,000', undefined]);
  });

  it('converts RMB, and warns of a currency that has no rate', async () => {
    const { tag, warnings } = await openPage('<bh-price amount="900" currency="RMB"></bh-price>');
    const price = tag('bh-price');
    expect(await until(() => textOf(price, 'converted'), 'a conversion')).to.equal('(approx. €120)');
    price.currency = 'XYZ';
    expect([textOf(price, 'amount'), textOf(price, 'converted')]).to.deep.equal(['XYZ 900', undefined]);
    expect(warnings.join()).to.contain('no rate for XYZ');
  });

  for (const dir of ['ltr', 'rtl']) {
    for (const locale of ['en', 'fr', 'ar']) {
      it(`in ${locale}, runs the way of the ${dir} text around it`, async () => {
        const { tag } = await openPage(
          `<p dir="${dir}"><bh-price amount="1111" amount-high="2222" currency="USD" locale="${locale}"></bh-price></p>`,
          { config: { locales: { ar: { tag: 'ar-AE' } } } },
        );
        const price = tag('bh-price');
        await until(() => textOf(price, 'converted'), 'a conversion');
        const places = placesOf(price.shadowRoot, /\d[\d,\s]*\d/g).map(({ left }) =>
          dir === 'rtl' ? -left : left,
        );
        expect(places).to.have.length(4);
        expect(places).to.deep.equal(places.toSorted((a, b) => a - b));
      });
    }
  }

  it('shows its own text, and warns once, where the amount has two readings', async () => {
    const { tag, warnings, checked } = await openPage(
      '<bh-price amount="1.200" currency="EUR">On request</bh-price>',
    );
    expect(inside(tag('bh-price'), 'slot').assignedNodes()[0].data).to.equal('On request');
    await checked();
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.match(/amount "1.200".*one reading/);
  });
});
