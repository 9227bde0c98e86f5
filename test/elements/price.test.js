import { expect } from 'chai';
import { until } from '#kit';
import { inside, openPage } from './support/page.js';

const textOf = (price, part) => inside(price, `[part=${part}]`)?.textContent.replace(/\s/g, ' ');

describe('bh-price', () => {
  for (const [attributes, text] of [
    ['amount="1200" currency="GBP"', '£1,200'],
    ['amount="1200.5" currency="usd"', 'US$1,200.50'],
    ['amount="1200" amount-high="1800" currency="GBP"', '£1,200 – £1,800'],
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

  it('shows its own text, and warns once, where the amount is no number', async () => {
    const { tag, warnings } = await openPage('<bh-price amount="ask" currency="GBP">On request</bh-price>');
    expect(inside(tag('bh-price'), 'slot').assignedNodes()[0].data).to.equal('On request');
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.contain('amount "ask"');
  });
});
