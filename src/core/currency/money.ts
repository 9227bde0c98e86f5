// Making a format costs as much as using it hundreds of times. They hold no visitor's state.
const formats = new Map<string, Intl.NumberFormat>();

export function moneyFormat(
  language: string,
  currency: string,
  currencyDisplay: 'symbol' | 'narrowSymbol' = 'symbol',
): Intl.NumberFormat {
  const key = language + currency + currencyDisplay;
  let format = formats.get(key);
  if (!format) {
    // British English writes US$ and JP¥, where plain English leaves $ and ¥ open to doubt.
    const tag = language === 'en' ? 'en-GB' : language;
    format = new Intl.NumberFormat(tag, {
      style: 'currency',
      currency,
      trailingZeroDisplay: 'stripIfInteger',
      currencyDisplay,
    });
    formats.set(key, format);
  }
  return format;
}

/** An amount or a range. An approximate one drops its cents from 100 up. */
export function formatMoney(
  amounts: number[],
  currency: string,
  language: string,
  approximate?: boolean,
): string {
  const format = moneyFormat(language, currency);
  return amounts
    .map((amount) => format.format(approximate && amount >= 100 ? Math.round(amount) : amount))
    .join(' – ');
}
