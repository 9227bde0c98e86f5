import { currencyCookie, type Examples } from './example.js';

const amount = { amount: '12000', currency: 'GBP' };
const estimate = { ...amount, 'amount-high': '18000' };
const ALONE = '[part=amount]:only-child';

export const price = {
  Amount: { attributes: amount, cookies: currencyCookie('GBP'), shows: ALONE },
  Estimate: { attributes: estimate, cookies: currencyCookie('GBP'), shows: ALONE },
  Converted: { attributes: amount, cookies: currencyCookie('USD'), shows: '[part=converted]' },
  EstimateByRegion: { attributes: estimate, shows: '[part=converted]' },
  WithoutRates: {
    attributes: estimate,
    cookies: currencyCookie('USD'),
    replies: { rates: { status: 404 } },
    shows: ALONE,
  },
  UnreadableAmount: {
    attributes: { amount: 'on request', currency: 'GBP' },
    content: { text: 'Estimate on request' },
    shows: '.shell > slot',
  },
} satisfies Examples;
