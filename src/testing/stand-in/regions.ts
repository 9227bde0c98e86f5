import { BlockList, isIPv6 } from 'node:net';

interface Region {
  country: { iso_code: string; currency: { iso_code: string }; locale: string };
  subdivisions: { iso_code: string }[];
}

const family = (ip: string): 'ipv4' | 'ipv6' => (isIPv6(ip) ? 'ipv6' : 'ipv4');

function subnet(network: string, prefix: number): BlockList {
  const list = new BlockList();
  list.addSubnet(network, prefix, family(network));
  return list;
}

// These ranges are reserved for documentation, so no real visitor has one.
const SAMPLES = [
  { range: subnet('192.0.2.0', 24), currency: 'GBP', locale: 'en_GB', code: 'GB-ENG' },
  { range: subnet('198.51.100.0', 24), currency: 'USD', locale: 'en_US', code: 'US-CA' },
  { range: subnet('203.0.113.0', 24), currency: 'HKD', locale: 'zh_HK', code: 'HK' },
  { range: subnet('2001:db8::', 32), currency: 'JPY', locale: 'ja_JP', code: 'JP-13' },
];
const ELSEWHERE = { currency: 'EUR', locale: 'nl_BE', code: 'BE-VLG' };

export function regionOf(ip?: string): Region {
  const { currency, locale, code } =
    SAMPLES.find(({ range }) => ip && range.check(ip, family(ip))) ?? ELSEWHERE;
  const [country = '', ...subdivisions] = code.split('-');
  return {
    country: { iso_code: country, currency: { iso_code: currency }, locale },
    subdivisions: subdivisions.map((iso_code) => ({ iso_code })),
  };
}
