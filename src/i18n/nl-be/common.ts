export const common = {
  close: 'Sluiten',
  done: 'Klaar',
  retry: 'Opnieuw proberen',
  loading: 'Laden…',
  continue: 'Doorgaan',
  weChatQrAlt: 'QR-code van ons WeChat-account',
  weChatClose: 'Sluiten',
  suggestions: 'Suggesties',
  suggestionsNone: 'Geen suggesties',
  suggestionsFound_one: '{count} suggestie',
  suggestionsFound_other: '{count} suggesties',
};
