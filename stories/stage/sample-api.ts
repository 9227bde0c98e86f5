import type { Persona } from '../../dist/module/core/auth/state.js';
import { type EndpointName, ENDPOINTS } from '../../dist/module/core/config/integrations.js';
import type { Example } from '../examples/example.js';

/** Invented figures, in units for one pound. */
const RATES: [code: string, name: string, rate: number, houseCode?: string][] = [
  ['GBP', 'Pound Sterling', 1],
  ['USD', 'US Dollar', 1.25, 'US$'],
  ['EUR', 'Euro', 1.2],
  ['CNY', 'Yuan Renminbi', 9, 'RMB'],
  ['HKD', 'Hong Kong Dollar', 10, 'HK$'],
  ['AUD', 'Australian Dollar', 2],
  ['CAD', 'Canadian Dollar', 1.75],
  ['CHF', 'Swiss Franc', 1.1],
  ['JPY', 'Yen', 190],
  ['SEK', 'Swedish Krona', 13],
];

const claims = btoa(JSON.stringify({ sub: '1', iat: 1_700_000_000, exp: 4_000_000_000 }));
const token = `e30.${claims.replaceAll('=', '')}.unsigned`;

export const PERSONA_COOKIES: Record<Persona, Record<string, string>> = {
  guest: {},
  known: { session_id: 'sample' },
  'logged-in': { access: token, refresh: token },
};

const ANSWERS: Partial<Record<EndpointName, unknown>> = {
  rates: {
    base: 'GBP',
    rates: Object.fromEntries(
      RATES.map(([code, name, rate, houseCode = code]) => [
        code,
        { iso_currency_name: name, bonhams_code: houseCode, rate },
      ]),
    ),
  },
  region: { country: { currency: { iso_code: 'EUR' }, locale: 'nl_BE' } },
  user: { customerId: 1, firstName: 'Ada', lastName: 'Marsh' },
  login: PERSONA_COOKIES['logged-in'],
  loginCode: PERSONA_COOKIES['logged-in'],
};

/** A fetch that answers from memory. Any email address and password log in. */
export const createSampleApi =
  ({ replies = {}, config }: Partial<Example> = {}) =>
  async (request: Request): Promise<Response> => {
    const paths = { ...ENDPOINTS, ...config?.endpoints };
    const { pathname } = new URL(request.url);
    const name = (Object.keys(paths) as EndpointName[]).find((each) => paths[each] === pathname);
    const reply = name ? (replies[name] ?? { status: 200, json: ANSWERS[name] }) : { status: 404 };
    if (reply === 'never') return new Promise(() => undefined);
    return Response.json(reply.json ?? {}, { status: reply.status });
  };
