import { currencyCookie, type Examples } from './example.js';

export const currency = {
  Default: { shows: 'button' },
  Selected: { cookies: currencyCookie('USD'), shows: '[aria-label$=USD]' },
} satisfies Examples;
